"""All that a game provides."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour.core import lazy
from parlour.core.fields import Fields
from parlour.game import State

if TYPE_CHECKING:
    from parlour.computer.bot import Bot
    from parlour.computer.coach import Coach
    from parlour.games.encoding import Encoding
    from parlour.games.head_starts import HeadStarts
    from parlour.learn.daily import DailyDeal
    from parlour.learn.deeds import CatsTaken, Deeds
    from parlour.learn.exercises import Course, PuzzleBook
    from parlour.learn.strategy import Strategy, Topic
    from parlour.ui.editor import Draft
    from parlour.ui.guide import Guide
    from parlour.ui.markup import Node
    from parlour.ui.table import Table


class GameSpec(NamedTuple):
    """A game's texts, not yet translated, and a function to load each of its parts.

    `core/lazy.py` makes the functions from names, so that listing the games loads no part.
    A part that a game lacks is None, and the screens don't offer it.
    """

    name: str
    title: str
    blurb: str
    credit: str
    rules: Callable[[], type[State]]
    read_position: Callable[[Fields], State]
    bot: Callable[[int, int], "Bot[Any]"]
    """Takes a level and a seed."""
    table: Callable[[], "type[Table[Any]]"]
    guide: Callable[[], "Guide"]
    cover: Callable[[], "Node"]
    """Art of 600 by 400 units, which may be cropped to a strip across the middle."""
    trophy: Callable[[], "Node"]
    """Art of 100 by 100 units, centred on the origin."""
    little: Mapping[str, int] | None = None
    """The options of the Little game, which is the one to begin with."""
    skips: tuple[int, ...] = ()
    """The rungs of the ladder that would be too small a step."""
    little_skips: tuple[int, ...] = ()
    """The same for the Little game, where luck brings the levels closer."""
    lessons: Callable[[], "Course"] | None = None
    topics: Callable[[], Mapping[str, "Topic"]] = dict
    """The lessons in strategy, by key."""
    strategy: Callable[[], "Strategy"] | None = None
    puzzles: Callable[[], "PuzzleBook"] | None = None
    coach: Callable[[], "Coach"] | None = None
    daily: Callable[[], "DailyDeal"] | None = None
    head_starts: Callable[[], "HeadStarts"] | None = None
    deeds: Callable[[], "Deeds"] | None = None
    """The feats that bring gifts."""
    cats_taken: Callable[[], "CatsTaken"] | None = None
    """The cats that may be adopted. Without it, a game offers toys and furniture."""
    editor: Callable[[], "type[Draft[Any]]"] | None = None
    """How a position is set up by hand."""
    encoding: Callable[[], "Encoding"] | None = None
    """For `parlour.pettingzoo`."""

    def coach_if_any(self) -> "Coach | None":
        return self.coach() if self.coach else None

    def is_little(self, state: State) -> bool:
        return bool(self.little and self.little.items() <= state.options.as_dict().items())

    def is_even(self, state: State) -> bool:
        """Whether nobody was given a head start."""
        return not self.head_starts or not any(self.head_starts().steps(state))


def art(name: str) -> Callable[[], "Node"]:
    """Name a picture in `assets/art`, for a cover or a trophy."""
    return lambda: lazy.load("parlour.ui.widgets:art")(name)
