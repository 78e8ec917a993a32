"""Small, shaky and hurried fingers, the Back button, and a page left open."""

from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect

import parlour
from parlour.match import Match
from tests.browser.hand import Hand
from tests.browser.visitor import PHONE
from tools.players import eager_action, taps_for, whole_match

pytestmark = pytest.mark.needs("guards")

SMALL_GAMES = {"chabyrinthe": {"cats": (3, 4)}, "gype": {"dice": (2, 2)}}
SEED = 3
"""These games end soon, and still have every kind of action."""
STILL_FADING = """() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, duration) {
        const animation = animate.call(this, frames, duration);
        if (this.matches("[data-result]")) {
            animation.pause();
            animation.currentTime = duration - 100;
        }
        return animation;
    };
}"""
"""Stops the result's card just before it has come in. A tap still cuts that short."""


@pytest.mark.browser_context_args(viewport=PHONE)
@pytest.mark.parametrize("game", SMALL_GAMES)
def test_shaky_fingers_leave_the_same_record_as_careful_ones(visitor, game):
    match = Match(parlour.new_game(game, **SMALL_GAMES[game]), seed=SEED)
    page = visitor.prefer({"gype.always_ask": True}).open().resume(match).page
    hand, moves, nerves = Hand(page), Random(SEED), Random(1)
    thumbs = [hand.aim(cell) for cell in page.locator("[data-cell]").all()[::7]]
    while not match.over:
        action = eager_action(match.state, moves)
        for target in taps_for(match.state, action):
            ways = [hand.bounce, hand.long_press, hand.slide, hand.two_fingers, hand.flat_tap]
            ways.append(partial(hand.beside_thumb, thumb=nerves.choice(thumbs)))
            # On a card or a button that turns one, a second tap is meant: it turns it further.
            if game == "gype" or target in ("pile", "confirm") or "-" in target:
                ways += [hand.double_tap, hand.slow_double_tap] * 3
            nerves.choice(ways)(hand.aim(visitor.target(target)))
        match.play(action)
        assert visitor.match.actions == match.actions
    winner = ("Red", "Blue")[match.state.winners[0]]
    expect(page.locator("[data-result] h2")).to_contain_text(winner)


@pytest.mark.browser_context_args(viewport=PHONE)
def test_buttons_links_and_switches_take_one_tap_from_any_finger(visitor):
    page = visitor.open().page
    hand, sheet = Hand(page), page.locator("dialog[open]")

    def button(name):
        return hand.aim(page.get_by_role("button", name=name, exact=True))

    hand.beside_thumb(hand.aim(page.get_by_role("link", name="Table Gype")), thumb=(3, 300))
    hand.double_tap(button("Play"))
    hand.double_tap(hand.aim(visitor.target("confirm")))
    assert visitor.match.actions == ["line BFST"]
    for way in (hand.double_tap, hand.bounce, hand.long_press, hand.slide, hand.two_fingers):
        way(button("Menu"))
        way(button("Settings"))
        switch = sheet.get_by_role("switch").first
        was_on = switch.is_checked()
        way(hand.aim(switch))
        expect(switch).to_be_checked(checked=not was_on)
        way(button("Close"))
        expect(sheet).to_have_count(0)
    assert visitor.match.actions == ["line BFST"]

    visitor.go("#/new/chabyrinthe?seed=3")
    hand.double_tap(hand.aim(visitor.target("b2")))
    hand.tap(hand.aim(visitor.target("confirm")))
    assert visitor.match.actions[-1] == "turn b2 180"


@pytest.mark.browser_context_args(viewport=PHONE)
def test_what_appears_under_the_winning_tap_or_under_delete_is_not_pressed(visitor):
    page = visitor.open().page
    start = parlour.new_game("chabyrinthe", **SMALL_GAMES["chabyrinthe"])
    match, moves, hand = Match(start, seed=3), Random(3), Hand(page)
    while not match.state.play(action := eager_action(match.state, moves)).winners:
        match.play(action)
    visitor.resume(match)
    for target in taps_for(match.state, action):
        hand.tap(point := hand.aim(visitor.target(target)))
    hand.tap(point, after=120)
    expect(page.locator("[data-result]")).to_be_visible()
    assert page.url.endswith(f"#/play/{match.id}")

    for _game in range(6):
        visitor.go("#/new/gype").go("#/games")
    hand.tap(hand.aim(page.get_by_role("button", name="More for").first))
    hand.double_tap(hand.aim(page.get_by_role("button", name="Delete", exact=True)))
    expect(page.get_by_role("button", name="Bring it back")).to_be_visible()
    assert page.url.endswith("#/games")


@pytest.mark.browser_context_args(viewport=PHONE)
def test_the_result_takes_no_tap_until_it_has_come_in(visitor):
    page = visitor.open().page
    match = whole_match(parlour.new_game("chabyrinthe", **SMALL_GAMES["chabyrinthe"]))
    last = [step.action for step in match.steps if step.mover != parlour.CHANCE][-1]
    match.undo()
    page.evaluate(STILL_FADING)
    visitor.resume(match).type(last)
    hand, series = Hand(page), page.get_by_role("button", name="First to 3")
    box = series.bounding_box()
    hand.tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), after=5000)
    point = hand.aim(series)
    assert page.url.endswith(f"#/play/{match.id}")
    hand.tap(point)
    expect(page.locator("[data-result]")).to_have_count(0)


@pytest.mark.browser_context_args(viewport=PHONE)
@pytest.mark.parametrize("gap", [120, 500])
def test_a_double_tap_does_once_what_is_not_meant_to_repeat(visitor, gap):
    page = visitor.open("#/new/gype").page
    hand = Hand(page)

    def double_tap(command):
        hand.double_tap(hand.aim(page.locator(f'[data-do="{command}"]').first), gap)

    visitor.type("line FBSTTSBF", "line FBSTTSBF", "b0-b1", "b9-b8")
    double_tap("undo")
    assert visitor.match.actions[2:] == ["b0-b1"]

    visitor.resume(whole_match(parlour.new_game("gype", dice=(4, 4)))).press("Review")
    page.get_by_role("slider").wait_for()
    double_tap("step 1")
    expect(page.get_by_role("slider")).to_have_value("2")

    for _game in range(3):
        visitor.go("#/new/gype").go("#/games")
        page.get_by_role("button", name="More for").first.tap()
        visitor.press("Delete")
    visitor.go("#/bin")
    double_tap("restore 0")
    expect(page.locator(".matches > li")).to_have_count(2)

    visitor.go("#/puzzles/gype/1")
    double_tap("hint")
    expect(page.locator(".task")).to_contain_text("It takes")
    expect(page.locator("[data-pointed]")).to_have_count(0)
    double_tap("tap h1")
    double_tap("tap h5")
    expect(page.locator(".task")).to_have_text("Solved!")


def test_a_page_left_open_catches_up_each_minute_and_when_it_is_seen_again(visitor):
    page = visitor.page
    page.clock.install(time="2030-05-01T23:50:00Z")
    puzzle_of_the_day = visitor.open("#/puzzles").page.locator('a[href^="#/puzzles/"]').first
    first = puzzle_of_the_day.get_attribute("href")
    page.clock.fast_forward("15:00")
    expect(puzzle_of_the_day).not_to_have_attribute("href", first)
    second = puzzle_of_the_day.get_attribute("href")
    page.clock.set_system_time("2030-05-03T08:00:00Z")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(puzzle_of_the_day).not_to_have_attribute("href", second)


def test_a_dialog_is_shut_by_its_backdrop_or_back_and_back_never_dies(visitor):
    page = visitor.open("#/puzzles").page
    sheet, puzzle = page.locator("dialog[open]"), page.locator('a[href^="#/puzzles/"]').first
    visitor.press("Settings")
    sheet.locator(".content").hover()
    sheet.locator("h2").hover()
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    expect(sheet).to_be_visible()
    page.go_back()
    expect(sheet).to_have_count(0)
    expect(puzzle).to_be_visible()

    visitor.press("Settings")
    page.mouse.click(2, 2)
    expect(sheet).to_have_count(0)
    puzzle.tap()
    expect(page.locator("[data-board]")).to_be_visible()
    visitor.reload().press("Back")
    expect(puzzle).to_be_visible()
    visitor.press("Back")
    expect(page.get_by_role("heading", name="Parlour")).to_be_visible()

    # The entry of a dialog that was closed by hand costs no extra Back.
    visitor.go("#/about").press("Settings")
    visitor.press("Close")
    page.go_back()
    expect(page.get_by_role("heading", name="Parlour")).to_be_visible()
