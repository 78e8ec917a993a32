"""What a game counts for."""

import random
from contextlib import suppress

import pytest

import parlour
from parlour import record
from parlour.computer.ladder import meetings
from parlour.errors import Refusal
from parlour.games import registry
from parlour.match import Match, Seat
from parlour.match.credit import Uncounted, credit

SHORT = parlour.new_game("chabyrinthe", players=2, size=3, cats=[3, 3, 4, 5])
LEA, PIP = Seat(player="lea"), Seat(bot=1)


def play_on(match, until=lambda _state: False):
    bot = parlour.bot("chabyrinthe", level=2)
    while not (match.over or until(match.state)):
        match.play(bot.choose(match.state))
    return match


def duel(*seats, **keywords):
    return Match(SHORT, seed=3, seats=seats or (LEA, PIP), **keywords)


def test_a_game_played_out_counts_for_everyone():
    match = play_on(duel())
    assert credit(match)[:3] == (None, (0, 1), match.state.winners)


def test_a_game_finished_early_counts_once_it_is_half_played():
    early, late = duel(), play_on(duel(), lambda state: state.half_played)
    early.finish()
    late.finish()
    assert (credit(early).why_not, early.score.played) == (Uncounted.TOO_SHORT, 0)
    assert (credit(late).why_not, late.score.played) == (None, 1)


@pytest.mark.parametrize(("die", "half"), [("Fc1", False), ("Fc7", True)])
def test_table_gype_is_half_played_when_someone_is_half_way(die, half):
    row = ",".join(f"F{column}{die[2]}" for column in "cdefghij"[:6])
    state = parlour.from_position(f"gype south={row} north=Hd9")
    assert state.half_played is half


def test_a_position_or_a_branch_does_not_count():
    match = play_on(duel(), lambda state: state.turn > 1)
    assert credit(play_on(Match(match.state, seed=1)))[:3] == (Uncounted.FROM_POSITION, (), ())
    assert credit(match.branch(0)).why_not is Uncounted.BRANCHED


def test_a_level_changed_at_the_end_tells_the_ladder_nothing():
    match = play_on(duel(), lambda state: state.turn > 2)
    match.hand_over(1, 4)
    result = record.result_of(play_on(match))
    assert result.credit.seats == (0,)
    assert meetings([result], registry.find("chabyrinthe"), "lea") == []


def test_someone_who_sits_twice_counts_once_at_their_better_place():
    match = play_on(duel(LEA, Seat(player="twin")))
    assert credit(match, merged_into=lambda _id: "lea").seats == match.state.winners[:1]


@pytest.mark.parametrize("strict", ["hints", "take_backs"])
def test_a_strict_match_stays_over_once_it_is_studied(strict):
    match = duel(**{strict: False})
    match.finish()
    match.review()
    with pytest.raises(Refusal, match="stays over"):
        match.undo()


class Model:
    """Everything that has happened, kept the long way."""

    def __init__(self, seed):
        self.match = Match(SHORT, seed=seed, seats=(LEA, Seat(player="tom")))
        self.movers, self.helped = [set(), set()], set()
        self.studied = False

    def play(self, rng):
        seat = self.match.state.seat
        self.match.play(parlour.bot("chabyrinthe", 2, rng.randrange(9)).choose(self.match.state))
        self.movers[seat].add(self.match.seats[seat].bot)

    def undo(self, _rng):
        self.match.undo()
        if self.studied:
            self.helped |= {*self.match.seating.people}
        self.studied = False

    def redo(self, _rng):
        self.match.redo()

    def finish(self, _rng):
        self.match.finish()

    def hand_over(self, rng):
        self.match.hand_over(rng.randrange(2), rng.choice((0, 0, 0, 1, 4)))

    def hint(self, _rng):
        self.match.take_hint()
        self.helped.add(self.match.state.seat)

    def study(self, _rng):
        self.match.review()
        self.studied = self.match.over
        if not self.studied:
            self.helped |= {*self.match.seating.people}

    def reload(self, _rng):
        self.match = record.loads(record.dumps(self.match))


@pytest.mark.parametrize("seed", range(25))
def test_credit_agrees_with_all_that_has_happened(seed):
    rng, model = random.Random(seed), Model(seed)
    moves = (model.undo, model.redo, model.finish, model.hand_over, model.hint, model.study)
    for _move in range(60):
        with suppress(Refusal):
            (rng.choice((*moves, model.reload)) if rng.random() < 0.55 else model.play)(rng)
        match, state = model.match, model.match.state
        game = credit(match)
        kept = [n for n, seat in enumerate(match.seats) if model.movers[n] <= {seat.bot}]
        counts = match.over and (2 * sum(map(len, state.won)) >= 4 or state.stalled)
        best = [n for n in kept if state.scores[n] == max(state.scores)]
        level = not state.winners and len({*state.scores}) == 1
        assert {*game.changed_hands} == {0, 1} - {*kept}
        assert [*game.seats] == (kept if counts else [])
        assert [*game.winners] == (best if counts and not level else [])
        assert {*game.helped} == model.helped
        stored = {it: value for it, value in record.write(match).items() if it != "actions"}
        assert credit(record.summarise_fields(stored)) == game
