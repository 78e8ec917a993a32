"""From a tap until its action is saved and the board is on the screen, on a slow processor."""

import json
from collections.abc import Iterator
from math import dist, inf
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser

import parlour
from parlour.match import Match
from parlour.ui.gestures import DOUBLE_TAP, REACH
from tools import ROOT, report
from tools.bench.sites import wait_for_snapshot
from tools.driving import TABLET, chromium, resume, serving, store, visit
from tools.players import idle_action, long_match, taps_for

_SLOWDOWN = 4
_TAPS = 40
_PAUSE = 300
"""Milliseconds between taps: a quick player's, so the last animation may still be running."""
_LAST_REPORT = 2000
_TABLES = {
    "Table Gype, 4 players": parlour.new_game("gype", players=4),
    "Chabyrinthe 5×5": parlour.new_game("chabyrinthe", players=4, size=5),
}
_ONE_SQUARE = """<svg onpointerup="this.style.fill = this.style.fill ? '' : 'red'">
    <rect width="100" height="100"/></svg>"""
# The browser's own Event Timing: from the touch until the next frame is presented, to 8 ms. A timer
# or a message of ours would often arrive a frame late. It reports nothing under 16 ms.
_STOPWATCH = """() => {
    const durations = new Map();
    new PerformanceObserver(list => {
        for (const tap of list.getEntriesByName("pointerup"))
            durations.set(tap.startTime, tap.duration);
    }).observe({type: "event", durationThreshold: 16});
    window.taps = [];
    addEventListener("pointerup", ({timeStamp}) => {
        const list = document.querySelector("[data-log]")?.lastChild;
        taps.push([timeStamp, list && list.start + list.childElementCount - 1]);
    });
    window.timings = () => taps.map(([time, actions]) => [durations.get(time) ?? null, actions]);
}"""


def _times(browser: Browser, url: str, match: Match) -> list[float]:
    """Time the taps that play an action, in a new page."""
    page = browser.new_page(viewport=TABLET, has_touch=True, service_workers="block")
    visit(page, url)
    # By the thirtieth action of a real visit, it has long been made.
    wait_for_snapshot(page)
    store(page, "settings", json.dumps({"gype.always_ask": True}))
    resume(page, match)
    page.evaluate(_STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    rng, taps, deciding = Random(1), 0, {}
    for _tap in range(_TAPS):
        action = idle_action(match.state, rng)
        last_target, last_point = "", (inf, inf)
        for target in taps_for(match.state, action):
            box = page.locator(f'[data-do="tap {target}"]').bounding_box()
            assert box
            point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            if target != last_target and dist(point, last_point) <= REACH:
                # A button that has just come under the finger doesn't take a second tap.
                page.wait_for_timeout(DOUBLE_TAP - _PAUSE)
            last_target, last_point = target, point
            page.touchscreen.tap(*point)
            # Asking the page anything now would take its slowed processor from the tap.
            page.wait_for_timeout(_PAUSE)
            taps += 1
        match.play(action)
        # The next action may begin where this one ended, and must not be taken for a double tap.
        page.wait_for_timeout(DOUBLE_TAP - _PAUSE)
        deciding[taps - 1] = len(match.actions)
    # On a busy machine the last timing is handed over late.
    page.wait_for_timeout(_LAST_REPORT)
    timings = page.evaluate("timings()")
    page.close()
    assert all(timings[tap][1] == count for tap, count in deciding.items()), "an action came late"
    untimed = [tap for tap in deciding if not timings[tap][0]]
    assert not untimed, f"the browser didn't time taps {untimed} of {taps}"
    return [timings[tap][0] for tap in deciding]


def _floor(browser: Browser) -> list[float]:
    """Time the least that a page can do. A tap too quick to be reported counts as 16 ms."""
    page = browser.new_page(viewport=TABLET, has_touch=True)
    page.set_content(_ONE_SQUARE)
    page.evaluate(_STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    for _tap in range(_TAPS):
        page.touchscreen.tap(50, 50)
        page.wait_for_timeout(_PAUSE)
    page.wait_for_timeout(_LAST_REPORT)
    timings = page.evaluate("timings()")
    page.close()
    return [duration or 16 for duration, _actions in timings]


def _spread(times: list[float]) -> str:
    return f"{median(times):.0f} / {quantiles(times, n=20)[-1]:.0f} ms"


def _rows(browser: Browser, url: str) -> Iterator[list[str]]:
    for name, start in _TABLES.items():
        early, late = (_times(browser, url, long_match(start, actions)) for actions in (30, 3000))
        yield [name, _spread(early), _spread(late), f"{median(late) / median(early):.2f}"]
    yield ["One square, in JavaScript alone", _spread(_floor(browser)), "", ""]


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        report.table(
            f"Tap to paint, CPU slowed {_SLOWDOWN} times (median / 95th percentile of {_TAPS})",
            ["Table", "From action 30", "From action 3,000", "Ratio of medians"],
            _rows(browser, url),
        )
