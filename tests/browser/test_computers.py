"""The computer in the page: its worker, and doing without it."""

from random import Random

import pytest
from playwright.sync_api import expect

from parlour.games.registry import GAMES
from tools.players import taps_for

LINE = "line FBSTTSBF"
# The page waits a quarter of a minute for a silent worker.
IMPATIENCE = """{
    const set = setTimeout;
    window.setTimeout = (then, delay, ...rest) =>
        set(then, delay > 14000 && delay < 30000 ? 1000 : delay, ...rest);
}"""


def actions(page):
    return page.locator("[data-log] [data-action]")


@pytest.mark.parametrize("game", GAMES)
def test_one_worker_starts_only_when_needed_and_plays(visitor, game):
    page, extras = visitor.page, []
    page.on("request", lambda request: extras.extend([request] * ("extras" in request.url)))
    # On some deals, a hint shows the cat that it passes over, in place of a clue.
    visitor.with_same_luck().open(f"#/setup/{game}")
    for label in ("Together", "Player 1: Red. Change", "The computer"):
        visitor.press(label)
    visitor.do("rung 0 12")
    assert page.workers == extras == []
    visitor.press("Play")
    expect(page.locator(".prompt")).to_contain_text("Blue", timeout=60_000)
    visitor.press("Hint")
    expect(page.get_by_role("status")).to_contain_text("Hint:", timeout=30_000)
    expect(page.locator("[data-sketch=clue]")).to_be_attached()
    visitor.press("Hint")
    expect(page.get_by_role("status")).to_contain_text("Hint: Blue")
    before = len(visitor.actions)
    visitor.tap("confirm")
    assert len(visitor.actions) > before
    assert len(page.workers) == 1


@pytest.mark.browser_context_args(reduced_motion="reduce")
def test_a_new_player_with_a_head_start_picks_a_rung(visitor):
    page = visitor.without_pauses().open("#/setup/chabyrinthe").page
    for label in ("Against the computer", "Player 1: Red. Change", "New player", "Moka"):
        visitor.press(label)
    page.get_by_role("dialog").get_by_label("Name").fill("Léa")
    visitor.press("That's me")
    face = page.locator(".sitter .avatar").first.inner_html()
    visitor.press("Player 2: Pip. Change")
    page.get_by_role("button", name="Playful Clover").tap()
    page.get_by_label("Classic").tap()
    visitor.do("choose 0", "open gifts")
    page.get_by_role("button", name="Big head start").tap()
    visitor.press("Play")

    card = page.locator(".player", has_text="Léa")
    expect(card).to_contain_text("4 actions, +3 points a cat")
    assert card.locator(".avatar").inner_html() == face
    lea, computer = visitor.match.seats
    assert (lea.picture, bool(lea.player), computer.rung) == ("cat-5", True, 5)

    rng, unspent = Random(1), page.locator(".prompt", has_text="Léa").locator(".pip:not(.spent)")
    for _turn in range(2):
        for left in (4, 3, 2, 1):
            expect(unspent).to_have_count(left)
            state = visitor.match.state
            turns = [it for it in state.actions() if it.startswith("turn") and it.endswith(" 90")]
            action = rng.choice([it for it in turns if state.play(it).scores == state.scores])
            visitor.tap(*taps_for(state, action))
        expect(unspent).to_have_count(4, timeout=60_000)
    assert sum(it.startswith(("turn", "draw")) for it in visitor.actions) >= 2 * (4 + 1)
    assert len(page.workers) == 1


@pytest.mark.parametrize(
    "sabotage",
    [
        "window.Worker = class extends Worker { constructor() { throw new Error('refused'); } }",
        "Worker.prototype.postMessage = () => {}",
    ],
)
def test_without_a_worker_the_page_thinks_by_itself(visitor, sabotage):
    page = visitor.page
    page.add_init_script(IMPATIENCE)
    visitor.open("#/new/gype?bots=0,4").page.evaluate(sabotage + "; 0")
    visitor.type(LINE)
    expect(actions(page)).to_have_count(2, timeout=60_000)
    visitor.type("b0-b1")
    expect(page.locator(".prompt")).to_contain_text("Tap one of your dice", timeout=30_000)
    visitor.troubles[:] = [it for it in visitor.troubles if "refused" not in it]


def test_a_reply_after_undo_is_dropped_and_a_seat_changes_hands(visitor):
    page = visitor.open("#/new/gype?bots=0,4").page
    visitor.type(LINE)
    visitor.press("Undo")
    visitor.press("Hint")
    expect(page.get_by_role("status")).to_contain_text("Hint: Begin with", timeout=60_000)
    assert visitor.actions == []
    visitor.press("Menu")
    visitor.press("More")
    visitor.press("Who plays?")
    visitor.do("rung 1 0", "computers 0", "rung 0 3")
    expect(actions(page)).to_have_count(1, timeout=30_000)
