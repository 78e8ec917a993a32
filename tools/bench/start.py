"""Start-up, side by side with an empty stock PyScript page on the same Pyodide.

`PARLOUR_ROUNDS` sets the number of rounds. `PARLOUR_SITE` names the folder of another build, of
which only the first and the third visit are timed.
"""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tools import ROOT, report
from tools.bench.memory import PeakMemory
from tools.bench.sites import both_sites, wait_for_snapshot
from tools.browser import QUIET, full
from tools.driving import TABLET, fetched_before_board, offline_size

_ROUNDS = 4
_TEN_MEGABITS = {"downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8, "latency": 20}
_STOCK, _GYPE, _CHABYRINTHE = "stock/", "parlour/#/new/gype", "parlour/#/new/chabyrinthe"
# Element Timing says when a frame was presented, but only for text: the names beside the board.
_STOPWATCH = """
new MutationObserver(() => window.readyAt ??= performance.now())
    .observe(document, {subtree: true, attributeFilter: ["data-ready"]});
new MutationObserver(() => {
    for (const text of document.querySelectorAll("#still:has(.board) :is(bdi, p)"))
        text.setAttribute("elementtiming", "still");
}).observe(document, {subtree: true, attributeFilter: ["data-waking"]});
new PerformanceObserver(list => window.stillAt ??= list.getEntries()[0].renderTime)
    .observe({type: "element"});"""

_FIRST = "First visit (s)"
_THIRD = "Third visit (s)"
_SLOW = "First visit at 10 Mbit/s (s)"
_QUESTION = "The new-game question answered, from the home screen, at 10 Mbit/s (s)"
_SAVED_GYPE = "A saved Table Gype board on screen (s)"
_SAVED_CHABYRINTHE = "A saved Chabyrinthe board on screen (s)"
_MEMORY = "Peak memory, first visit (MB)"
_MEMORY_MAKING = "Peak memory, first visit and making the snapshot (MB)"
_MEMORY_THIRD = "Peak memory, third visit (MB)"
_ROWS = {
    _FIRST: _FIRST,
    _THIRD: _THIRD,
    _SLOW: _SLOW,
    _QUESTION: _SLOW,
    _SAVED_GYPE: _THIRD,
    _SAVED_CHABYRINTHE: _THIRD,
    _MEMORY: _MEMORY,
    _MEMORY_MAKING: _MEMORY,
    _MEMORY_THIRD: _MEMORY_THIRD,
}
"""Each of Parlour's figures, and the stock page's that it is set against."""

_Figures = Iterator[tuple[str, float]]


@contextmanager
def _new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    with TemporaryDirectory() as profile:
        launch, path = playwright.chromium.launch_persistent_context, full(playwright.chromium)
        with launch(profile, executable_path=path, args=QUIET, viewport=TABLET) as context:
            context.add_init_script(_STOPWATCH)
            # Let the browser finish its own start.
            context.pages[0].wait_for_timeout(700)
            yield context


@contextmanager
def _tab(
    context: BrowserContext, url: str, *, slow: bool = False
) -> Iterator[tuple[Page, PeakMemory]]:
    """Open a new tab, and wait for Python."""
    with context.new_page() as page, PeakMemory(context) as memory:
        if slow:
            _slow_down(page)
        page.goto(url, wait_until="commit")
        memory.find_tabs()
        page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
        assert url.endswith(_STOCK) or page.locator("[data-board]").count()
        # As in any real visit, the browser has a moment to fill its caches.
        page.wait_for_timeout(1200)
        yield page, memory


def _slow_down(page: Page) -> None:
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", {"offline": False, **_TEN_MEGABITS})


def _answer_question(page: Page, url: str) -> float:
    """Pick a game and a way to play it, as soon as each can be picked."""
    _slow_down(page)
    page.goto(url + "parlour/", wait_until="commit")
    page.click('[href="#/setup/gype"]')
    page.click("[data-way=together]")
    page.wait_for_selector("[data-way=together][aria-pressed=true]")
    return _seconds(page, "performance.now()")


def _seconds(page: Page, moment: str = "readyAt") -> float:
    return float(page.evaluate(moment)) / 1000


def _three_visits(context: BrowserContext, url: str, *, snapshot: bool) -> _Figures:
    """The first lasts until the snapshot is made, as it would for someone who plays a game."""
    with _tab(context, url) as (page, memory):
        yield _FIRST, _seconds(page)
        yield _MEMORY, memory.megabytes
        if snapshot:
            wait_for_snapshot(page)
            yield _MEMORY_MAKING, memory.megabytes
    with _tab(context, url):
        pass
    with _tab(context, url) as (page, memory):
        assert not snapshot or page.locator("html[data-snapshot=used]").count()
        yield _THIRD, _seconds(page)
        yield _MEMORY_THIRD, memory.megabytes


def _coming_back(context: BrowserContext, url: str) -> _Figures:
    """Each game is left by closing its tab."""
    with _tab(context, url + "parlour/#/continue") as (page, _memory):
        yield _SAVED_GYPE, _on_screen(page)
        page.goto(url + _CHABYRINTHE)
        page.wait_for_selector("[data-board=chabyrinthe]")
    with _tab(context, url + "parlour/#/continue") as (page, _memory):
        yield _SAVED_CHABYRINTHE, _on_screen(page)


def _on_screen(page: Page) -> float:
    """If the still was never presented, the player saw no board until Python's."""
    return _seconds(page, "window.stillAt ?? readyAt")


def _round(playwright: Playwright, url: str, address: str, *, site: Path, brief: bool) -> _Figures:
    ours = address != _STOCK
    with _new_profile(playwright) as context:
        snapshot = ours and any(site.glob("snapshot-*"))
        yield from _three_visits(context, url + address, snapshot=snapshot)
        if ours and not brief:
            yield from _coming_back(context, url)
    if not brief:
        with (
            _new_profile(playwright) as context,
            _tab(context, url + address, slow=True) as (page, _memory),
        ):
            yield _SLOW, _seconds(page)
    if ours and not brief:
        with _new_profile(playwright) as context:
            yield _QUESTION, _answer_question(context.new_page(), url)


def main() -> None:
    """Print each round, and then the table."""
    other, rounds = os.environ.get("PARLOUR_SITE"), int(os.environ.get("PARLOUR_ROUNDS", _ROUNDS))
    site = Path(other) if other else ROOT / "dist"
    samples: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    with both_sites(site) as url, sync_playwright() as playwright:
        for number in range(1, rounds + 1):
            for address in (_STOCK, _GYPE):
                figures = dict(_round(playwright, url, address, site=site, brief=bool(other)))
                for row, value in figures.items():
                    samples[address, row].append(value)
                times = (f"{row}: {it:.3g}" for row, it in figures.items() if row.endswith("(s)"))
                name = address.partition("/")[0]
                print(f"Round {number}, {name}", *times, sep=" | ", flush=True)
        if not other:
            with _new_profile(playwright) as context:
                fetched = fetched_before_board(context.new_page(), url + "parlour/", site)
    medians = {
        row: (median(samples[_STOCK, _ROWS[row]]), median(samples[_GYPE, row]))
        for row in ((_FIRST, _THIRD) if other else _ROWS)
    }
    report.table(
        f"Until Python has drawn a Gype board (median of {rounds})",
        ["", "Empty stock page", "Parlour", "Ratio"],
        (
            [row, f"{stock:.3g}", f"{ours:.3g}", f"{ours / stock:.2f}"]
            for row, (stock, ours) in medians.items()
        ),
    )
    if not other:
        print("\nThe first visit lasts until the snapshot is made, and the third starts from it.")
        print("A saved board is set against the stock page's third visit.")
        print(f"Fetched before the first board: {sum(fetched.values()) / 1e6:.2f} MB gzipped")
        print(f"Everything needed offline: {offline_size(site) / 1e6:.2f} MB gzipped")
