"""A route is played by its last square, in exercises as on any table."""

from urllib.parse import quote

import pytest

from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.learn.lessons import LESSONS
from parlour.games.gype.learn.puzzles import BOOK
from parlour.games.gype.routes import route_of

CHAINS = [
    (f"#/{kind}/gype/{number}", route_of(exercise.answer))
    for kind, exercises in (("learn", LESSONS), ("puzzles", BOOK.puzzles))
    for number, exercise in enumerate(exercises, 1)
    if route_of(exercise.answer)[2:]
]
LADDER = quote("gype south=Bc1 north=Ec2,Ec4,Ec6")


@pytest.mark.parametrize(("address", "route"), CHAINS, ids=[address for address, _ in CHAINS])
def test_the_first_and_last_squares_solve_it(device, address, route):
    device.visit(address)
    device.tap(*(NAME_OF[square] for square in (route[0], route[-1])))
    if not device.played:
        device.tap(NAME_OF[route[-1]])
    assert (device.alert, device.app.screen.solved) == ("", True)


def test_a_puzzle_marks_no_far_square_until_it_is_tapped(device):
    device.visit(f"#/find/gype?position={LADDER}")
    device.tap("c1")
    assert (device.label("c3"), device.label("c7")) == ("c3, empty, hop here", "c7, empty")
    device.tap("c7", "c7")
    played = [it for it in device.app.screen.study.path if "x" in it]
    assert played[:3] == ["c1xc3", "c3xc5", "c5xc7"]


@pytest.mark.parametrize(
    ("position", "taps", "repeating"),
    [("south=Bc1 north=Ec2,Ec4", ["c1", "c5"], ["c5"]), ("south=Hc1 north=Ed2", ["c1", "d3"], [])],
)
def test_a_double_tap_may_take_a_route_but_not_choose_a_hats_path(
    device, position, taps, repeating
):
    device.sit(f"gype {position}")
    device.tap(*taps)
    assert [node.attributes["data-cell"] for node in device.find("data-repeats")] == repeating
