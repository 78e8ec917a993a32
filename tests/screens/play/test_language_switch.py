"""Nothing on the play screen stays in the language that was left."""

import pytest

from parlour.exchange import links
from parlour.games.registry import GAMES


def hinted(device, game, *commands):
    device.visit(f"#/new/{game}?seed=3")
    while game == "gype" and device.match.state.actions()[0].startswith("line"):
        device.type(device.match.state.actions()[0])
    for command in commands:
        device.do(command)
        device.settle()
    return device.app.screen.advice


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("later", [0, 1, 2])
def test_a_hint_goes_on_in_the_new_language(device, game, later):
    switched = hinted(device, game, "hint", "language fr", *["hint"] * later)
    assert switched
    assert switched == hinted(device, game, "hint", *["hint"] * later)


def test_a_notice_is_worded_again_unless_it_was_closed(device):
    device.erases_storage = True
    device.visit("#/new/gype")
    assert "Safari erases" in device.text
    device.do("language fr")
    assert "Safari efface" in device.text
    assert "How?" not in device.text
    device.do("dismiss", "language en")
    assert "Safari" not in device.text


def test_a_notice_about_a_link_is_worded_again(device):
    device.visit("#/new/gype")
    older = links.address(device.match)
    device.type(device.match.state.actions()[0])
    device.visit(older)
    device.do("close")
    english = device.app.screen.notice.text
    assert "older" in english
    device.do("language fr")
    assert device.app.screen.notice.text != english
