"""Small, shaky and hurried fingers, the Back button, and a page left open."""

from functools import partial
from random import Random

import pytest
from playwright.sync_api import expect

import parlour
from parlour.match import Match
from tests.browser.hand import Hand
from tests.browser.visitor import PHONE
from tools.players import eager_action, taps_for

SMALL_GAMES = {"chabyrinthe": {"cats": (3, 4)}, "gype": {"dice": (4, 4)}}
SEEDS = {"chabyrinthe": 3, "gype": 1}


@pytest.mark.browser_context_args(viewport=PHONE)
@pytest.mark.parametrize("game", SMALL_GAMES)
def test_shaky_fingers_leave_the_same_record_as_careful_ones(visitor, game):
    match = Match(parlour.new_game(game, **SMALL_GAMES[game]), seed=SEEDS[game])
    page = visitor.prefer({"gype.always_ask": True}).open().resume(match).page
    hand, moves, nerves = Hand(page), Random(SEEDS[game]), Random(1)
    thumbs = [hand.aim(cell) for cell in page.locator("[data-cell]").all()[::7]]
    while not match.over:
        action = eager_action(match.state, moves)
        targets = taps_for(match.state, action)
        for number, target in enumerate(targets, 1):
            ways = [hand.bounce, hand.long_press, hand.slide, hand.two_fingers]
            ways.append(partial(hand.beside_thumb, thumb=nerves.choice(thumbs)))
            # Before an action's last tap, a second one would be meant: it turns a card further.
            ways += [hand.double_tap] * 3 * (number == len(targets))
            nerves.choice(ways)(hand.aim(visitor.target(target)))
        match.play(action)
        assert visitor.match.actions == match.actions
    expect(page.locator("[data-result]")).to_be_visible()


@pytest.mark.browser_context_args(viewport=PHONE)
def test_buttons_links_and_switches_take_one_tap_from_any_finger(visitor):
    page = visitor.open().page
    hand, sheet = Hand(page), page.locator("dialog[open]")

    def button(name):
        return hand.aim(page.get_by_role("button", name=name, exact=True))

    hand.beside_thumb(hand.aim(page.get_by_role("link", name="Table Gype")), thumb=(3, 300))
    hand.double_tap(button("Play"))
    hand.double_tap(hand.aim(visitor.target("confirm")))
    assert visitor.match.actions == ["line FBSTTSBF"]
    for way in (hand.double_tap, hand.bounce, hand.long_press, hand.slide, hand.two_fingers):
        way(button("Menu"))
        way(button("Settings"))
        switch = sheet.get_by_role("switch").first
        was_on = switch.is_checked()
        way(hand.aim(switch))
        expect(switch).to_be_checked(checked=not was_on)
        way(button("Close"))
        expect(sheet).to_have_count(0)
    assert visitor.match.actions == ["line FBSTTSBF"]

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
