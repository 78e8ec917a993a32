"""The processor time that a table takes while nobody does anything."""

from itertools import pairwise
from time import monotonic, sleep
from typing import NamedTuple

from playwright.sync_api import Page

from parlour.games import registry
from tools import ROOT, report
from tools.bench.sites import wait_for_snapshot
from tools.browser import QUIET, on_path
from tools.driving import TABLET, chromium, serving, visit

_MARKS = (0, 30, 65, 95)
"""Seconds from the computer's move. The page goes to rest in the second stretch."""
_GAMES = ("gype", "chabyrinthe")
_MOVED = """() => document.querySelector(".player:nth-child(2).to-move")
    && document.getAnimations().every(it => it instanceof CSSAnimation)"""


class _Spent(NamedTuple):
    """Milliseconds of processor time."""

    browser: float
    """In all of its processes, to the nearest ten each."""
    page: float
    """On the thread that runs the page's scripts, style and layout."""


class _Meter:
    """Reads one page, in a browser of its own."""

    def __init__(self, page: Page) -> None:
        assert page.context.browser
        self._browser = page.context.browser.new_browser_cdp_session()
        self._page = page.context.new_cdp_session(page)
        self._page.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.began = monotonic()
        self.readings: list[_Spent] = []
        self.read()

    def read(self) -> None:
        processes = self._browser.send("SystemInfo.getProcessInfo")["processInfo"]
        metrics = self._page.send("Performance.getMetrics")["metrics"]
        [tasks] = (it["value"] for it in metrics if it["name"] == "TaskDuration")
        self.readings.append(_Spent(1000 * sum(it["cpuTime"] for it in processes), 1000 * tasks))


def _watch(meters: dict[str, _Meter]) -> None:
    """Read each browser at its own marks. They wait side by side, which costs them nothing."""
    due = sorted((it.began + mark, name) for name, it in meters.items() for mark in _MARKS[1:])
    for time, name in due:
        sleep(max(time - monotonic(), 0))
        meters[name].read()


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as first:
        launch = first.browser_type.launch
        pages = {"An empty tab": first.new_page(viewport=TABLET)}
        for game in _GAMES:
            pages[game] = launch(executable_path=on_path(), args=QUIET).new_page(viewport=TABLET)
            visit(pages[game], url)
        for game in _GAMES:
            wait_for_snapshot(pages[game])
        meters = {}
        for name, page in pages.items():
            if name in _GAMES:
                page.goto(f"{url}#/new/{name}?players=2&bots=2,0&seed=1")
                page.wait_for_function(_MOVED, polling=100)
            meters[name] = _Meter(page)
        _watch(meters)
        assert all(pages[game].locator(".ghost-hand").count() for game in _GAMES)
    report.table(
        "Processor time once the computer has moved (the whole browser / the page's own thread)",
        ["", "30 s with blinks and the ghost hand", "35 s of going to rest", "30 s at rest"],
        (
            [
                registry.find(name).title if name in _GAMES else name,
                *(
                    f"{after.browser - before.browser:.0f} / {after.page - before.page:.0f} ms"
                    for before, after in pairwise(meter.readings)
                ),
            ]
            for name, meter in meters.items()
        ),
    )
