"""Judging a turn that was played: each choice by what was known then, and its luck apart."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

from parlour.computer.advice import Advice
from parlour.computer.lines import Line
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


class Coach(Protocol):
    """How a game weighs its own states, in a unit of its choice. A module can be one."""

    def cost(self, state: Any, action: str) -> tuple[float, tuple[str, ...]]:
        """Return what a player's action gave away, and the best plan."""

    def lines(self, state: Any) -> Iterator[Line | None]:
        """Yield a player's distinct ways to end the turn, best first, and None for a breather."""

    def why(
        self, state: Any, played: Sequence[str], better: Sequence[str], names: Sequence[str] = ()
    ) -> str:
        """Say why the rest of a turn, as it was played, was worse than a plan."""

    def advice(self, state: Any, plan: tuple[str, ...]) -> Advice:
        """Make a bot's plan into one that can be explained."""

    def clue(self, state: Any, hint: Advice, names: Sequence[str] = ()) -> str:
        """Say the first step of a hint."""

    def luck(self, state: Any, action: str) -> tuple[int, float]:
        """Return whom a chance action favoured, and by how much."""

    def feat(self, start: Any, end: Any) -> int:
        """Count what a turn achieved."""

    def progress(self, state: Any) -> list[float]:
        """Say how far each seat has come."""

    def worth_a_word(self, state: Any) -> float:
        """The least cost that counts as a missed chance."""

    def about(self, state: Any, units: float) -> str:
        """Name a cost in round figures."""

    def unit(self, state: Any) -> str:
        """Say what costs and luck are measured in."""

    def feat_in_words(self, feat: int, /) -> str:
        """Name what a turn achieved."""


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
