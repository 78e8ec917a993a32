"""From a tap until its action is saved and the board has been painted, on a slow processor."""

import json
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser

import parlour
from parlour.match import Match
from tools import ROOT, report
from tools.driving import TABLET, chromium, resume, serving, store, visit
from tools.players import idle_action, long_match, taps_for

_SLOWDOWN = 4
_TAPS = 40
_PAUSE = 300
"""Milliseconds between taps: a quick player's, so the last animation may still be running."""
_TABLES = {
    "Table Gype, 4 players": parlour.new_game("gype", players=4),
    "Chabyrinthe 5×5": parlour.new_game("chabyrinthe", players=4, size=5),
}
# This listens after the page has answered. A message posted from the next animation frame arrives
# once that frame has been painted.
_STOPWATCH = """() => addEventListener("pointerup", ({timeStamp}) => {
    window.timed = new Promise(done => requestAnimationFrame(() => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => done([performance.now() - timeStamp, actions]);
        const actions = (list => list.start + list.childElementCount - 1)(
            document.querySelector("[data-log]").lastChild);
        port2.postMessage(0);
    }));
})"""


def _times(browser: Browser, url: str, match: Match) -> list[float]:
    """Time the taps that play an action, in a new page."""
    page = browser.new_page(viewport=TABLET, has_touch=True, service_workers="block")
    visit(page, url)
    store(page, "settings", json.dumps({"gype.always_ask": True}))
    resume(page, match)
    page.evaluate(_STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    rng, times = Random(1), []
    for _tap in range(_TAPS):
        action = idle_action(match.state, rng)
        for target in taps_for(match.state, action):
            box = page.locator(f'[data-do="tap {target}"]').bounding_box()
            assert box
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            # Asking the page anything now would take its slowed processor from the tap.
            page.wait_for_timeout(_PAUSE)
        time, shown = page.evaluate("timed")
        times.append(time)
        match.play(action)
        assert shown == len(match.actions), "the timed frame didn't hold the action"
    page.close()
    return times


def _rows(browser: Browser, url: str) -> Iterator[list[str]]:
    for name, start in _TABLES.items():
        early, late = (_times(browser, url, long_match(start, actions)) for actions in (30, 3000))
        figures = [f"{median(it):.0f} / {quantiles(it, n=20)[-1]:.0f} ms" for it in (early, late)]
        yield [name, *figures, f"{median(late) / median(early):.2f}"]


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        report.table(
            f"Tap to paint, CPU slowed {_SLOWDOWN} times (median / 95th percentile of {_TAPS})",
            ["Table", "From action 30", "From action 3,000", "Ratio of medians"],
            _rows(browser, url),
        )
