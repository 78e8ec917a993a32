"""How soon the review shows its best turns, and what a very long study costs."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Page

import parlour
from parlour.core import limits
from parlour.game import State
from parlour.games import registry
from parlour.screens.addresses import study_address
from parlour.screens.review.keeper import kept_address
from parlour.storage import studies
from tools import ROOT, report
from tools.bench.sites import wait_for_snapshot
from tools.driving import TABLET, chromium, serving, visit
from tools.players import long_match, long_study

_POSITIONS = (10, 20, 30, 40, 50)
"""After so many actions of a seeded match."""
# The lines that are there now must go first.
_STOPWATCH = """event => {
    let began, gone = !document.querySelector("[data-line]");
    addEventListener(event, ({timeStamp}) => began = timeStamp, {once: true, capture: true});
    window.took = null;
    new MutationObserver((_changes, observer) => {
        if (!document.querySelector("[data-line]")) gone = true;
        else if (gone) {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => took = performance.now() - began));
        }
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["data-line"]});
}"""
_LETTERS = "a note of twenty keys"
_PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def _took(page: Page) -> float:
    return float(page.wait_for_function("() => took", polling=100).json_value())


def _open(page: Page, state: State) -> float:
    page.evaluate("location.hash = '#/'")
    page.wait_for_selector(".home")
    page.evaluate(_STOPWATCH, "popstate")
    page.evaluate("address => location.hash = address", study_address(state))
    return _took(page)


def _step(page: Page, state: State) -> float:
    """Type an action that leaves nothing to chance, for which there would be no lines."""
    actions = [it for it in state.actions() if not state.play(it).awaited_chance]
    page.keyboard.press("/")
    page.keyboard.insert_text(Random(1).choice(actions))
    page.evaluate(_STOPWATCH, "keydown")
    page.keyboard.press("Enter")
    return _took(page)


def _rows(page: Page) -> Iterator[list[str]]:
    for game in ("gype", "chabyrinthe"):
        states = [long_match(parlour.new_game(game), actions).state for actions in _POSITIONS]
        times = zip(*[(_open(page, it), _step(page, it)) for it in states], strict=True)
        yield [registry.find(game).title, *(f"{median(it):.0f} / {max(it):.0f} ms" for it in times)]


def _long_study(page: Page, actions: int) -> list[str]:
    """Open one at its end, where every action so far is listed, then type and step back."""
    study = long_study(actions)
    saved = [f"study:{study.id}", studies.dumps(study)]
    page.evaluate("([key, text]) => localStorage.setItem(parlour.prefix + key, text)", saved)
    page.evaluate("location.hash = '#/'")
    page.wait_for_selector(".home")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        page.evaluate(_PAINTED)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(it["value"] for it in metrics if it["name"] == "TaskDuration"))

    def press(key: str) -> float:
        before = spent()
        page.keyboard.press(key)
        return spent() - before

    before = spent()
    page.evaluate("address => location.hash = address", kept_address("gype", study.id))
    page.wait_for_selector("[data-line]", timeout=120_000)
    opening = spent() - before
    steps = [press("j") for _step in _POSITIONS]
    page.focus("[data-edit=note]")
    letters = [press(it) for it in _LETTERS]
    session.detach()
    return [f"{actions:,}", *(f"{it:,.0f} ms" for it in (opening, median(letters), median(steps)))]


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        page = browser.new_page(viewport=TABLET)
        visit(page, url)
        wait_for_snapshot(page)
        first = _open(page, long_match(parlour.new_game("gype"), 25, seed=2).state)
        report.table(
            f"Until the review shows its best turns (median / longest of {len(_POSITIONS)})",
            ["", "From the address", "From a step"],
            _rows(page),
        )
        report.table(
            "A long study: the page's own processor time",
            ["Actions", "Opening", "A letter of a note (median)", "A step (median)"],
            (_long_study(page, it) for it in (limits.ACTIONS // 10, limits.ACTIONS)),
        )
    print(f"\nA visit's first position, which also starts the computer's worker: {first:.0f} ms")
