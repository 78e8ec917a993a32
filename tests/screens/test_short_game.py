"""Table Gype's short game, from the new-game screen."""

import pytest


@pytest.mark.parametrize(
    ("choices", "dice"),
    [
        ([], (4, 4)),
        (["option players 3"], (4, 4, 4)),
        (["head-start 1 1"], (4, 3)),
        (["head-start 0 3"], (2, 5)),
    ],
)
def test_it_combines_with_any_table_and_head_start(device, choices, dice):
    device.visit("#/setup/gype")
    assert "Short game" in device.text
    device.do("variant dice 4 1", *choices, "play")
    assert device.match.state.options.dice == dice
