"""Table Gype's set-up and moves. `test_gype_race.py` has the home rows, Chaos and the end."""

import random

import pytest

from parlour import CHANCE, from_position, new_game
from parlour.games.gype.dice import Die
from parlour.games.gype.events import (
    Dealt,
    Hopped,
    Leapt,
    LinedUp,
    PickedUp,
    Rolled,
    Stepped,
    Stopped,
)
from parlour.games.gype.grid import SQUARE_NAMED as AT
from tests.games.support import assert_events, odds, play, refusal


def gype(fields):
    return from_position(f"gype {fields}")


def targets(state, prefix):
    """Where the listed actions that begin like `e4-` or `e4x` land."""
    return {action[3:5] for action in state.actions() if action.startswith(prefix)}


class TestSetUp:
    @pytest.mark.parametrize(
        ("players", "sides"),
        [(2, "south north"), (3, "south west north"), (4, "south west north east")],
    )
    def test_seats_go_clockwise_from_south(self, players, sides):
        assert [side.name for side in new_game("gype", players=players).sides] == sides.split()

    def test_each_seat_lines_up_from_its_own_left_and_then_seat_0_moves(self):
        assert play(new_game("gype", players=4), *["line FFBBSSTT"] * 4) == gype(
            "players=4 seat=0"
            " south=Fb0,Fc0,Bd0,Be0,Sf0,Sg0,Th0,Ti0 west=Fa8,Fa7,Ba6,Ba5,Sa4,Sa3,Ta2,Ta1"
            " north=Fi9,Fh9,Bg9,Bf9,Se9,Sd9,Tc9,Tb9 east=Fj1,Fj2,Bj3,Bj4,Sj5,Sj6,Tj7,Tj8"
        )

    def test_every_distinct_order_is_listed(self):
        actions = new_game("gype").actions()
        assert len(actions) == len({*actions}) == 2520

    def test_lining_up_is_told(self):
        assert_events(new_game("gype"), "line FBSTTSBF", LinedUp(seat=0, faces="FBSTTSBF"))

    @pytest.mark.parametrize("faces", ["FFFBSSTT", "FBST", "FBSTTSBH", "FBSTTSBFF"])
    def test_the_line_is_two_each_of_flame_book_swords_and_tree(self, faces):
        assert refusal(new_game("gype"), f"line {faces}") == "wrong-dice"

    def test_everyone_lines_up_once_before_anyone_moves(self):
        state = new_game("gype").play("line FBSTTSBF")
        assert refusal(state, "b0-b1") == "line-first"
        assert refusal(state.play("line FBSTTSBF"), "line FBSTTSBF") == "lined-up"


class TestRandomDraw:
    START = new_game("gype", random_faces=True)

    def test_every_seat_draws_before_the_first_line(self):
        state = self.START.play("faces BBFHHSTT")
        assert refusal(state, "line BBFHHSTT") == "chance-first"
        assert_events(state, "faces FFFFFFFH", Dealt(seat=1, faces="FFFFFFFH"))

    def test_players_line_up_what_they_got(self):
        state = play(self.START, "faces FFFFFFFH", "faces TTTTTTTT")
        assert len(state.actions()) == 8
        assert refusal(state, "line FBSTTSBF") == "wrong-dice"
        assert state.play("line FFFHFFFF").actions() == ("line TTTTTTTT",)

    def test_a_draw_gives_any_face_but_an_ear(self):
        rng = random.Random(1)
        drawn = "".join(self.START.sample(rng).removeprefix("faces ") for _draw in range(50))
        assert {*drawn} == {*"FBSTH"}

    @pytest.mark.parametrize("faces", ["BBEFHSTT", "TTSHHFBB", "BBF"])
    def test_a_draw_is_eight_sorted_faces_with_no_ear(self, faces):
        assert refusal(self.START, f"faces {faces}") == "bad-faces"


class TestSteps:
    @pytest.mark.parametrize(
        ("face", "squares"),
        [
            ("F", "d5 e5 f5 d4 f4 d3 e3 f3"),
            ("B", "e5 d4 f4 e3"),
            ("S", "d5 f5 d3 f3"),
            ("T", "d5 e5 f5 e3"),
            ("H", "d6 f6 c5 g5 c3 g3 d2 f2"),
            ("E", ""),
        ],
    )
    def test_a_die_moves_by_its_face(self, face, squares):
        assert targets(gype(f"south={face}e4 north=Fb8"), "e4-") == {*squares.split()}

    @pytest.mark.parametrize(
        ("dice", "squares"),
        [
            ("seat=1 south=Fb1 west=Te4 north=Fb8 east=Fi1", "f5 f4 f3 d4"),
            ("seat=2 south=Fb1 west=Fi8 north=Te4 east=Fi1", "d3 e3 f3 e5"),
            ("seat=3 south=Fb1 west=Fi8 north=Fb8 east=Te4", "d5 d4 d3 f4"),
        ],
    )
    def test_forward_is_the_owners_forward(self, dice, squares):
        assert targets(gype(f"players=4 {dice}"), "e4-") == {*squares.split()}

    def test_a_step_rolls_nothing_and_ends_the_turn(self):
        state = gype("south=Fe4 north=Fe6")
        assert_events(state, "e4-e5", Stepped(Die(0, "F"), AT["e4"], AT["e5"]))
        assert state.play("e4-e5") == gype("south=Fe5 north=Fe6 seat=1 turn=2")

    @pytest.mark.parametrize(
        ("action", "code"),
        [
            ("e4-f5", "direction"),
            ("e4-e6", "direction"),
            ("e4-e4", "direction"),
            ("e4-e5", "taken"),
            ("e4-d4", "taken"),
            ("d4-d5", "ear"),
            ("e5-e6", "not-yours"),
            ("c4-c5", "no-die"),
            ("b0-a0", "corner"),
            ("stop", "no-chain"),
            ("pass", "malformed"),
            ("e4-k4", "malformed"),
        ],
    )
    def test_a_refusal_says_why(self, action, code):
        assert refusal(gype("south=Be4,Ed4,Fb0 north=Fe5"), action) == code


class TestRolling:
    def test_a_rolled_die_stays_on_its_square_and_the_turn_ends(self):
        state = gype("south=Ee4 north=Fb8")
        assert_events(state, "roll e4", PickedUp(Die(0, "E"), AT["e4"]))
        rolling = state.play("roll e4")
        assert_events(rolling, "face H", Rolled(Die(0, "E"), AT["e4"], "H"))
        assert rolling.play("face H") == gype("south=He4 north=Fb8 seat=1 turn=2")

    def test_each_face_has_one_chance_in_six(self):
        rolling = gype("south=Ee4 north=Fb8").play("roll e4")
        assert odds(rolling) == {f"face {face}": 1 for face in "FBSTHE"}

    def test_only_your_own_dice_can_be_rolled(self):
        assert refusal(gype("south=Ee4 north=Fb8"), "roll b8") == "not-yours"

    def test_a_face_comes_after_a_roll_and_only_then(self):
        state = gype("south=Fe4 north=Fb8")
        assert refusal(state, "face H") == "not-chance"
        assert refusal(state.play("roll e4"), "e4-e5") == "chance-first"


class TestHops:
    @pytest.mark.parametrize(
        ("face", "squares"),
        [
            ("F", "c6 e6 g6 c4 g4 c2 e2 g2"),
            ("B", "e6 c4 g4 e2"),
            ("S", "c6 g6 c2 g2"),
            ("T", "c6 e6 g6 e2"),
            ("H", ""),
            ("E", ""),
        ],
    )
    def test_a_die_hops_any_colour_in_the_directions_of_its_face(self, face, squares):
        state = gype(f"south={face}e4,Ed5,Ee5,Ef5,Ed4 north=Ef4,Ed3,Ee3,Ef3")
        assert targets(state, "e4x") == {*squares.split()}

    def test_the_die_hopped_over_is_rolled_and_the_moving_die_is_not(self):
        state = gype("south=Be4 north=Fe5")
        assert_events(state, "e4xe6", Hopped(Die(0, "B"), AT["e4"], AT["e6"], over=AT["e5"]))
        after = play(state, "e4xe6", "face E", "stop")
        assert after == gype("south=Be6 north=Ee5 seat=1 turn=2")

    def test_a_hop_needs_a_die_to_cross_and_an_empty_square_beyond(self):
        state = gype("south=Be4 north=Fe5,Fe6")
        assert refusal(state, "e4xg4") == "nothing-to-hop"
        assert refusal(state, "e4xe6") == "taken"


class TestChains:
    def test_the_roll_comes_before_the_next_hop(self):
        assert refusal(gype("south=Be2 north=Fe3,Fe5").play("e2xe4"), "e4xe6") == "chance-first"

    def test_the_player_may_hop_on_in_any_direction_or_stop(self):
        state = play(gype("south=Be2 north=Fe3,Fe5,Ff4"), "e2xe4", "face F")
        assert {*state.actions()} == {"e4xe6", "e4xg4", "e4xe2", "stop"}
        assert_events(state, "stop", Stopped(seat=0))
        assert state.play("stop").to_move == 1

    def test_the_turn_ends_by_itself_when_no_hop_is_left(self):
        # A Tree can't come back along a diagonal.
        assert play(gype("south=Te2 north=Ff3"), "e2xg4", "face F").to_move == 1

    @pytest.mark.parametrize("action", ["e4-d4", "roll e4", "b2-b3", "b2xd2"])
    def test_nothing_else_mixes_with_a_chain(self, action):
        state = play(gype("south=Be2,Bb2 north=Fe3,Fc2"), "e2xe4", "face F")
        assert refusal(state, action) == "in-chain"

    def test_a_chain_may_cross_a_die_again_without_rolling_it_and_end_where_it_began(self):
        after = play(gype("south=Be2 north=Fe3"), "e2xe4", "face H", "e4xe2", "stop")
        assert after == gype("south=Be2 north=He3 seat=1 turn=2")

    def test_a_die_rolled_in_one_turn_is_rolled_again_in_the_next(self):
        state = play(gype("south=Be2,Ee3 north=Bd3"), "e2xe4", "face E", "stop")
        assert state.play("d3xf3").to_move == CHANCE


class TestHats:
    @pytest.mark.parametrize(
        ("leap", "via"),
        [
            ("e4-f6/21", "e5 e6"),
            ("e4-f6/12", "f4 f5"),
            ("e4-d2/21", "e3 e2"),
            ("e4-d2/12", "d4 d3"),
            ("e4-g3/21", "f4 g4"),
            ("e4-g3/12", "e3 f3"),
            ("e4-c5/21", "d4 c4"),
            ("e4-c5/12", "e5 d5"),
        ],
    )
    def test_a_leap_takes_one_of_two_paths(self, leap, via):
        squares = tuple(AT[name] for name in via.split())
        leapt = Leapt(Die(0, "H"), AT["e4"], AT[leap[3:5]], squares)
        assert_events(gype("south=He4 north=Fb8"), leap, leapt)

    @pytest.mark.parametrize(
        ("path", "after"),
        [("21", "south=Hd2,Se3,Ed3 north=Te2,Ed4"), ("12", "south=Hd2,Ee3,Td3 north=Ee2,Sd4")],
    )
    def test_only_the_dice_on_the_path_are_rolled_in_path_order(self, path, after):
        state = gype("south=He4,Ee3,Ed3 north=Ee2,Ed4")
        assert play(state, f"e4-d2/{path}", "face S", "face T") == gype(f"{after} seat=1 turn=2")

    def test_both_paths_are_listed_with_nothing_to_leap_over(self):
        state = gype("south=He4 north=Fb8")
        assert {"e4-f6/21", "e4-f6/12"} <= {*state.actions()}
        assert state.play("e4-f6/21").to_move == 1

    def test_a_hat_never_chains(self):
        assert play(gype("south=He4 north=Fe5,Ff7"), "e4-f6/21", "face F").to_move == 1

    @pytest.mark.parametrize(
        ("action", "code"),
        [
            ("e4xe6", "hat-leaps"),
            ("e4-f6", "hat-leaps"),
            ("e4-d6/21", "taken"),
            ("e4-g6/21", "direction"),
            ("b2-c4/21", "not-a-hat"),
        ],
    )
    def test_a_refused_leap_says_why(self, action, code):
        assert refusal(gype("south=He4,Fb2 north=Fe5,Fd6"), action) == code
