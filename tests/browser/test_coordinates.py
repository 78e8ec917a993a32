"""The letters and numbers round a board show only where notation is in use."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("game", ["chabyrinthe", "gype"])
def test_coordinates_come_with_typing_the_move_list_and_the_editor(visitor, game):
    page = visitor.open(f"#/new/{game}").page
    letter = page.locator("[data-board] .coordinates text").first
    expect(letter).to_be_attached()
    expect(letter).to_be_hidden()
    page.keyboard.press("/")
    expect(letter).to_be_visible()
    visitor.do("open menu")
    expect(letter).to_be_hidden()
    visitor.do("open menu-more", "open moves")
    expect(letter).to_be_visible()
    visitor.go(f"#/edit/{game}")
    expect(letter).to_be_visible()
