"""Head starts and teams: the rules, the steps, the bots and the words."""

from itertools import product

import pytest

import parlour
from parlour import BadPosition, from_position, new_game, record
from parlour.exchange import links
from parlour.games.chabyrinthe.ai.judge import Judge
from parlour.games.chabyrinthe.ai.packed import worth
from parlour.games.chabyrinthe.ai.search import Search
from parlour.games.chabyrinthe.head_starts import HEAD_STARTS
from parlour.games.chabyrinthe.learn import coach
from parlour.games.chabyrinthe.view import tray, words
from parlour.games.chabyrinthe.view.controls import Controls
from parlour.games.registry import read_options
from parlour.match import Match, places, usual_seats
from parlour.ui.markup import to_html
from parlour.ui.table import Scene
from tests.games.support import play, refusal

BOARD = "size=3 board=NS,ES,EW/NE,SW,NS-EW/NE-SW,ESW,NS homes=right-1,left-3"
IDLE, WIN = "turn c3 180", "turn b2 90"
PUSH = ("draw", "card cross", "push right-3 NESW")
SCENE = Scene(usual_seats(2))


def nearly_home(fields):
    return from_position(f"chabyrinthe {BOARD} strays=top-a:0,bottom-c:10 {fields}")


def last_cat(fields):
    """The second seat has a cat of 9, and one rotation wins the last, of 5."""
    return from_position(f"chabyrinthe {BOARD} strays=top-a:0 cats=5,9 won=/1 {fields}")


class TestRules:
    @pytest.mark.parametrize("count", [1, 2, 3, 4])
    def test_a_turn_has_exactly_its_seats_actions(self, count):
        state = play(nearly_home(f"turn_actions={count},1"), *[IDLE] * (count - 1))
        assert state.to_move == 0
        assert play(state, IDLE).to_move == 1
        assert play(state, IDLE, IDLE).to_move == 0

    def test_a_turn_of_one_action_may_be_a_push(self):
        assert play(nearly_home("turn_actions=1,2"), *PUSH).to_move == 1

    def test_a_long_turn_has_one_push_at_most(self):
        assert refusal(play(nearly_home("turn_actions=4,2"), *PUSH, IDLE), "draw") == "one-push"

    def test_with_two_pushes_any_number_may_be(self):
        assert "draw" in nearly_home("turn_actions=4,2 two_pushes=1 done=push,push,push").actions()

    def test_a_position_has_no_more_actions_done_than_its_seat_has(self):
        with pytest.raises(BadPosition, match="done"):
            nearly_home("turn_actions=3,1 seat=1 done=turn")

    def test_a_bonus_counts_for_every_cat_of_its_seat(self):
        assert nearly_home("bonus=2,0 won=1,2/3,4").scores == (10, 6)

    def test_a_bonus_can_decide_the_game(self):
        assert [last_cat(f"bonus={n},0").play(WIN).winners for n in (3, 4, 5)] == [
            (1,),
            (0, 1),
            (0,),
        ]

    def test_a_team_wins_together_and_keeps_its_own_points(self):
        assert last_cat("team=1").winners == ()
        end = last_cat("team=1").play(WIN)
        assert (end.winners, end.scores, places(end)) == ((0, 1), (5, 9), (1, 1))

    def test_head_starts_follow_their_players_into_a_rematch(self):
        start = new_game("chabyrinthe", players=3, turn_actions=[4, 3, 1], bonus=[5, 0, 0])
        moved = new_game("chabyrinthe", players=3, turn_actions=[3, 1, 4], bonus=[0, 0, 5])
        assert start.reseated() == moved

    def test_a_turn_under_way_keeps_its_length_in_a_rematch(self):
        start = nearly_home("turn_actions=3,1 done=turn,turn")
        assert start.reseated().actions_left == 1


def test_an_address_a_file_and_a_link_all_carry_the_options():
    texts = {"turn_actions": "3,1", "bonus": "2,0", "team": "1"}
    match = Match(new_game("chabyrinthe", **read_options("chabyrinthe", texts)), seed=1)
    match.play(IDLE)
    assert "turn_actions=3,1 bonus=2,0 team=1" in match.state.position()
    assert record.loads(record.dumps(match)).state == match.state
    assert links.read(links.address(match)).state == match.state


class TestSteps:
    @pytest.mark.parametrize(("players", "size"), [*product((2, 3, 4), (3, 4, 5))])
    def test_any_steps_read_back_and_can_be_taken_off(self, players, size):
        plain = {"players": players, "size": size}
        for steps in product(range(4), repeat=players):
            options = HEAD_STARTS.options(plain, steps)
            assert HEAD_STARTS.steps(new_game("chabyrinthe", **options)) == steps
            assert HEAD_STARTS.without(options) == plain
            assert HEAD_STARTS.options(options, [0] * players) == plain

    @pytest.mark.parametrize(("size", "bonus"), [(3, 2), (4, 3), (5, 4)])
    def test_a_big_one_grows_with_the_board(self, size, bonus):
        state = new_game("chabyrinthe", **HEAD_STARTS.options({"size": size}, (2, 0)))
        assert HEAD_STARTS.words(state, 0) == f"4 actions, +{bonus} points a cat"

    @pytest.mark.parametrize("size", [3, 4, 5])
    @pytest.mark.parametrize(
        ("actions", "bonus", "step"), [([3, 2], 1, 1), ([4, 2], 3, 2), ([4, 1], 4, 3)]
    )
    def test_a_stored_match_keeps_the_step_that_it_was_given(self, size, actions, bonus, step):
        state = new_game("chabyrinthe", size=size, turn_actions=actions, bonus=[bonus, 0])
        assert HEAD_STARTS.steps(state) == (step, 0)

    def test_a_huge_one_holds_back_only_the_seats_that_have_none(self):
        state = new_game("chabyrinthe", **HEAD_STARTS.options({"players": 3}, (3, 1, 0)))
        assert [HEAD_STARTS.words(state, seat) for seat in range(3)] == [
            "4 actions, +4 points a cat",
            "3 actions, +1 point a cat",
            "1 action",
        ]

    @pytest.mark.parametrize(
        ("fields", "steps"),
        [("bonus=0,1", (0, 1)), ("turn_actions=3,1", (2, 0)), ("turn_actions=1,1", (0, 0))],
    )
    def test_other_numbers_get_the_nearest_step(self, fields, steps):
        assert HEAD_STARTS.steps(nearly_home(fields)) == steps

    @pytest.mark.parametrize(
        ("fields", "lopsided"),
        [("won=1/2,3", False), ("won=1/2,3,4", True), ("won=1/2,3,4 team=1", False)],
    )
    def test_under_half_of_the_winners_points_is_lopsided(self, fields, lopsided):
        assert HEAD_STARTS.lopsided(nearly_home(fields)) == lopsided


class TestBots:
    def test_no_plan_draws_a_second_card(self):
        lines = Search(nearly_home("turn_actions=4,2 done=push"), Judge({})).lines
        assert {word.split()[0] for line in lines for word in line.plan} == {"turn"}

    def test_a_cat_is_valued_with_the_movers_bonus(self):
        state = last_cat("bonus=3,1")
        assert Search(state, Judge({})).value == worth(state, 8)

    @pytest.mark.parametrize(("level", "count"), [*product((2, 3, 4), (1, 3, 4))])
    def test_a_winning_cat_is_taken_at_once(self, level, count):
        state = last_cat(f"turn_actions={count},2 bonus=5,0")
        assert state.play(parlour.bot("chabyrinthe", level).choose(state)).winners == (0,)

    @pytest.mark.parametrize("level", [3, 4])
    def test_a_partner_plays_as_if_alone(self, level):
        def plan(fields):
            *_earlier, thought = parlour.bot("chabyrinthe", level).think(nearly_home(fields))
            lines = Search(alone, coach.best_judge(alone)).lines
            return next(line.value for line in lines if line.plan[0] == thought.plan[0])

        alone = nearly_home("players=1")
        assert plan("team=1") == plan("players=1")

    def test_a_team_is_coached_in_turns(self):
        assert coach.cost(nearly_home("team=1"), IDLE) == coach.cost(nearly_home("players=1"), IDLE)
        assert coach.win_chances(nearly_home("team=1")) is None


class TestWords:
    def test_the_pips_and_the_prompt_count_the_rotations_left(self):
        state = nearly_home("turn_actions=4,2 done=push")
        assert "3 rotations left" in to_html(tray.gauge(state))
        assert Controls(state).prompt() == "Only rotations are left: tap a card."

    def test_points_are_told_with_the_bonus(self):
        state = last_cat("bonus=2,0")
        end, (_turned, won, *_rest) = state.step(WIN)
        assert words.describe(won, end, SCENE).endswith("Minou home: 7 points!")
        assert words.explain_plan(state, [WIN]) == "This brings Minou home: 7 points."

    @pytest.mark.parametrize(
        ("options", "reason"),
        [
            ({}, "7 turns or fewer: the cats' best friend"),
            ({"bonus": [2, 0]}, "7 turns or fewer: the cats' best friend"),
            ({"turn_actions": [3, 2]}, "The last cat is safely home."),
            ({"size": 3}, "The last cat is safely home."),
        ],
    )
    def test_a_team_is_ranked_by_its_turns_where_the_bands_apply(self, options, reason):
        state = new_game("chabyrinthe", team=True, **options)
        assert words.verdict(state, SCENE) == ("Every cat home in 1 turn!", reason)
