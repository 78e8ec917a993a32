"""What the review's parts may ask of it."""

from abc import abstractmethod
from typing import Literal

from parlour.match import Match
from parlour.match.study import Move, Study
from parlour.screens.play.table_screen import Playable
from parlour.screens.review.chart import Chart

Panel = Literal["", "best", "moves"]
"""What lies under the board. With neither, the game is only watched."""


class Host(Playable):
    """A table with a study's cursor. A part that needs another part is handed it."""

    match: Match | None
    panel: Panel
    analysing: bool
    animation: float
    playing = False
    """Whether the turns are being played through."""

    @property
    @abstractmethod
    def study(self) -> Study:
        """What is shown."""

    @property
    @abstractmethod
    def chart(self) -> Chart:
        """The chart of the main line."""

    @abstractmethod
    def go(self, move: Move, *, words: str = "", playing: bool = False) -> None:
        """Move the cursor."""

    @abstractmethod
    def analyse(self) -> None:
        """Let the computer in. Raises a `Refusal`."""
