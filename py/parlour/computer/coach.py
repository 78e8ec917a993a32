"""What a game provides for hints, analysis and reviews."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from parlour.computer.advice import Advice, Explanation
from parlour.computer.lines import Line
from parlour.game import State


class Coach(Protocol):
    """How a game weighs its own states, in a unit of its choice. A module can be one."""

    def cost(self, state: Any, action: str) -> tuple[float, tuple[str, ...]]:
        """Return what a player's action gave away, and the best plan."""

    def lines(self, state: Any) -> Iterator[Line | None]:
        """Yield a player's distinct ways to end the turn, best first, and None for a breather."""

    def explain(self, state: Any, played: Sequence[str], better: Sequence[str]) -> Explanation:
        """Find why the rest of a turn, as it was played, was worse than a plan."""

    def why(self, state: Any, explanation: Explanation, names: Sequence[str] = ()) -> str:
        """Put that into one sentence, without searching."""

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


def lines_of(coach: Coach | None, state: State) -> Iterator[Line | None]:
    """Yield every line, best first, and None wherever the work can pause."""
    if coach and isinstance(state.to_move, int):
        yield from coach.lines(state)
