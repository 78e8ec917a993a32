"""Picking the few moments of a game that one of its players can learn from.

A cheap pass over every turn finds the candidates, and only those are searched.
"""

from collections import Counter
from collections.abc import Generator, Sequence
from typing import Any, Literal, NamedTuple, Self, TypeVar

from parlour.computer.advice import Explanation
from parlour.computer.coach import Coach, chance_after_cost, lines_of
from parlour.game import CHANCE, State
from parlour.match import Step
from parlour.match.turns import Turn, turns_in

_Found = TypeVar("_Found")
_Work = Generator[None, None, _Found]
"""Yields wherever the work can pause."""

MOST = 3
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
    was: float
    """The chance of winning before it, or for a miss with the better move.

    Alone or in a team, it is the turns to go, negated.
    """
    now: float
    better: tuple[str, ...] = ()
    explanation: Explanation | None = None

    @property
    def swing(self) -> float:
        """What it gained, or below zero what it lost."""
        return self.now - self.was

    @classmethod
    def read(cls, plain: Sequence[Any]) -> Self:
        """Rebuild one that has been through JSON."""
        kind, seat, at, end, was, now, better, why = plain
        return cls(kind, seat, at, end, was, now, tuple(better), why and Explanation.read(why))


class Picks(NamedTuple):
    """What the coach has to tell one seat."""

    moments: list[Moment]
    """The turning point is first."""
    costs: dict[str, int]
    """What each kind of mistake cost, in hundredths of a chance."""


def pick(coach: Coach, steps: Sequence[Step], seat: int, since: int = 0) -> _Work[Picks]:
    """Look at a seat's game, from so many actions on."""
    turns = [turn for turn in turns_in(steps) if turn.first >= since]
    if not turns:
        return Picks([], {})
    scale = _TURN if _together(coach, steps[0].before) else 1
    charted = {}
    for turn in turns:
        for length, state in ((turn.first, turn.steps[0].before), (turn.end, turn.steps[-1].after)):
            if length not in charted:
                charted[length] = _prospects(coach, state, seat)
        yield
    swings = [
        (Moment("luck", seat, it.first, it.end, charted[it.first], charted[it.end]), it)
        for it in turns
    ]
    own = [it for it in swings if it[1].seat == seat]
    found = yield from _misses(coach, own)
    misses = [it for it in found if -it.swing * scale >= _LEAST_MISS]
    costs: Counter[str] = Counter()
    for miss in misses:
        if miss.explanation and miss.explanation.topic:
            costs[miss.explanation.topic] += round(-100 * scale * miss.swing)
    best = yield from _best(coach, own)
    # Luck is only told of where it outweighs every mistake.
    least = max([_LEAST_LUCK / scale, *(-it.swing for it in misses)])
    taken = {it.end for it in found + best}
    rest = [it for it in swings if abs(it[0].swing) > least and it[0].end not in taken]
    luck = yield from _luck(coach, rest, steps[-1].after)
    moments = (luck + misses)[: MOST - len(best)] + best
    # A good turn is not where a lost game turned.
    won = seat in steps[-1].after.winners
    moments.sort(key=lambda it: -abs(it.swing) if won or it.kind != "best" else 0)
    return Picks(moments, dict(costs))


def judge(coach: Coach, turn: Turn, margin: float = _AS_GOOD) -> _Work[Moment | None]:
    """Find where a turn went wrong, by what was known then, so that luck is never blamed.

    It is right if it gave away less than `margin` times the least mistake.
    """
    costs = []
    for step in turn.steps:
        costs.append(0 if step.mover == CHANCE else coach.cost(step.before, step.action)[0])
        yield
    if sum(costs) < margin * coach.worth_a_word(turn.steps[0].before):
        return None
    worst = costs.index(max(costs))
    state, cost = turn.steps[worst].before, sum(costs[worst:])
    for line in lines_of(coach, state):
        yield
        if line and line.actions[0] != turn.steps[worst].action:
            break
    else:
        return None
    was, now = line.value, line.value - cost
    if line.win_chance is not None:
        was, now = line.win_chance, min(coach.win_chance(state, now) or 0, line.win_chance)
    why = coach.explain(state, [step.action for step in turn.steps[worst:]], line.plan)
    return Moment("miss", turn.seat, turn.first + worst, turn.end, was, now, line.plan, why)


def _misses(coach: Coach, own: Sequence[tuple[Moment, Turn]]) -> _Work[list[Moment]]:
    """Search the turns that look worst, and list the real mistakes, the dearest first."""
    suspects = []
    for charted, turn in own:
        choices = (step for step in turn.steps if step.mover != CHANCE)
        cost = sum(coach.rough_cost(step.before, step.action) for step in choices)
        loss = _loss(coach, turn.steps[0].before, charted.was, cost)
        suspects.append((loss + max(-charted.swing, 0) / 2, turn))
        yield
    misses = []
    for _suspicion, turn in sorted(suspects, key=lambda it: -it[0])[:_MISSES_SEARCHED]:
        if miss := (yield from judge(coach, turn, 1)):
            misses.append(miss)
    return sorted(misses, key=lambda it: it.swing)


def _best(coach: Coach, own: Sequence[tuple[Moment, Turn]]) -> _Work[list[Moment]]:
    """Find the turn that achieved most, of those that were played well."""
    feats = [(coach.feat(it[1].steps[0].before, it[1].steps[-1].after), *it) for it in own]
    feats.sort(key=lambda it: (-it[0], -it[1].swing))
    for feat, charted, turn in feats[:_FEATS_SEARCHED]:
        if feat and not (yield from judge(coach, turn, 1)):
            return [charted._replace(kind="best")]
    return []


def _luck(coach: Coach, swings: Sequence[tuple[Moment, Turn]], end: State) -> _Work[list[Moment]]:
    """Find the greatest swing towards the result, of those that were mostly chance's doing."""
    others = max(end.options.players - 1, 1)
    for charted, turn in sorted(swings, key=lambda it: -abs(it[0].swing))[:_SWINGS_SEARCHED]:
        seat, start = charted.seat, turn.steps[0].before
        together = _together(coach, start)
        if end.winners and not together and (charted.swing > 0) != (seat in end.winners):
            continue
        lucks = (coach.luck(it.before, it.action) for it in turn.steps if it.mover == CHANCE)
        luck = sum(size if who == seat or together else -size / others for who, size in lucks)
        yield
        size = _loss(coach, start, max(charted.was, charted.now), abs(luck))
        if luck * charted.swing > 0 and size >= abs(charted.swing) / 2:
            return [charted]
    return []


def _together(coach: Coach, state: State) -> bool:
    return coach.win_chances(state) is None


def _prospects(coach: Coach, state: State, seat: int) -> float:
    """Read the chart. Alone or in a team, the turns that are gone count as well as those to go."""
    if chances := coach.win_chances(state):
        return chances[seat]
    return -coach.turns_to_go(state) - state.turn - bool(state.winners)


def _loss(coach: Coach, state: State, prospects: float, cost: float) -> float:
    """Put a cost on the chart's scale."""
    if prospects < 0:
        return cost
    return prospects - chance_after_cost(coach, state, prospects, cost)
