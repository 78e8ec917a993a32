"""Chabyrinthe: paths, winning cats, moving homes, chains and the end."""

import pytest

from parlour import CHANCE, from_position
from parlour.games.chabyrinthe.events import CatArrived, CatWon, HomeMoved, Turned
from parlour.games.chabyrinthe.grid import Crossing, grid_of
from tests.games.support import assert_events, odds, play, refusal

GRID = grid_of(3)
CELL, SLOT = GRID.cell_named, GRID.slot_named

NEARLY = "NW,EW,EW/NE,NE,NE/ES,NS,EW"
WIN = "turn a1 90"
"""On `NEARLY`, this opens the top row from the cat at top-a to the home at right-1."""


def kitten(board, fields="", strays="top-a:0,bottom-c:1", homes="right-1,left-3"):
    """A cat is its place in the sorted `cats` option: by default 0 and 1 are both worth 3."""
    return from_position(f"chabyrinthe size=3 board={board} strays={strays} homes={homes} {fields}")


def names(slots):
    return [GRID.slots[slot].name for slot in slots]


def wins(state, action):
    """List where each cat that the action wins stood, and where its home did."""
    _after, events = state.step(action)
    return [names((event.slot, event.home)) for event in events if isinstance(event, CatWon)]


class TestPaths:
    def test_a_gutter_from_a_cat_to_a_home_wins_the_cat(self):
        path = (
            Crossing(CELL["a1"], "N", "E"),
            Crossing(CELL["b1"], "W", "E"),
            Crossing(CELL["c1"], "W", "E"),
        )
        assert_events(
            kitten(NEARLY),
            WIN,
            Turned(seat=0, cell=CELL["a1"], angle=90),
            CatWon(seat=0, cat=0, slot=SLOT["top-a"], home=SLOT["right-1"], path=path),
            HomeMoved(home=0, origin=SLOT["right-1"], slot=SLOT["right-2"]),
        )

    def test_the_cat_scores_for_the_player_whose_turn_it_is(self):
        assert kitten(NEARLY, "cats=5,7,9 seat=1").play(WIN).scores == (0, 5)

    def test_a_push_wins_too(self):
        state = kitten("EW,EW,NS/NE,NE,NE/ES,NS,EW", "hand=elbow")
        assert wins(state, "push left-1 NE") == [["top-a", "right-1"]]

    @pytest.mark.parametrize("card", ["EW", "NEW", "ESW", "NS-EW", "NESW"])
    def test_a_path_crosses_a_card_that_joins_its_sides(self, card):
        state = kitten(f"NW,{card},EW/NE,NE,NE/ES,NS,EW")
        assert wins(state, WIN) == [["top-a", "right-1"]]

    @pytest.mark.parametrize("card", ["NS", "NES", "NSW", "NE-SW", "NW-ES"])
    def test_a_path_stops_at_a_card_that_does_not(self, card):
        assert wins(kitten(f"NW,{card},EW/NE,NE,NE/ES,NS,EW"), WIN) == []

    @pytest.mark.parametrize(("card", "won"), [("NESW", 1), ("NS-EW", 0)])
    def test_a_path_can_turn_on_a_cross_but_not_on_a_bridge(self, card, won):
        state = kitten(f"{card},NS,EW/NE,NE,NE/ES,NS,EW")
        assert len(wins(state, "turn b1 90")) == won

    def test_a_path_may_use_both_gutters_of_one_card(self):
        state = kitten("NW,NS-EW,SW/NE,NE,NW/ES,NS,EW", homes="top-b,left-3")
        assert wins(state, WIN) == [["top-a", "top-b"]]

    @pytest.mark.parametrize("strays", ["top-a:0,bottom-c:1", "top-a:0,top-c:1"])
    def test_a_path_runs_neither_along_the_ring_nor_through_a_cat(self, strays):
        assert wins(kitten("NW,EW,NW/NE,NE,NE/ES,NS,EW", strays=strays), WIN) == []

    def test_a_cat_that_reaches_both_homes_uses_the_first_clockwise_from_itself(self):
        state = kitten(
            "NW,NS,NS/NE,NE,NE/EW,NEW,EW", strays="top-a:0,bottom-b:1", homes="right-3,left-3"
        )
        assert wins(state, "turn b3 180") == [["bottom-b", "left-3"]]


class TestAfterAWin:
    def test_the_home_moves_on_and_a_new_cat_follows_the_won_one(self):
        after = kitten(NEARLY).play(WIN)
        assert names(after.homes) == ["right-2", "left-3"]
        assert names(after.arriving) == ["top-b"]

    def test_the_home_skips_cats_and_the_other_home(self):
        state = kitten(NEARLY, strays="top-a:0,right-3:1", homes="right-1,right-2")
        assert names(state.play(WIN).homes) == ["bottom-c", "right-2"]

    def test_the_new_cat_skips_cats_and_homes(self):
        state = kitten(NEARLY, strays="top-a:0,top-b:1", homes="right-1,top-c")
        # The home has left right-1 by the time that the cat is placed.
        assert names(state.play(WIN).arriving) == ["right-1"]

    def test_the_home_goes_round_the_ring_and_may_take_the_won_cats_slot(self):
        state = kitten("NE,EW,EW/NE,NE,NE/ES,NS,EW", homes="left-1,left-3")
        assert names(state.play("turn a1 270").homes) == ["top-a", "left-3"]

    def test_the_new_cat_is_any_that_is_left_in_the_pile(self):
        arriving = kitten(NEARLY).play(WIN)
        assert odds(arriving) == {"cat 3": 3, "cat 4": 5, "cat 5": 5}
        assert refusal(arriving, "cat 9") == "no-cat"
        assert refusal(arriving, "turn b2 90") == "chance-first"

    def test_no_cat_comes_when_the_pile_is_used_up(self):
        after = kitten(NEARLY, "cats=3,4").play(WIN)
        assert (after.to_move, after.arriving) == (0, ())
        assert names(after.homes) == ["right-2", "left-3"]

    @pytest.mark.parametrize(("done", "mover"), [("", 0), ("push", 1)])
    def test_a_win_neither_ends_a_turn_nor_adds_to_it(self, done, mover):
        assert play(kitten(NEARLY, f"done={done}"), WIN, "cat 4").to_move == mover


class TestDoubleWins:
    BOARD = "NE,NEW,NS/NE,NE,NE/ES,NS,EW"
    STRAYS = "top-a:0,top-b:1"

    def test_both_cats_are_won_at_once_and_their_home_moves_twice(self):
        state = kitten(self.BOARD, strays=self.STRAYS)
        assert wins(state, "turn c1 90") == [["top-a", "right-1"], ["top-b", "right-1"]]
        after = state.play("turn c1 90")
        assert after.scores == (6, 0)
        assert names(after.homes) == ["right-3", "left-3"]

    def test_new_cats_are_turned_up_in_the_order_they_were_placed(self):
        state = kitten(self.BOARD, "cats=1,2,3,4", strays=self.STRAYS).play("turn c1 90")
        assert_events(state, "cat 4", CatArrived(cat=3, slot=SLOT["top-b"]))
        assert_events(state.play("cat 4"), "cat 3", CatArrived(cat=2, slot=SLOT["top-c"]))

    def test_the_last_cat_of_the_pile_follows_the_first_of_the_two(self):
        state = kitten(self.BOARD, "cats=3,4,5", strays=self.STRAYS)
        assert names(state.play("turn c1 90").arriving) == ["top-b"]

    def test_homes_and_new_cats_take_turns_and_a_face_down_cat_holds_its_slot(self):
        state = kitten(
            "EW,NW,NE/NE,NS,NE/ES,NS,EW", "hand=elbow", "top-a:0,top-c:1", homes="top-b,left-1"
        )
        assert wins(state, "push right-1 NW") == [["top-a", "left-1"], ["top-c", "top-b"]]
        after = state.play("push right-1 NW")
        assert names(after.homes) == ["right-1", "top-a"]
        assert names(after.arriving) == ["top-c", "right-2"]


class TestChains:
    BRIDGED = "NW,NS-EW,EW/NE,NE,EW/ES,NS,EW"

    def test_a_new_cat_with_a_way_home_is_won_too(self):
        assert wins(kitten(self.BRIDGED).play(WIN), "cat 5") == [["top-b", "right-2"]]

    def test_the_chain_belongs_to_the_same_player_even_after_their_second_action(self):
        state = play(kitten(self.BRIDGED, "done=turn"), WIN, "cat 5")
        assert (state.scores, state.seat, state.to_move) == ((8, 0), 0, CHANCE)
        assert state.play("cat 4").to_move == 1

    def test_a_moved_home_wins_a_waiting_cat_even_if_no_new_cat_came(self):
        state = kitten("NW,EW,EW/EW,EW,EW/ES,NE,NE", "cats=3,4", strays="top-a:0,left-2:1")
        assert wins(state, WIN) == [["top-a", "right-1"], ["left-2", "right-2"]]

    def test_all_new_cats_are_turned_up_before_the_next_check(self):
        state = kitten("NE,NESW,NS/NE,NS,NE/ES,NE,EW", strays="top-a:0,top-b:1").play("turn c1 90")
        assert wins(state, "cat 4") == []
        assert wins(state.play("cat 4"), "cat 5") == [["top-b", "right-3"]]


class TestTheEnd:
    def test_the_last_cat_ends_the_game_in_the_middle_of_a_turn(self):
        after = kitten(NEARLY, "cats=3,4 won=1/", strays="top-a:0").play(WIN)
        assert (after.to_move, after.actions()) == (None, ())
        assert refusal(after, "turn b2 90") == "game-over"

    @pytest.mark.parametrize(
        ("fields", "scores", "winners"),
        [
            ("cats=1,2,9 won=1/2", (3, 9), (1,)),
            ("cats=2,3,4 won=1/2", (5, 4), (0,)),
            ("cats=2,3,5 won=1/2", (5, 5), (0, 1)),
            ("cats=2,3,5 won=1,2 players=1", (10,), (0,)),
        ],
    )
    def test_most_points_wins_and_equal_points_share(self, fields, scores, winners):
        state = kitten(NEARLY, fields, strays="top-a:0")
        assert state.winners == ()
        after = state.play(WIN)
        assert (after.scores, after.winners) == (scores, winners)

    @pytest.mark.parametrize("done", ["", "turn"])
    def test_a_solo_game_counts_the_turn_that_was_begun_and_no_more(self, done):
        state = kitten(NEARLY, f"players=1 cats=3,4 won=1 turn=7 done={done}", strays="top-a:0")
        assert state.play(WIN).turn == 7

    def test_ten_rounds_without_a_cat_is_a_stall_until_one_is_won(self):
        assert not kitten(NEARLY, "last_win=5 turn=25").stalled
        stalled = kitten(NEARLY, "last_win=5 turn=26")
        assert stalled.stalled
        assert not stalled.play(WIN).stalled
