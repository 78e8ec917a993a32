"""What a lesson in strategy is: one habit that wins games."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from parlour.core import data
from parlour.learn.exercises import Lesson
from parlour.match import Step

Plan: TypeAlias = tuple[str, ...]


class Topic(NamedTuple):
    """A habit to work on. Texts are untranslated."""

    game: str
    key: str
    """Addresses and progress go by it, so it never changes."""
    title: str
    advice: str
    """One sentence that says what to work on."""

    @property
    def address(self) -> str:
        """Where its lesson opens."""
        return f"#/strategy/{self.game}/{self.key}"


def topics(game: str, *rows: tuple[str, str, str]) -> dict[str, Topic]:
    """List a game's topics by key, in the order in which they are taught."""
    return {row[0]: Topic(game, *row) for row in rows}


class Fault(NamedTuple):
    """Why a turn is worse than the answer."""

    words: str
    reply: Plan = ()
    """What it leaves for the other side, if that is the trouble."""


class Drill(NamedTuple):
    """A topic's positions. The first is its example."""

    positions: tuple[Lesson, ...]
    poor: tuple[Plan, ...]
    """A poor turn in the example, then any turns that show what comes of it."""
    good: tuple[Plan, ...]


class Strategy(NamedTuple):
    """A game's lessons in strategy."""

    drills: Callable[[], Mapping[str, Drill]]
    fault: Callable[[str, Sequence[Step], Sequence[Step]], Fault | None]
    """Takes a topic's key, the steps of a try, and those of the answer."""


def read_drills(module: str) -> dict[str, Drill]:
    """Read the `drills.json` that lies beside a module."""
    return {
        key: Drill(
            tuple(Lesson("", "", it, tuple(answer), tuple(script)) for it, answer, script in rows),
            tuple(map(tuple, poor)),
            tuple(map(tuple, good)),
        )
        for key, (rows, poor, good) in data.load(module, "drills.json").items()
    }
