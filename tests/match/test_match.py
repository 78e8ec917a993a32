"""A match: chance from its seed, taking moves back, finishing early, and revisions."""

import pytest

from parlour import CHANCE, BadOption, IllegalAction, Refusal, from_position, new_game, record
from parlour.core.luck import SEEDS, SeededLuck
from parlour.match import Match, Seat, places

DUEL = from_position("gype south=Be2 north=Fe3,Fe5,Fb8")
KITTEN = from_position(
    "chabyrinthe size=3 board=NW,EW,EW/NE,NE,NE/ES,NS,EW"
    " strays=top-a:0,bottom-c:1 homes=right-1,left-3"
)
LAST_MOVE = from_position("gype south=Eb9,Ec9,Ed9,Ee9,Ef9,Eg9,Eh9,Bi8 north=Fb4")
AGAINST_A_BOT = (Seat("Ada", "red"), Seat("", "blue", bot=2))

# One seed could pass a test about chance by luck.
each_seed = pytest.mark.parametrize("seed", range(8))


def played(*decisions, start=DUEL, seed=7, **settings):
    match = Match(start, seed=seed, **settings)
    for action in decisions:
        match.play(action)
    return match


def chance(match):
    return [step.action for step in match.steps if step.mover == CHANCE]


def refusal(method, *arguments):
    with pytest.raises(Refusal) as caught:
        method(*arguments)
    return caught.value.code


class TestStarting:
    def test_chance_moves_until_a_player_can(self):
        match = Match(new_game("gype", players=3, random_faces=True))
        assert [step.mover for step in match.steps] == [CHANCE] * 3
        assert match.state.to_move == 0

    def test_each_match_gets_its_own_id_and_seed(self):
        first, second = Match(DUEL), Match(DUEL)
        assert first.id != second.id
        assert first.seed != second.seed

    def test_the_seats_are_people_unless_told(self):
        assert Match(DUEL).seats == (Seat("", "red", bot=0), Seat("", "blue", bot=0))

    @pytest.mark.parametrize(
        "settings", [{"seed": -1}, {"seed": SEEDS}, {"seed": "7"}, {"seats": [Seat()]}]
    )
    def test_a_bad_seed_or_number_of_seats_is_refused(self, settings):
        with pytest.raises(BadOption):
            Match(DUEL, **settings)

    def test_a_refused_history_names_the_action(self):
        with pytest.raises(IllegalAction, match="action 2, e3-e1: that face doesn't move that way"):
            Match(DUEL, actions=["e2-d2", "e3-e1"])


class TestChance:
    def test_the_seed_decides_the_deal(self):
        deals = [Match(new_game("chabyrinthe"), seed=seed).state for seed in (7, 7, 8)]
        assert deals[0] == deals[1] != deals[2]

    @each_seed
    def test_the_nth_face_is_the_same_whichever_die_is_rolled_and_whenever(self, seed):
        direct = played("roll e2", "roll e3", seed=seed)
        roundabout = played("e2-e1", "roll b8", "e1-e2", "e3xe1", "stop", seed=seed)
        assert chance(direct) == chance(roundabout)

    @each_seed
    def test_cats_and_cards_are_counted_apart(self, seed):
        draw_only = played("draw", start=KITTEN, seed=seed)
        cat_first = played("turn a1 90", "draw", start=KITTEN, seed=seed)
        assert chance(cat_first)[1:] == chance(draw_only)

    @each_seed
    def test_undo_never_buys_a_new_roll(self, seed):
        match = played("roll e2", seed=seed)
        first_roll = chance(match)
        match.undo()
        match.play("e2xe4")
        assert chance(match) == first_roll

    @each_seed
    def test_a_refused_decision_never_buys_a_new_roll(self, seed):
        match = played(seed=seed)
        assert refusal(match.play, "e2xe4", "e4xg4") == "nothing-to-hop"
        match.play("roll e2")
        assert chance(match) == chance(played("roll e2", seed=seed))

    @each_seed
    def test_a_reload_never_buys_a_new_roll(self, seed):
        match = played(*["line FBSTTSBF"] * 2, "roll b0", start=new_game("gype"), seed=seed)
        reloaded = record.loads(record.dumps(match))
        assert reloaded.play("roll b9") == match.play("roll b9")

    @pytest.mark.parametrize("face", "FBSTHE")
    def test_scripted_chance_needs_only_to_be_legal_and_is_counted(self, face):
        match = played("roll e3", actions=["roll e2", f"face {face}"])
        second_roll = match.steps[-1].before.sample(SeededLuck(7, "face", 1))
        assert chance(match) == [f"face {face}", second_roll]

    @pytest.mark.parametrize(
        ("start", "actions"),
        [
            (DUEL, ["face H"]),
            (DUEL, ["roll e2", "face H"]),
            (KITTEN, ["draw", "card cross"]),
            (KITTEN, ["turn a1 90", "cat 5"]),
        ],
    )
    def test_a_player_cannot_submit_chance(self, start, actions):
        match = played(start=start)
        assert refusal(match.play, *actions) == "not-chance"
        assert match.state == start


class TestUndoAndRedo:
    def test_undo_takes_back_one_decision_with_its_chance(self):
        match = played("e2-d2", "roll e3")
        match.undo()
        assert (match.actions, match.state) == (["e2-d2"], DUEL.play("e2-d2"))

    def test_redo_brings_decisions_back_one_at_a_time(self):
        match = played("roll e2", "b8-b7")
        steps = list(match.steps)
        match.undo()
        match.undo()
        assert match.redo() == steps[:2]
        assert match.redo() == steps[2:]
        assert (match.steps, match.can_redo) == (steps, False)

    def test_the_deal_is_not_a_move_to_take_back(self):
        match = Match(new_game("chabyrinthe"))
        assert (match.can_undo, match.can_redo) == (False, False)
        assert refusal(match.undo) == "nothing-to-undo"
        assert refusal(match.redo) == "nothing-to-redo"

    def test_a_new_move_forgets_what_was_undone_but_a_refused_one_does_not(self):
        match = played("e2-d2")
        match.undo()
        assert refusal(match.play, "e2-e3") == "taken"
        assert match.can_redo
        match.play("e2-f2")
        assert not match.can_redo

    def test_a_bots_reply_goes_and_comes_back_with_the_persons_move(self):
        match = played("e2-d2", "b8-b7", seats=AGAINST_A_BOT)
        match.undo()
        assert match.actions == []
        match.redo()
        assert match.actions == ["e2-d2", "b8-b7"]

    def test_a_bots_opening_move_cannot_be_taken_back(self):
        assert not played("e2-d2", seats=AGAINST_A_BOT[::-1]).can_undo

    def test_a_winning_move_can_be_taken_back(self):
        match = played("i8-i9", start=LAST_MOVE)
        assert match.over
        match.undo()
        assert not match.over

    def test_a_match_may_forbid_take_backs(self):
        match = played("e2-d2", take_backs=False)
        assert not match.can_undo
        assert refusal(match.undo) == "no-take-backs"

    @pytest.mark.parametrize(("action", "relaxed"), [("e2-d2", False), ("roll e2", True)])
    def test_going_back_past_chance_marks_the_match_as_relaxed(self, action, relaxed):
        match = played(action)
        assert (match.undo_crosses_chance, match.relaxed) == (relaxed, False)
        match.undo()
        assert match.relaxed == relaxed

    def test_a_relaxed_match_stays_relaxed(self):
        match = played("roll e2")
        match.undo()
        match.redo()
        match.play("b8-b7")
        match.undo()
        assert match.relaxed


class TestGroupedDecisions:
    ROUTE = ("e2xe4", "e4xe6", "stop")

    def test_chance_moves_between_the_actions(self):
        steps = played().play(*self.ROUTE)
        assert [step.mover for step in steps] == [0, CHANCE, 0, CHANCE, 0]

    def test_they_are_undone_and_redone_as_one(self):
        match = played()
        steps = match.play(*self.ROUTE)
        match.undo()
        assert match.state == DUEL
        assert match.redo() == steps

    def test_actions_played_apart_are_undone_apart(self):
        match = played(*self.ROUTE)
        match.undo()
        assert "stop" in match.state.actions()

    def test_they_are_played_all_or_not_at_all(self):
        match = played()
        assert refusal(match.play, "e2xe4", "e4-d4") == "in-chain"
        assert (match.steps, match.actions, match.revision) == ([], [], 0)


class TestFinishing:
    def test_finishing_ends_the_match_but_leaves_the_rules_alone(self):
        match = played()
        match.finish()
        assert (match.over, match.finished_early, match.state) == (True, True, DUEL)
        assert refusal(match.play, "e2-d2") == "game-over"
        assert refusal(match.finish) == "game-over"

    def test_a_game_that_has_ended_cannot_be_finished_early(self):
        assert refusal(played("i8-i9", start=LAST_MOVE).finish) == "game-over"

    def test_nothing_is_redone_after_finishing(self):
        match = played("e2-d2")
        match.undo()
        match.finish()
        assert refusal(match.redo) == "nothing-to-redo"

    @pytest.mark.parametrize("take_backs", [True, False])
    def test_undo_reopens_the_match_and_takes_no_move_back(self, take_backs):
        match = played("roll e2", take_backs=take_backs)
        state = match.state
        match.finish()
        assert match.can_undo
        match.undo()
        assert (match.over, match.relaxed, match.state) == (False, False, state)

    @pytest.mark.parametrize(
        ("position", "expected"),
        [
            pytest.param("gype south=Fb9,Fc0 north=Fe1,Ff1", (1, 2), id="arrived-first"),
            pytest.param("gype south=Fb4 north=Fe4", (2, 1), id="then-distance"),
            pytest.param("gype south=Fb4 north=Fe5", (1, 1), id="level"),
            pytest.param(
                "gype block_limit=1 south=Fb9 north=Fb0,Fc0 blocked=1,0 winner=0",
                (1, 2),
                id="a-winner-above-all",
            ),
            pytest.param(f"{KITTEN.position()} players=4 won=2/10/11/", (3, 1, 1, 4), id="points"),
        ],
    )
    def test_places_rank_the_players_as_they_stand(self, position, expected):
        assert places(from_position(position)) == expected


def test_every_change_raises_the_revision_and_the_date():
    match = played()
    created = match.created
    changes = [lambda: match.play("roll e2"), match.undo, match.redo, match.finish, match.undo]
    for revision, change in enumerate(changes, 1):
        date = f"2030-01-0{revision}T00:00:00.000Z"
        match.keep_time(lambda date=date: date)
        change()
        assert (match.revision, match.updated, match.created) == (revision, date, created)
