"""Table Gype: where a die may land, the Chaos rule, winning, and the blocked-row count."""

import pytest

from parlour import from_position
from parlour.games.gype.dice import Die
from parlour.games.gype.events import Blocked, Stepped
from parlour.games.gype.grid import SQUARE_NAMED as AT
from tests.games.support import assert_events, play, refusal

SEVEN_ARRIVED = "Eb9,Ec9,Ed9,Ee9,Ef9,Eg9,Eh9"
"""All of south's goal row but i9."""


def gype(fields):
    return from_position(f"gype {fields}")


class TestTheStartingRow:
    def test_a_die_moves_within_it_by_its_face(self):
        state = gype("south=Bc0,Sd0 north=Fb8")
        assert {"c0-b0", "c0xe0"} <= {*state.actions()}
        assert refusal(state, "d0-e0") == "direction"

    @pytest.mark.parametrize("action", ["c1-c0", "c2xc0", "f2-g0/21"])
    def test_a_die_that_has_left_cannot_come_back(self, action):
        assert refusal(gype("south=Bc1,Bc2,Hf2 north=Fb8"), action) == "left-home"

    def test_not_even_in_the_same_chain(self):
        state = play(gype("south=Bc0 north=Fc1,Fc3"), "c0xc2", "face F")
        assert refusal(state, "c2xc0") == "left-home"


class TestTheSideRows:
    @pytest.mark.parametrize("action", ["b4-a4", "c4xa4", "h4-j5/21"])
    def test_no_die_lands_there_even_if_nobody_sits_there(self, action):
        assert refusal(gype("south=Bb4,Bc4,Hh4 north=Fb8"), action) == "side-row"

    def test_nor_in_the_middle_of_a_chain(self):
        state = play(gype("south=Bc2 north=Fc3,Fb4"), "c2xc4", "face F")
        assert refusal(state, "c4xa4") == "side-row"

    @pytest.mark.parametrize("action", ["e1-e0", "e8-e9"])
    def test_wests_side_rows_are_the_ranks(self, action):
        state = gype("players=3 seat=1 south=Fc4 west=Be1,Be8 north=Fc6")
        assert refusal(state, action) == "side-row"


class TestTheGoalRow:
    @pytest.mark.parametrize("action", ["c9-c8", "c9-b9", "c9xe9", "g9-f7/21"])
    def test_an_arrived_die_never_moves_again(self, action):
        assert refusal(gype("south=Bc9,Ed9,Hg9 north=Fb4"), action) == "arrived"

    def test_an_arrived_die_can_be_rolled(self):
        assert gype("south=Fc9 north=Fb4").actions() == ("roll c9",)

    def test_an_arrived_die_can_be_hopped_over_and_is_rolled(self):
        after = play(gype("seat=1 south=Fc9 north=Bb9"), "b9xd9", "face E")
        assert after.board[AT["c9"]] == Die(0, "E")

    def test_a_chain_may_go_on_along_the_row_or_out_of_it(self):
        state = play(gype("south=Bc7,Ed9 north=Fc8"), "c7xc9", "face F")
        assert {*state.actions()} == {"c9xe9", "c9xc7", "stop"}

    def test_a_die_in_mid_chain_scores_where_it_stands(self):
        state = play(gype("south=Bc7 north=Fc8,Ee0,Ef0"), "c7xc9", "face F")
        assert state.scores == (1, 2)
        assert state.play("c9xc7").scores == (0, 2)


class TestChaos:
    @pytest.mark.parametrize("action", ["c4-c5", "c3xc5", "g3-h5/21", "e7-e6"])
    def test_no_die_lands_beyond_the_midline_while_one_is_at_home(self, action):
        dice = "south=Eb0,Bc4,Bc3,Hg3,Be7 north=Fb8"
        assert refusal(gype(f"chaos=1 {dice}"), action) == "midline"
        assert action in gype(dice).actions()

    def test_the_fourth_row_is_still_open(self):
        assert "c3-c4" in gype("chaos=1 south=Eb0,Bc3 north=Fb8").actions()

    def test_only_your_own_dice_hold_you_back(self):
        assert "c4-c5" in gype("chaos=1 south=Bc4 north=Fb0,Fb9").actions()

    def test_it_holds_in_the_middle_of_a_chain(self):
        state = play(gype("chaos=1 south=Eb0,Bc2 north=Fc3,Fc5"), "c2xc4", "face F")
        assert refusal(state, "c4xc6") == "midline"

    def test_the_last_die_to_leave_may_cross_in_the_same_chain(self):
        state = gype("chaos=1 south=Bc0 north=Fc1,Fc3,Fc5")
        assert "c4xc6" in play(state, "c0xc2", "face F", "c2xc4", "face F").actions()

    @pytest.mark.parametrize(
        ("dice", "allowed", "refused"),
        [
            ("seat=1 west=Ea1,Bd4,Be6 north=Fb8 east=Fi1", "d4-e4", "e6-f6"),
            ("seat=2 west=Fi8 north=Eb9,Bc6,Be5 east=Fi1", "c6-c5", "e5-e4"),
            ("seat=3 west=Fi8 north=Fb8 east=Ej1,Bg4,Bf6", "g4-f4", "f6-e6"),
        ],
    )
    def test_each_side_has_its_own_midline(self, dice, allowed, refused):
        state = gype(f"players=4 chaos=1 south=Fb1 {dice}")
        assert allowed in state.actions()
        assert refusal(state, refused) == "midline"


class TestWinning:
    def test_the_eighth_die_to_arrive_ends_the_game(self):
        after = gype(f"south={SEVEN_ARRIVED},Bi8 north=Fb4").play("i8-i9")
        assert (after.scores, after.winners) == ((8, 0), (0,))
        assert (after.to_move, after.actions()) == (None, ())
        assert refusal(after, "roll b4") == "game-over"

    def test_the_turn_must_end_there(self):
        state = play(gype(f"south={SEVEN_ARRIVED},Bi7 north=Fi8"), "i7xi9", "face F")
        assert (state.scores, state.winners) == ((8, 0), ())
        assert state.play("stop").winners == (0,)
        assert play(state, "i9xi7", "stop").winners == ()

    def test_a_winning_leap_rolls_its_dice_first(self):
        state = gype(f"south={SEVEN_ARRIVED},Hh7 north=Fb4").play("h7-i9/21")
        assert state.winners == ()
        assert state.play("face F").winners == (0,)


class TestTheBlockedRow:
    SQUATTED = f"south={SEVEN_ARRIVED},Bc4 north=Bi9,Bg4"

    def test_the_published_game_has_no_count(self):
        after = gype(self.SQUATTED).play("c4-c5")
        assert (after.blocked, after.winners) == ((0, 0), ())

    def test_the_count_goes_up_at_the_end_of_your_own_turns_only(self):
        state = gype(f"block_limit=3 {self.SQUATTED}").play("c4-c5")
        assert state.blocked == (1, 0)
        assert state.play("g4-g3").blocked == (1, 0)
        assert play(state, "g4-g3", "roll c5", "face E").blocked == (2, 0)

    def test_a_chain_counts_once(self):
        state = gype(f"block_limit=3 south={SEVEN_ARRIVED},Bc4 north=Bi9,Bc5")
        assert play(state, "c4xc6", "face F", "c6xc4").blocked == (0, 0)
        assert play(state, "c4xc6", "face F", "c6xc4", "stop").blocked == (1, 0)

    def test_the_countdown_is_told(self):
        assert_events(
            gype(f"block_limit=10 blocked=2,0 {self.SQUATTED}"),
            "c4-c5",
            Stepped(Die(0, "B"), AT["c4"], AT["c5"]),
            Blocked(seat=0, turns_left=7),
        )

    def test_reaching_the_limit_wins(self):
        state = gype(f"block_limit=2 {self.SQUATTED}").play("c4-c5")
        assert state.winners == ()
        after = play(state, "g4-g3", "c5-c6")
        assert (after.scores, after.winners) == ((7, 0), (0,))

    def test_the_count_goes_back_to_0_when_a_square_is_free(self):
        state = gype(f"block_limit=3 blocked=2,0 seat=1 {self.SQUATTED}").play("i9-i8")
        assert state.blocked == (2, 0)
        after = state.play("c4-c5")
        assert (after.blocked, after.winners) == ((0, 0), ())

    def test_it_starts_afresh_when_the_row_fills_again(self):
        dice = "south=Eb9,Ec9,Ed9,Ee9,Ef9,Eg9,Bi7 north=Eh9,Fi9"
        state = gype(f"block_limit=3 blocked=2,0 seat=1 {dice}")
        assert play(state, "i9-h8", "i7-i8", "h8-h7", "i8-i9").blocked == (1, 0)

    def test_a_row_with_none_of_your_dice_does_not_count(self):
        state = gype(f"block_limit=1 south=Bc4 north={SEVEN_ARRIVED},Ei9")
        after = state.play("c4-c5")
        assert (after.blocked, after.winners) == ((0, 0), ())

    def test_one_die_of_yours_is_enough(self):
        state = gype(f"block_limit=1 south=Bi8 north={SEVEN_ARRIVED}")
        assert state.play("i8-i9").winners == (0,)

    def test_a_blocked_row_is_a_stall_even_without_the_rule(self):
        assert gype(self.SQUATTED).stalled
        assert not gype(f"seat=1 {self.SQUATTED}").play("i9-i8").stalled
        assert not gype(f"south=Bc4 north={SEVEN_ARRIVED},Ei9").stalled
