import re

from playwright.sync_api import expect

from tests.browser.hand import Hand
from tests.browser.visitor import Visitor

LINES = ("line FBSTTSBF", "line FBSTTSBF")


def test_two_taps_start_a_game_that_is_found_again_in_a_new_tab(visitor):
    page = visitor.open().page
    page.get_by_role("link", name="Chabyrinthe").tap()
    visitor.press("Play")
    visitor.tap("pile", "pile")
    actions = visitor.actions
    assert actions[1] == "draw"
    again = Visitor(page.context.new_page(), visitor.url)
    page.close()
    again.open().page.get_by_role("link", name="Continue").tap()
    expect(again.target("hand")).to_be_visible()
    assert again.actions == actions
    again.page.go_back()
    again.press("My games")
    again.page.get_by_role("link", name=re.compile("Chabyrinthe.*Red and Blue")).tap()
    expect(again.target("hand")).to_be_visible()
    assert again.troubles == []


def test_a_reload_in_mid_chain_resumes_it(visitor):
    visitor.open("#/new/gype?seed=1").type(*LINES, "c0-c1", "b9-b8", "b0-b1", "b8-b7", "b1xd1")
    actions = visitor.actions
    assert visitor.reload().actions == actions
    visitor.press("I'm finished")
    assert visitor.actions == [*actions, "stop"]


def test_typed_actions_undo_and_redo(visitor):
    page = visitor.open("#/new/gype").page
    visitor.type(*LINES, "b0xb2")
    expect(page.get_by_role("alert")).to_have_text("There is no die to hop over")
    page.locator("[data-command]").fill("b0-b1")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_count(0)
    visitor.press("Undo")
    assert visitor.actions == [*LINES]
    visitor.press("Redo")
    assert visitor.actions == visitor.match.actions == [*LINES, "b0-b1"]


def test_dice_are_dragged_to_swap_and_to_move(visitor):
    visitor.open("#/new/gype").drag("b0", "c0")
    visitor.tap("confirm", "confirm")
    visitor.drag("b0", "b1")
    assert visitor.actions == ["line BFSTTSBF", LINES[0], "b0-b1"]


def test_a_card_is_dragged_from_the_pile_and_into_a_slot(visitor):
    visitor.open("#/new/chabyrinthe?seed=3").drag("pile", "b2")
    visitor.drag("hand", "left-2")
    visitor.tap("confirm")
    assert visitor.actions[3].startswith("push left-2")


def test_a_turn_is_two_drags_and_two_ticks_on_a_turned_board(visitor):
    page = visitor.open("#/new/chabyrinthe?seed=3&players=4").page
    visitor.press("Menu")
    visitor.press("More")
    visitor.press("Turn the board")
    page.keyboard.press("Escape")
    hand = Hand(page)
    hand.twist(hand.aim(visitor.target("a2")), 270)
    hand.tap(hand.aim(visitor.target("confirm")))
    for point in [hand.aim(visitor.target(name)) for name in ("pile", "c3", "b2", "left-2")]:
        hand.down(point, after=20)
    # The board's rows now run down the screen, and the card in hand must look so too.
    expect(page.locator(".carried > g")).to_have_css("rotate", "90deg")
    hand.up()
    hand.tap(hand.aim(visitor.target("angle-90")))
    assert visitor.actions[1:] == ["turn a2 270", "draw", "card straight", "push left-2 EW"]

    visitor.target("b2").focus()
    for key in ("ArrowDown", "2", "Tab", "Enter"):
        page.keyboard.press(key)
    assert visitor.actions[5] == "turn c2 180"


def test_a_mouse_drags_too(visitor):
    visitor.open("#/new/gype").type(*LINES)
    visitor.target("c0").drag_to(visitor.target("c1"))
    assert visitor.actions[2:] == ["c0-c1"]
    expect(visitor.page.get_by_role("alert")).to_have_count(0)


def test_finish_now_and_the_back_button(visitor):
    page = visitor.open().page
    page.get_by_role("link", name="Table Gype").tap()
    visitor.press("Together")
    page.get_by_label("Classic").tap()
    visitor.do("choose 0")
    page.get_by_role("dialog").get_by_label("Name").fill("<b>Zoé</b>")
    visitor.press("Close")
    visitor.press("Play")
    visitor.type(*LINES, "b0-b1")
    for label in ("Menu", "Finish now", "Finish now"):
        visitor.press(label)
    expect(page.locator("[data-result] h2")).to_have_text("<b>Zoé</b> finishes ahead")
    page.go_back()
    expect(page.get_by_role("heading", name="Parlour")).to_be_visible()


def test_a_bad_address_raises_the_alert_and_saves_nothing(visitor):
    page = visitor.open("#/new/gype?players=7").page
    expect(page.get_by_role("alert")).to_contain_text("from 2 to 4")
    assert page.evaluate("localStorage.length") == 0


def test_the_security_policy_is_on(visitor):
    page = visitor.open().page
    page.evaluate(
        "text => document.body.append(Object.assign(document.createElement('script'), {text}))",
        "window.ran = 1",
    )
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in visitor.troubles.pop()
