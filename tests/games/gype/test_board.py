"""What the drawn board shows at a glance, at every size."""

import re

import pytest

import parlour
from parlour.games.gype.editor.draft import Draft
from parlour.games.gype.grid import SIZES, names
from parlour.games.gype.view.table import Table
from parlour.match import usual_seats
from parlour.ui.markup import to_html
from parlour.ui.table import Scene

every_size = pytest.mark.parametrize("size", SIZES)


def drawn(position, **scene):
    state = parlour.from_position(position)
    return to_html(Table(state, Scene(usual_seats(state.options.players), **scene)).figure())


@every_size
def test_the_squares_fill_the_board(device, size):
    device.visit(f"#/new/gype?size={size}")
    cells = [it.attributes for it in device.find("data-cell")]
    assert {it["data-cell"] for it in cells} == {*names(size).values()}
    [board] = device.find("data-board")
    left = float(board.attributes["viewBox"].split()[0])
    assert 0.9 < min(float(it["x"]) for it in cells) / left < 1


@every_size
@pytest.mark.parametrize(("seat", "colour", "angle"), [(0, "red", "0"), (1, "blue", "180")])
def test_the_movers_goal_row_is_flagged_in_their_colour(size, seat, colour, angle):
    board = drawn(f"gype size={size} south=Fb1 north=Fc2 seat={seat}")
    flagged = r'class="(\w+)" transform="rotate\((\d+)\)"><rect class="goal-row flagged"'
    assert re.findall(flagged, board) == [(colour, angle)]
    assert re.search(r'"goal-flags" d="(.*?)"', board)[1].count("M") == size


def test_no_flag_competes_with_a_lessons_star():
    assert 'class="goal-flags"' not in drawn("gype south=Fb1 north=Fc2", stars=("b2",))


def test_symbols_read_upright_and_the_trees_marks_point_forward():
    board = drawn("gype south=Fb1 north=Fc2,Td2")
    assert re.findall(r'#([\w-]+)" transform="rotate\(180', board) == ["tree-marks"]


def test_face_to_face_each_die_faces_its_owner(device):
    device.sit("gype south=Fb1 north=Fc2,Td2")
    device.do("seating face")
    board = to_html(*device.find("data-board"))
    assert re.findall(r'#([\w-]+)" transform="rotate\(180', board) == ["face-F", "face-T"]


@every_size
@pytest.mark.parametrize("draw", [0, 1])
def test_everyones_dice_are_on_the_board_during_the_line_up(device, size, draw):
    device.visit(f"#/new/gype?size={size}&players=4&random_faces={draw}")
    for _seat in range(4):
        shown = device.app.screen.table.controls.board
        assert sum(map(bool, shown)) == 4 * size
        assert len(device.find("data-drag")) == size
        device.tap("confirm")
    assert device.match.state.board == shown


def test_a_little_game_is_won_in_its_own_goal_row(device):
    device.sit("gype size=4 dice=2,2 south=Fb5,Bc4 north=Fd2,Be2")
    assert "arrived" in device.label("b5")
    device.tap("c4", "c5")
    assert "Red wins!" in device.text


def test_the_editor_keeps_the_dice_that_fit_another_size():
    draft = Draft(parlour.from_position("gype south=Fb0,Be0,Te4,Sb4 north=Hf9,Ef8,Bf5"))
    draft.choose("size", 4)
    assert draft.state == parlour.from_position("gype size=4 dice=2,2 south=Bc0,Tc2 north=Hd5,Bd3")
    draft.choose("size", 8)
    assert draft.state == parlour.from_position("gype dice=2,2 south=Be0,Te4 north=Hf9,Bf5")


@every_size
def test_the_editor_shows_which_size_is_chosen(device, size):
    device.visit("#/edit/gype")
    device.do("open options", f"option size {size}")
    assert len(device.find("data-cell")) == len(names(size))
    chosen = [it.attributes.get("value") for it in device.find("checked")]
    assert str(size) in chosen
