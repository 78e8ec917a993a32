"""Chabyrinthe's cards, set-up, turns and pile. `test_chabyrinthe_cats.py` has the winning."""

import random

import pytest

from parlour import CHANCE, from_position, new_game
from parlour.games.chabyrinthe.events import CatArrived, Dealt, Drew, Pushed, Reached, Turned
from parlour.games.chabyrinthe.grid import grid_of
from tests.games.support import assert_events, odds, play, refusal

CELL, SLOT = grid_of(3).cell_named, grid_of(3).slot_named
BOARD = "NW,EW,EW/NE,SW,NE/ES,NS,EW"
DEAL = "EW,NS,NE,NES,NW,NS,SW,NESW,EW"
TWO_IN_THE_PILE = "gutters=elbow:5,straight:4,tee:1,cross:1"


def kitten(fields="", board=BOARD):
    ring = "strays=top-a:0,bottom-c:1 homes=right-1,left-3"
    return from_position(f"chabyrinthe size=3 board={board} {ring} {fields}")


def cards(rows):
    return tuple(rows.replace("/", ",").split(","))


class TestSetUp:
    def test_the_ring_runs_clockwise_with_no_slot_on_the_diagonals(self):
        assert [slot.name for slot in grid_of(3).slots] == [
            *("top-a", "top-b", "top-c"),
            *("right-1", "right-2", "right-3"),
            *("bottom-c", "bottom-b", "bottom-a"),
            *("left-3", "left-2", "left-1"),
        ]

    def test_chance_deals_before_anyone_plays(self):
        state = new_game("chabyrinthe")
        assert (state.to_move, state.actions(), state.winners) == (CHANCE, (), ())
        assert refusal(state, "draw") == "chance-first"

    def test_the_deal_names_the_cards_then_the_top_and_bottom_cats(self):
        assert_events(
            new_game("chabyrinthe", size=3, cats=[3, 4, 5]),
            f"deal {DEAL} 5,3",
            Dealt(cards(DEAL)),
            CatArrived(cat=2, slot=SLOT["top-a"]),
            CatArrived(cat=0, slot=SLOT["bottom-c"]),
        )

    @pytest.mark.parametrize(
        ("size", "cats", "homes"),
        [
            (3, ["top-a", "bottom-c"], ["right-1", "left-3"]),
            (4, ["top-a", "bottom-d"], ["right-1", "left-4"]),
            (5, ["top-a", "bottom-e"], ["right-1", "left-5"]),
        ],
    )
    def test_cats_and_homes_start_by_the_corners_and_seat_0_begins(self, size, cats, homes):
        start = new_game("chabyrinthe", size=size)
        state = start.play(start.sample(random.Random(1)))
        slots = state.grid.slots
        assert [slots[stray.slot].name for stray in state.strays] == cats
        assert [slots[home].name for home in state.homes] == homes
        assert state.to_move == 0

    def test_the_corner_cards_are_elbows_lying_any_way(self):
        start, rng = new_game("chabyrinthe", size=3), random.Random(1)
        boards = [start.play(start.sample(rng)).board for _deal in range(100)]
        for corner in ("c1", "a3"):
            assert {board[CELL[corner]] for board in boards} == {"NE", "ES", "SW", "NW"}

    @pytest.mark.parametrize(
        ("action", "code"),
        [
            ("deal EW,NS,NE 3,5", "deal-size"),
            ("deal EW,NS,NS,NES,NW,NS,SW,NESW,EW 3,5", "deal-corners"),
            ("deal EW,NS,NE,NES,NW,NS,NS,NESW,EW 3,5", "deal-corners"),
            ("deal EW,NS,NE,NESW,NESW,NS,SW,NESW,EW 3,5", "deal-deck"),
            ("deal NS,NS,NE,NS,NW,NS,NW,NESW,EW 3,5", "deal-connected"),
            (f"deal {DEAL} 3", "deal-cats"),
            (f"deal {DEAL} 3,9", "no-cat"),
            (f"deal {DEAL} 5,5", "no-cat"),
        ],
    )
    def test_a_deal_must_follow_the_set_up(self, action, code):
        assert refusal(new_game("chabyrinthe", size=3, cats=[3, 4, 5]), action) == code


class TestRotating:
    @pytest.mark.parametrize(
        ("card", "quarter", "half", "three_quarters"),
        [
            ("NE", "ES", "SW", "NW"),
            ("NS", "EW", "NS", "EW"),
            ("NES", "ESW", "NSW", "NEW"),
            ("NE-SW", "NW-ES", "NE-SW", "NW-ES"),
            ("NS-EW", "NS-EW", "NS-EW", "NS-EW"),
            ("NESW", "NESW", "NESW", "NESW"),
        ],
    )
    def test_a_card_turns_clockwise(self, card, quarter, half, three_quarters):
        state = kitten(board=BOARD.replace("SW", card))
        turned = [state.play(f"turn b2 {angle}").board[CELL["b2"]] for angle in (90, 180, 270)]
        assert turned == [quarter, half, three_quarters]

    def test_a_rotation_is_told(self):
        assert_events(kitten("seat=1"), "turn c2 270", Turned(seat=1, cell=CELL["c2"], angle=270))

    def test_every_angle_is_listed_for_every_cell_even_a_cross(self):
        turns = {f"turn {cell} {angle}" for cell in CELL for angle in (90, 180, 270)}
        assert {*kitten(board=BOARD.replace("SW", "NESW")).actions()} == {*turns, "draw"}

    def test_the_same_card_may_be_rotated_twice(self):
        assert play(kitten(), "turn b2 90", "turn b2 270").board == cards(BOARD)

    def test_only_cards_on_the_board_rotate(self):
        assert refusal(kitten(), "turn d1 90") == "no-cell"


class TestPushing:
    @pytest.mark.parametrize(
        ("slot", "after", "ejected"),
        [
            ("left-2", "NW,EW,EW/NESW,NE,SW/ES,NS,EW", "NE"),
            ("right-2", "NW,EW,EW/SW,NE,NESW/ES,NS,EW", "NE"),
            ("top-b", "NW,NESW,EW/NE,EW,NE/ES,SW,EW", "NS"),
            ("bottom-b", "NW,SW,EW/NE,NS,NE/ES,NESW,EW", "EW"),
        ],
    )
    def test_the_line_moves_along_by_one(self, slot, after, ejected):
        state, action = kitten("hand=cross"), f"push {slot} NESW"
        assert state.play(action).board == cards(after)
        assert_events(state, action, Pushed(0, SLOT[slot], "NESW", ejected))

    @pytest.mark.parametrize("slot", ["top-a", "left-3"])
    def test_a_cat_or_home_neither_bars_a_push_nor_moves_with_it(self, slot):
        state = kitten("hand=straight")
        after = state.play(f"push {slot} EW")
        assert (after.strays, after.homes) == (state.strays, state.homes)

    def test_every_slot_is_listed_with_each_distinct_orientation(self):
        pushes = [f"push {slot} {card}" for slot in SLOT for card in ("NE-SW", "NW-ES")]
        assert sorted(kitten("hand=bends").actions()) == sorted(pushes)

    def test_chance_says_which_card_was_drawn(self):
        assert_events(kitten(), "draw", Reached(seat=0))
        drawing = kitten().play("draw")
        assert refusal(drawing, "push top-b NE") == "chance-first"
        assert_events(drawing, "card tee", Drew(seat=0, shape="tee"))

    @pytest.mark.parametrize(
        ("action", "code"),
        [
            ("turn b2 90", "must-push"),
            ("draw", "must-push"),
            ("push top-b NS", "wrong-card"),
            ("push top-d NE", "no-slot"),
            ("card cross", "not-chance"),
        ],
    )
    def test_the_drawn_card_must_be_pushed(self, action, code):
        assert refusal(kitten("hand=elbow"), action) == code

    def test_a_push_needs_a_drawn_card(self):
        assert refusal(kitten(), "push top-b NE") == "no-hand"


class TestTurns:
    ROTATE = ("turn b2 90",)
    PUSH = ("draw", "card cross", "push left-2 NESW")

    @pytest.mark.parametrize(
        ("first", "second"), [(ROTATE, ROTATE), (ROTATE, PUSH), (PUSH, ROTATE)]
    )
    def test_a_turn_is_two_actions_in_either_order(self, first, second):
        halfway = play(kitten(), *first)
        assert (halfway.to_move, halfway.turn) == (0, 1)
        after = play(halfway, *second)
        assert (after.to_move, after.turn) == (1, 2)

    def test_one_action_must_be_a_rotation(self):
        assert refusal(play(kitten(), *self.PUSH), "draw") == "one-push"

    def test_later_editions_allow_two_pushes(self):
        assert play(kitten("two_pushes=1"), *self.PUSH, *self.PUSH).to_move == 1

    def test_the_next_player_may_push_again(self):
        assert "draw" in play(kitten(), *self.ROTATE, *self.PUSH).actions()

    @pytest.mark.parametrize(("players", "seat", "following"), [(1, 0, 0), (3, 1, 2), (4, 3, 0)])
    def test_play_goes_round_the_table(self, players, seat, following):
        after = kitten(f"players={players} seat={seat} done=push").play("turn b2 90")
        assert (after.to_move, after.turn) == (following, 2)

    @pytest.mark.parametrize("text", ["", "pass", "turn b2 45", "push top-b EN", "draw 2", "cat 0"])
    def test_other_text_is_malformed(self, text):
        assert refusal(kitten(), text) == "malformed"


class TestThePile:
    def test_every_unseen_card_is_as_likely_as_another(self):
        assert odds(kitten().play("draw")) == {
            "card elbow": 3,
            "card straight": 2,
            "card tee": 4,
            "card bends": 3,
            "card bridge": 3,
            "card cross": 2,
        }

    def test_the_card_at_the_far_end_goes_under_the_pile(self):
        after = kitten("ejected=tee hand=cross").play("push left-2 NESW")
        assert after.ejected == ("tee", "elbow")

    def test_unseen_cards_come_before_ejected_ones(self):
        drawing = kitten(f"{TWO_IN_THE_PILE} ejected=tee").play("draw")
        assert odds(drawing) == {"card cross": 1}
        assert refusal(drawing, "card tee") == "not-on-top"
        assert drawing.play("card cross").ejected == ("tee",)

    def test_ejected_cards_come_back_oldest_first(self):
        drawing = kitten(f"{TWO_IN_THE_PILE} ejected=cross,tee").play("draw")
        assert odds(drawing) == {"card cross": 1}
        assert refusal(drawing, "card tee") == "not-on-top"
        assert play(drawing, "card cross", "push left-2 NESW").ejected == ("tee", "elbow")

    def test_a_certain_card_is_still_a_chance_step(self):
        assert kitten(f"{TWO_IN_THE_PILE} ejected=cross,tee").play("draw").to_move == CHANCE
