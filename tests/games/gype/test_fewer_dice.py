"""Table Gype with fewer than 8 dice: the rule, the steps of a head start, and the table."""

from itertools import product
from random import Random

import pytest

from parlour import BadOption, bot, from_position, new_game, record
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.head_starts import HEAD_STARTS
from parlour.games.gype.learn import coach
from parlour.games.gype.view.controls import Controls
from parlour.match import Match, places
from tests.games.support import play, refusal


def gype(fields):
    return from_position(f"gype {fields}")


class TestTheRule:
    def test_a_seat_has_the_first_of_the_usual_faces(self):
        state = new_game("gype", players=4, dice=[2, 3, 5, 7])
        assert state.hands == ("BF", "BFS", "BFFST", "BBFFSST")
        assert state.actions() == ("line BF", "line FB")
        assert refusal(state, "line FBSTTSBF") == "wrong-dice"

    def test_an_odd_row_leans_to_its_owners_left(self):
        state = new_game("gype", players=4, dice=[3, 3, 3, 2])
        assert play(state, *["line FBS"] * 3, "line FB").position() == (
            "gype players=4 dice=3,3,3,2 south=Fd0,Be0,Sf0 west=Sa4,Ba5,Fa6 north=Se9,Bf9,Fg9"
            " east=Fj4,Bj5 seat=0 turn=1"
        )

    def test_random_draw_gives_a_face_for_each_die(self):
        state = new_game("gype", dice=[2, 5], random_faces=True)
        assert refusal(state, "faces BFHST") == "bad-faces"
        assert len(state.play("faces HH").sample(Random(1))) == len("faces BFHST")

    def test_a_seat_wins_with_all_of_its_own_dice(self):
        dice = "south=Eb9,Bi8 north=Eb0,Ec0,Ed0,Fb4"
        assert gype(f"dice=2,4 {dice}").play("i8-i9").winners == (0,)
        assert gype(f"dice=3,4 {dice}").play("i8-i9").winners == ()

    def test_a_blocked_row_is_still_eight_squares(self):
        state = "dice=2,8 block_limit=3 south=Eb9,Bc4 north=Ec9,Ed9,Ee9,Ef9,Eg9,Eh9"
        assert gype(state).play("c4-c5").blocked == (0, 0)
        assert gype(f"{state},Ei9").play("c4-c5").blocked == (1, 0)

    def test_whoever_has_fewer_dice_to_go_stands_higher(self):
        state = gype("dice=2,4 south=Eb9,Bc1 north=Eb0,Ec0,Fb1,Fe1")
        assert (state.scores, [*places(state)]) == ((1, 2), [1, 2])

    @pytest.mark.parametrize(
        ("dice", "named"), [([1, 8], "1"), ([8, 9], "9"), ([4], "4"), (4, "4"), ([4, "x"], "x")]
    )
    def test_a_bad_value_is_named(self, dice, named):
        with pytest.raises(BadOption, match=f"“dice”.* not “{named}”"):
            new_game("gype", dice=dice)

    def test_eight_each_is_stored_as_the_ordinary_game(self):
        state = new_game("gype", players=3, dice=[8, 8, 8])
        assert state == new_game("gype", players=3)
        assert "dice" not in record.dumps(Match(state))

    def test_a_rematch_moves_the_dice_with_their_players(self):
        state = new_game("gype", players=3, dice=[5, 8, 7], chaos=True)
        assert state.reseated() == new_game("gype", players=3, dice=[8, 7, 5], chaos=True)


class TestTheSteps:
    @pytest.mark.parametrize(
        ("even", "expected"),
        [(8, [(8, 8), (5, 6), (6, 8), (5, 8)]), (4, [(4, 4), (3, 4), (2, 4), (2, 5)])],
    )
    def test_in_a_whole_game_and_a_short_one(self, even, expected):
        chosen = (HEAD_STARTS.options({"dice": [even] * 2}, [step, 0]) for step in range(4))
        assert [new_game("gype", **it).options.dice for it in chosen] == expected

    @pytest.mark.parametrize("game", [{}, {"dice": [4, 4, 4]}])
    def test_they_can_be_read_back_and_taken_away(self, game):
        even = {"players": 3, "chaos": True} | game
        for steps in product(range(4), repeat=3):
            chosen = HEAD_STARTS.options(even, steps)
            over_the_least = tuple(step - min(steps) for step in steps)
            assert HEAD_STARTS.steps(new_game("gype", **chosen)) == over_the_least
            assert HEAD_STARTS.without(chosen) == even

    def test_any_dice_have_a_nearest_step_and_can_be_given_any_other(self):
        for dice, step in product(product(range(2, 9), repeat=2), range(4)):
            assert {*HEAD_STARTS.steps(new_game("gype", dice=dice))} <= {*range(4)}
            chosen = HEAD_STARTS.options({"dice": dice}, [0, step])
            assert HEAD_STARTS.steps(new_game("gype", **chosen)) == (0, step)

    def test_only_a_seat_that_is_helped_is_told_so(self):
        state = new_game("gype", dice=[6, 8])
        assert [HEAD_STARTS.words(state, seat) for seat in (0, 1)] == ["2 dice fewer", ""]
        assert not HEAD_STARTS.words(new_game("gype", dice=[4, 4]), 0)

    @pytest.mark.parametrize(("last", "lopsided"), [("Fb2", False), ("Fb7", True)])
    def test_a_loss_by_most_of_a_dies_way_is_lopsided(self, last, lopsided):
        state = gype(f"dice=2,2 south=Eb9,Ec9 north=Eb0,{last} winner=0")
        assert HEAD_STARTS.lopsided(state) == lopsided


class TestAtTheTable:
    def test_a_short_row_is_lined_up_where_it_will_stand(self):
        controls = Controls(new_game("gype", dice=[3, 8]))
        assert [NAME_OF[square] for square in controls.line] == ["d0", "e0", "f0"]
        controls.tap("d0")
        controls.tap("f0")
        assert controls.tap("confirm").actions == ("line SFB",)

    @pytest.mark.parametrize("level", [1, 2, 3, 4])
    def test_the_computer_takes_a_win(self, level):
        state = gype("dice=3,8 south=Bb9,Bc9,Fi8 north=Ec2")
        assert bot("gype", level).choose(state) in ("i8-i9", "i8-h9")

    @pytest.mark.parametrize("level", [1, 2, 3, 4])
    def test_the_computer_makes_way_for_a_short_seat(self, level):
        state = gype("dice=8,3 south=Bb0,Bc0,Bd0,Be0,Bf0,Bg0,He3 north=Bh0,Bi0,Fb2")
        assert bot("gype", level).choose(state)[1:5:3] == "01"

    def test_the_coach_counts_only_the_dice_that_a_seat_has(self):
        state = gype("dice=2,8 south=Bb9,Bi8 north=Ec2")
        assert coach.turns_to_go(state) == pytest.approx(1, abs=0.1)
        assert coach.cost(state, "i8-i9") == (0, ("i8-i9",))
        assert coach.cost(state, "i8-i7")[0] > coach.worth_a_word(state)
