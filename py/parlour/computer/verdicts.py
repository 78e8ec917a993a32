"""Judging a turn that was played: each choice by what was known then, and its luck apart."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.computer.coach import Coach
from parlour.game import State
from parlour.match import replay


class Verdict(NamedTuple):
    """What the coach makes of one turn, in the game's own unit."""

    cost: float
    """What its choices gave away, against the best that could be seen."""
    luck: list[float]
    """What chance gave each seat, beyond what was to be expected."""
    feat: int
    """What it achieved: points won, or rows gained."""
    progress: list[float]
    """How each seat then stood."""
    worst: int = 0
    """Which of its actions cost the most."""
    better: Sequence[str] = ()
    """What would have been best there."""


def review(coach: Coach, start: State, actions: Sequence[str]) -> Iterator[Verdict]:
    """Judge a turn an action at a time. The last verdict is whole."""
    steps = replay(start, actions)
    end = steps[-1].after
    verdict = Verdict(0, [0] * start.options.players, coach.feat(start, end), coach.progress(end))
    most = 0.0
    for number, step in enumerate(steps):
        if step.decided:
            cost, better = coach.cost(step.before, step.action)
            verdict = verdict._replace(cost=verdict.cost + cost)
            if cost > most:
                most, verdict = cost, verdict._replace(worst=number, better=better)
        else:
            seat, luck = coach.luck(step.before, step.action)
            verdict.luck[seat] += luck
        yield verdict
