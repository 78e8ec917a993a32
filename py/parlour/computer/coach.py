"""What a game provides for hints, analysis and reviews."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Any, Protocol

from parlour.computer.advice import Advice, Explanation
from parlour.computer.lines import Line
from parlour.game import State
from parlour.ui.table import Sketch


class Coach(Protocol):
    """How a game weighs its own states, in a unit of its choice. A module can be one."""

    def cost(self, state: Any, action: str) -> tuple[float, tuple[str, ...]]:
        """Return what a player's action gave away, and the best plan."""

    def rough_cost(self, state: Any, action: str) -> float:
        """Guess that cost in a small part of the time."""

    def lines(self, state: Any) -> Iterator[Line | None]:
        """Yield a player's distinct ways to end the turn, best first, and None for a breather."""

    def explain(self, state: Any, played: Sequence[str], better: Sequence[str]) -> Explanation:
        """Find why the rest of a turn, as it was played, was worse than a plan."""

    def win_chances(self, state: Any) -> tuple[float, ...] | None:
        """Give each seat's chance of winning, in any state, with no search. None if together."""

    def win_chance(self, state: Any, value: float) -> float | None:
        """Give the mover's chance after a line of this value. More value is never less chance."""

    def turns_to_go(self, state: Any) -> float:
        """Estimate the turns left: what a solo or team game has in place of chances."""

    def why(self, state: Any, explanation: Explanation, names: Sequence[str] = ()) -> str:
        """Put that into one sentence, without searching."""

    def sketch(self, state: Any, plan: Sequence[str]) -> Sketch:
        """Make a good plan or a reply ready to draw, with what would follow a chance step."""

    def advice(self, state: Any, plan: tuple[str, ...]) -> Advice:
        """Make a bot's plan into one that can be explained."""

    def clue(self, state: Any, hint: Advice, names: Sequence[str] = ()) -> str:
        """Say the first step of a hint."""

    def luck(self, state: Any, action: str) -> tuple[int, float]:
        """Return whom a chance action favoured, and by how much."""

    def feat(self, start: Any, end: Any) -> int:
        """Count what a turn achieved, if it is worth praising."""

    def worth_a_word(self, state: Any) -> float:
        """The least cost that counts as a missed chance."""

    def feat_in_words(self, feat: int, /) -> str:
        """Name what a turn achieved."""


def lines_of(coach: Coach | None, state: State) -> Iterator[Line | None]:
    """Yield every line, best first, and None wherever the work can pause."""
    if coach and isinstance(state.to_move, int):
        yield from with_chances(coach, state, coach.lines(state))


def with_chances(coach: Coach, state: State, lines: Iterable[Line | None]) -> Iterator[Line | None]:
    """Give each line its chance: exact if it settles the game, and never above a better line's."""
    most = 1.0
    for line in lines:
        if line and (chance := coach.win_chance(state, line.value)) is not None:
            after = reduce(State.play, line.actions, state)
            chances = coach.win_chances(after)
            if chances and (after.winners or chances[state.seat] == 1):
                chance = chances[state.seat]
            most = min(most, chance)
            yield line._replace(win_chance=round(most, 3))
        else:
            yield line
