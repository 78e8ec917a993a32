"""The processor time that a table takes while nobody does anything."""

from itertools import pairwise
from time import monotonic, sleep

from playwright.sync_api import Page

from parlour.games import registry
from tools import ROOT, report
from tools.bench.sites import wait_for_snapshot
from tools.browser import QUIET, on_path
from tools.driving import TABLET, chromium, serving, visit

_MARKS = (0, 30, 60)
"""Seconds from the computer's move. The cats blink and the ghost hand taps in the first stretch."""
_GAMES = ("gype", "chabyrinthe")
_MOVED = """() => document.querySelector(".player:nth-child(2).to-move")
    && document.getAnimations().every(it => it instanceof CSSAnimation)"""


def _spent(page: Page) -> float:
    """The milliseconds that all of its browser's processes have used, to the nearest ten each."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return float(sum(it["cpuTime"] for it in processes)) * 1000


def _watch(pages: dict[str, Page], began: dict[str, tuple[float, float]]) -> dict[str, list[float]]:
    """Read each browser at its own marks. They wait side by side, which costs them nothing."""
    readings = {name: [spent] for name, (_time, spent) in began.items()}
    due = sorted((time + mark, name) for name, (time, _) in began.items() for mark in _MARKS[1:])
    for time, name in due:
        sleep(max(time - monotonic(), 0))
        readings[name].append(_spent(pages[name]))
    return readings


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
        began = {}
        for name, page in pages.items():
            if name in _GAMES:
                page.goto(f"{url}#/new/{name}?players=2&bots=2,0&seed=1")
                page.wait_for_function(_MOVED, polling=100)
            began[name] = monotonic(), _spent(page)
        readings = _watch(pages, began)
        assert all(pages[game].locator(".ghost-hand").count() for game in _GAMES)
    report.table(
        "Processor time of the whole browser, once the computer has moved and nobody answers",
        ["", "The first 30 s, with blinks and the ghost hand", "The next 30 s"],
        (
            [
                registry.find(name).title if name in _GAMES else name,
                *(f"{after - before:.0f} ms" for before, after in pairwise(spent)),
            ]
            for name, spent in readings.items()
        ),
    )
