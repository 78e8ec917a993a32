"""Whole games in the browser that people use, with its heap sampler on.

Chromium samples the heap in a share of its tabs, and a sample that falls on a switched WebAssembly
stack kills the tab. The headless shell never samples.
"""

from random import Random

import pytest

from tests.browser.snapshot import mark, outcome
from tests.browser.visitor import Visitor
from tools import browser as chromium
from tools.players import eager_action, taps_for

SAMPLER = (
    "--enable-features=HeapProfilerReporting:stable-probability/1.0/nonstable-probability/1.0"
    "/renderer-sampling-rate-bytes/2000"
)
SHORT_GAMES = {"chabyrinthe": "seed=1&cats=3,4", "gype": "seed=3&dice=2,2"}
SWITCHES_STACKS = "'Suspending' in WebAssembly"


@pytest.fixture
def sampled(browser_type, browser_context_args, site):
    path = chromium.full(browser_type)
    assert path, "install a full Chromium first: make browser"
    with browser_type.launch(executable_path=path, args=[*chromium.QUIET, SAMPLER]) as browser:
        page = browser.new_page(**browser_context_args, reduced_motion="reduce")
        visitor = Visitor(page, site.url)
        yield visitor
        assert visitor.troubles == []


def match_on_own_turn(visitor):
    """Wait until the computer has had its turn, or the game is over."""
    while not (match := visitor.match).over and match.state.to_move != 0:
        visitor.page.wait_for_timeout(100)
    return match


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_whole_game_against_the_computer_survives_the_heap_sampler(sampled, game):
    page, rng = sampled.page, Random(3)
    sampled.prefer({"gype.always_ask": True})
    sampled.open(f"#/new/{game}?bots=0,2&{SHORT_GAMES[game]}")
    while not (match := match_on_own_turn(sampled)).over:
        action = eager_action(match.state, rng)
        sampled.tap(*taps_for(match.state, action))
        assert sampled.match.actions[len(match.actions)] == action
    page.locator("[data-result]").wait_for()
    assert page.workers, "the computer thought in its worker"
    assert not any(it.evaluate(SWITCHES_STACKS) for it in (page, *page.workers[:1]))

    assert outcome(page) == "made"
    assert mark(sampled.reload().page) == "used"
