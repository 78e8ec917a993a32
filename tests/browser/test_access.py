"""Playing by keys alone."""

from random import Random

import pytest
from playwright.sync_api import expect

import parlour
from parlour.games.registry import GAMES
from parlour.match import Match
from tools.players import eager_action, taps_for

SHORT_GAMES = {"chabyrinthe": (5, {"cats": [3, 4]}), "gype": (3, {"dice": [2, 2]})}
"""These end soon, and still have every kind of action."""
WHERE = """name => {
    const goal = document.querySelector(`[data-do="tap ${name}"]`), here = document.activeElement;
    if (goal === here) return "Enter";
    if (!goal.dataset.place || !here.dataset.place) {
        const ahead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
        return ahead ? "Tab" : "Shift+Tab";
    }
    const [x, y] = here.dataset.place.split(" ").map(Number);
    const [toX, toY] = goal.dataset.place.split(" ").map(Number);
    const across = document.querySelector(`[data-place="${x + Math.sign(toX - x)} ${y}"]`);
    if (x !== toX && across) return toX > x ? "ArrowRight" : "ArrowLeft";
    return toY > y ? "ArrowDown" : "ArrowUp";
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_alone(visitor, game):
    page, (seed, options) = visitor.page, SHORT_GAMES[game]
    page.emulate_media(reduced_motion="reduce")

    def reach(target):
        for _key in range(40):
            page.keyboard.press(key := page.evaluate(WHERE, target))
            if key == "Enter":
                return
        pytest.fail(f"the keys never reached {target}")

    match = Match(parlour.new_game(game, **options), seed=seed)
    rng = Random(seed)
    visitor.prefer({"gype.always_ask": True}).open().resume(match)
    while not match.over:
        action = eager_action(match.state, rng)
        for target in taps_for(match.state, action):
            reach(target)
        match.play(action)
    assert visitor.actions == match.actions
    expect(page.locator("[data-result] h2")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text(
        page.locator("[data-result] h2").inner_text()
    )


def test_the_focus_shows_for_keys_and_cells_say_what_is_on_them(visitor):
    page = visitor.open("#/new/gype").page
    page.keyboard.press("ArrowRight")
    book = page.get_by_role("gridcell", name="c0, Book, Red")
    expect(book).to_be_focused()
    # Dark and light together, since no one colour shows on every die.
    expect(book).to_have_css("stroke", "rgb(18, 13, 36)")
    expect(book).to_have_css("outline-color", "rgb(255, 255, 255)")
    expect(book).to_have_css("outline-style", "solid")
    expect(book).to_have_css("outline-width", "7px")
    book.tap()
    expect(book).to_have_css("stroke", "none")
