"""Picking the few moments of a game that one of its players can learn from.

A cheap pass over every turn finds the candidates, and only those are searched.
"""

from collections.abc import Generator, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Self, TypeVar

from parlour.computer.advice import Explanation
from parlour.computer.coach import Coach, lines_of
from parlour.computer.lines import goes_on
from parlour.game import CHANCE, State
from parlour.match.turns import Turn

_Found = TypeVar("_Found")
_Work = Generator[None, None, _Found]
"""Yields wherever the work can pause."""

_MISSES_SEARCHED, _FEATS_SEARCHED, _SWINGS_SEARCHED = 5, 3, 3
_LEAST_MISS, _LEAST_LUCK = 0.03, 0.1
"""The smallest changes in a chance of winning that are worth a word."""
_TURN = 0.1
"""Alone or in a team, a turn counts as so much of a chance."""
_AS_GOOD = 0.5
"""The share of the least mistake that a turn may give away, and still be right."""


class Moment(NamedTuple):
    """A turn, or the rest of one, and what it did to one seat's prospects."""

    kind: Literal["miss", "luck", "best"]
    seat: int
    at: int
    """The number of actions before it."""
    end: int
    was: float = 0
    """The chance of winning before it, or for a miss with the better move.

    Alone or in a team, it is a count of turns, negated, of which only the change has meaning.
    """
    now: float = 0
    better: tuple[str, ...] = ()
    explanation: Explanation | None = None

    @property
    def swing(self) -> float:
        """What it gained, or below zero what it lost."""
        return self.now - self.was

    @property
    def in_turns(self) -> bool:
        """Whether it is counted in turns, and not in chances."""
        return self.was < 0

    @property
    def weight(self) -> float:
        """How much it mattered, as a chance, whatever it is counted in."""
        return abs(self.swing) * (_TURN if self.in_turns else 1)

    @classmethod
    def read(cls, plain: Sequence[Any]) -> Self:
        """Rebuild one that has been through JSON."""
        kind, seat, at, end, was, now, better, why = plain
        return cls(kind, seat, at, end, was, now, tuple(better), why and Explanation.read(why))


def best_turn(coach: Coach, turns: Sequence[Turn], seat: int) -> _Work[list[Moment]]:
    """Find a seat's turn that achieved most, if any did well and was no mistake."""
    own = (it for it in turns if it.seat == seat)
    feats = [(coach.feat(it.steps[0].before, it.steps[-1].after), it) for it in own]
    for feat, turn in sorted(feats, key=lambda it: -it[0])[:_FEATS_SEARCHED]:
        if feat and sum((yield from _costs(coach, turn))) < coach.worth_a_word(turn.start):
            return [Moment("best", seat, turn.first, turn.end)]
    return []


def turning_points(coach: Coach, turns: Sequence[Turn], seat: int) -> _Work[list[Moment]]:
    """List a seat's mistakes, the dearest first, after any luck that outweighed them all."""
    if not turns:
        return []
    charted, now = [], _prospects(coach, turns[0].start, seat)
    for turn in turns:
        was, now = now, _prospects(coach, turn.steps[-1].after, seat)
        charted.append((Moment("luck", seat, turn.first, turn.end, was, now), turn))
        yield
    found = yield from _misses(coach, [it for it in charted if it[1].seat == seat])
    misses = [it for it in found if it.weight >= _LEAST_MISS]
    least, blamed = max([_LEAST_LUCK, *(it.weight for it in misses)]), {it.end for it in found}
    swings = [it for it in charted if it[0].weight > least and it[0].end not in blamed]
    return (yield from _luck(coach, swings, turns[-1].steps[-1].after)) + misses


def judge_try(coach: Coach, turn: Turn, to_beat: int) -> _Work[list[Moment]]:
    """Give a try's mistake, or nothing if it is nearly as good as the best turn.

    It is also right if it scores all that the best turn would, and achieves more than `to_beat`.
    """
    misses = yield from _miss(coach, turn, _AS_GOOD)
    strict = coach.feat(turn.start, turn.steps[-1].after) <= to_beat
    return [it for it in misses if strict or not _scores_as_much(coach, turn, it)]


def _costs(coach: Coach, turn: Turn) -> _Work[list[float]]:
    """Judge each action by what was known then, so that luck is never blamed."""
    costs = []
    for step in turn.steps:
        costs.append(0 if step.mover == CHANCE else coach.cost(step.before, step.action)[0])
        yield
    return costs


def _miss(coach: Coach, turn: Turn, margin: float = 1) -> _Work[list[Moment]]:
    """Find where a turn went wrong, if it gave away `margin` times the least mistake."""
    costs = yield from _costs(coach, turn)
    if sum(costs) < margin * coach.worth_a_word(turn.start):
        return []
    worst = costs.index(max(costs))
    state, played = turn.steps[worst].before, [step.action for step in turn.steps[worst:]]
    for line in lines_of(coach, state):
        yield
        if line:
            break
    if not line or line.actions[0] == played[0]:
        return []
    was, now = line.value, line.value - sum(costs[worst:])
    if line.win_chance is not None:
        was, now = line.win_chance, min(coach.win_chance(state, now) or 0, line.win_chance)
    else:
        was, now = was - 1, now - 1
    why = coach.explain(state, played, line.plan)
    return [Moment("miss", turn.seat, turn.first + worst, turn.end, was, now, line.plan, why)]


def _misses(coach: Coach, own: Sequence[tuple[Moment, Turn]]) -> _Work[list[Moment]]:
    """Search the turns that look worst, and list the real mistakes, the dearest first."""
    suspects = []
    for charted, turn in own:
        choices = (step for step in turn.steps if step.mover != CHANCE)
        cost = sum(coach.rough_cost(step.before, step.action) for step in choices)
        loss = _on_the_chart(coach, turn.start, charted.was, cost)
        suspects.append((loss + max(-charted.swing, 0) / 2, turn))
        yield
    misses = []
    for _suspicion, turn in sorted(suspects, key=lambda it: -it[0])[:_MISSES_SEARCHED]:
        misses += yield from _miss(coach, turn)
    return sorted(misses, key=lambda it: it.swing)


def _luck(coach: Coach, swings: Sequence[tuple[Moment, Turn]], end: State) -> _Work[list[Moment]]:
    """Find the greatest swing towards the result, of those that were mostly chance's doing."""
    others = max(end.options.players - 1, 1)
    for charted, turn in sorted(swings, key=lambda it: -it[0].weight)[:_SWINGS_SEARCHED]:
        seat, together = charted.seat, charted.in_turns
        if end.winners and not together and (charted.swing > 0) != (seat in end.winners):
            continue
        lucks = (coach.luck(it.before, it.action) for it in turn.steps if it.mover == CHANCE)
        luck = sum(size if who == seat or together else -size / others for who, size in lucks)
        yield
        size = _on_the_chart(coach, turn.start, (charted.was + charted.now) / 2, luck)
        if size / charted.swing >= 1 / 2:
            return [charted]
    return []


def _scores_as_much(coach: Coach, turn: Turn, miss: Moment) -> bool:
    """Whether the better plan, with the same luck, would score just what a turn did."""
    steps = turn.steps[miss.at - turn.first :]
    start = state = steps[0].before
    luck = [step.action for step in steps if step.mover == CHANCE]
    for action in miss.better:
        if not goes_on(start, state) or action not in state.actions():
            break
        state = state.play(action)
        while state.awaited_chance:
            same = luck and luck[0] in state.actions()
            state = state.play(luck.pop(0) if same else state.sample(Random(0)))
    end = steps[-1].after
    scored = sum(end.scores) >= sum(state.scores) > sum(turn.start.scores)
    return (
        scored and coach.feat(start, end) >= coach.feat(start, state) and not goes_on(start, state)
    )


def _prospects(coach: Coach, state: State, seat: int) -> float:
    if chances := coach.win_chances(state):
        return chances[seat]
    return -coach.turns_to_go(state) - state.turn - bool(state.winners)


def _on_the_chart(coach: Coach, state: State, prospects: float, amount: float) -> float:
    """Guess how far an amount moves the chart: most in an even game, least in a settled one."""
    high, low = (coach.win_chance(state, it) for it in (amount / 2, -amount / 2))
    if high is None or low is None:
        return amount
    return (high - low) * 4 * prospects * (1 - prospects)
