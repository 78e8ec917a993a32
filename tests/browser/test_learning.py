"""Lessons, puzzles, the daily deal and the coach, by taps and by keys."""

import pytest
from playwright.sync_api import expect

import parlour
from parlour.games.registry import GAMES
from tests.browser.visitor import PHONE
from tools.players import whole_match


def follow_the_pointer(page, use):
    for _tap in range(20):
        if page.locator(".task.solved").count():
            return
        use(page.locator("[data-pointed]"))
    pytest.fail("the pointer led nowhere")


@pytest.mark.browser_context_args(viewport=PHONE)
@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_by_taps_and_then_a_game(visitor, game):
    page = visitor.open(f"#/setup/{game}").page
    page.get_by_role("link", name="Learn by playing").tap()
    for number in range(len(GAMES[game].lessons().lessons)):
        if number:
            visitor.press("Next")
        visitor.press("Hint")
        assert page.locator(".task").evaluate("it => it.scrollHeight <= it.clientHeight")
        follow_the_pointer(page, lambda target: target.tap())
    visitor.press("Guest Play against Pip")
    expect(page.locator(".players")).to_contain_text("Pip")


@pytest.mark.needs("guards")
@pytest.mark.browser_context_args(viewport=PHONE)
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_in_strategy_by_taps(visitor, game):
    page = visitor.open("#/learn").page
    page.locator(f'a[href="#/strategy/{game}"]').tap()
    page.locator(".topics a").last.tap()
    expect(page.locator(".shown.played")).to_be_visible()
    for _position in range(3):
        visitor.press("Next")
        visitor.press("Hint")
        follow_the_pointer(page, lambda target: target.tap())
    visitor.press("Next")
    expect(page.locator(".topics a").last).to_contain_text("3 of 3")


@pytest.mark.parametrize("game", GAMES)
def test_a_hard_puzzle_by_keys_stays_solved(visitor, game):
    page = visitor.open(f"#/puzzles/{game}/50").page
    for _step in range(3):
        page.get_by_role("button", name="Hint").press("Enter")
    follow_the_pointer(page, lambda target: target.press("Enter"))
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    visitor.go("#/puzzles").reload()
    page.get_by_role("button", name="Chapter 8").press("Enter")
    expect(page.get_by_role("link", name="Puzzle 50, solved")).to_have_count(1)


def test_the_daily_deal(visitor):
    page = visitor.open().page
    visitor.press("Puzzles")
    page.get_by_role("link", name="Today's deal").tap()
    expect(page.locator(".par")).to_contain_text("The computer took", timeout=90_000)
    visitor.press("Play")
    visitor.tap("b2", "confirm")
    assert visitor.match.par > 0


def test_a_moment_is_tried_again_on_the_review(visitor):
    match = whole_match(parlour.new_game("chabyrinthe", size=3))
    page = visitor.open().resume(match).page
    visitor.press("Review")
    page.locator("[data-moment=miss]").first.tap(timeout=90_000)
    page.get_by_role("button", name="Try it again").tap()
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".moments")).to_contain_text("Hint: ")
