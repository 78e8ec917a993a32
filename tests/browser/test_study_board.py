from playwright.sync_api import expect

import parlour
from parlour.screens.addresses import study_address

STATE = parlour.from_position("gype south=Fc2,Bc3,Bc5 north=Fg8,Bh8")


def test_a_study_by_mouse_and_keys(visitor):
    page = visitor.open(study_address(STATE)).page
    best, board = page.locator("[data-line]").first, page.locator("svg[data-board]")
    [line] = parlour.analyse(STATE, lines=1)
    expect(best).to_have_attribute("data-line", ";".join(line.actions))
    bare = board.locator("*").count()
    best.hover()
    expect(board.locator("*")).not_to_have_count(bare)
    page.mouse.move(0, 0)
    expect(board.locator("*")).to_have_count(bare)

    page.keyboard.press("Shift")
    best.focus()
    expect(board.locator("*")).not_to_have_count(bare)
    page.keyboard.press("Enter")
    assert visitor.actions == [*line.actions]

    page.keyboard.press("Home")
    visitor.type("roll c3")
    page.locator('[data-do="outcome H"]').tap()
    expect(page.locator("[data-log] [data-action]")).to_have_count(2)
    assert visitor.actions == ["roll c3", "face H"]
    page.keyboard.press("j")
    assert visitor.actions == ["roll c3"]
