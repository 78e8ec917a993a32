"""What a game provides so that a position can be set up by hand, and the widgets for that."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from parlour.core.fields import Fields
from parlour.core.i18n import _
from parlour.game import State
from parlour.match.seat import COLOURS, Seat
from parlour.ui.canvas import Point, at
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Scene
from parlour.ui.widgets import aria, art, icon_button, picture

_State = TypeVar("_State", bound=State)
_RING = {"x": -47, "y": -47, "width": 94, "height": 94, "rx": 14}
_WRONG = h("rect.halo", key=None, **_RING), h("rect", key=None, **_RING), art("mark-blocker")
ERASER = h("g.eraser", art("icon-bin"), transform="scale(2.6)")


class Sheet(NamedTuple):
    """A dialog for what isn't on the board, and the tool that opens it."""

    name: str
    title: str
    symbol: str
    draw: Callable[[], Child]


class Draft(ABC, Generic[_State]):
    """A position in the making, and what is selected meanwhile.

    Its `state` may be unfinished or impossible, but it can always be drawn, and written as a line
    that `parse` reads back.
    """

    options: ClassVar[tuple[str, ...]]
    """The variants that bear on a position."""
    unfinished: ClassVar[tuple[str, ...]]
    """Each `BadField.why` which only means that there is more to put down."""

    def __init__(self, state: _State) -> None:
        self.state = state

    @property
    def scene(self) -> Scene:
        """The players, who go by their colours."""
        return Scene(tuple(Seat(colour=it) for it in COLOURS[: self.state.options.players]))

    def sheets(self) -> Sequence[Sheet]:
        """List the dialogs of this game's own."""
        return ()

    def place_name(self, place: str) -> str:
        """Say one of a `BadField`'s places in words."""
        return place

    @staticmethod
    @abstractmethod
    def parse(fields: Fields) -> _State:
        """Read a position without judging it. Raises a `Refusal` if it can't even be drawn."""

    @abstractmethod
    def check(self) -> None:
        """Raise a `BadField` unless the position can be played on."""

    @abstractmethod
    def clear(self) -> None:
        """Take everything off the table, and keep the options."""

    @abstractmethod
    def choose(self, option: str, value: object) -> None:
        """Change an option, and keep all that still fits. Raises `BadOption`."""

    @abstractmethod
    def give_turn(self, seat: int) -> None:
        """Say who is to move."""

    @abstractmethod
    def tap(self, target: str) -> str:
        """Answer a tap on the board, and say what is there now."""

    @abstractmethod
    def change(self, what: str, value: str) -> str:
        """Answer the palette or a sheet, and say what changed. Raises a `Refusal`."""

    @abstractmethod
    def prompt(self) -> str:
        """Say what to do next."""

    @abstractmethod
    def score(self, seat: int) -> str:
        """Say in a word or two what a seat has."""

    @abstractmethod
    def board(self, wrong: Collection[str]) -> Node:
        """Draw the board with its tap targets, and mark the places that are wrong."""

    @abstractmethod
    def palette(self) -> Child:
        """Draw what can be put on the board."""


def swatch(label: str, change: str, *drawing: Child, pressed: bool | None = None) -> Node:
    """A button that shows a piece, and sends `change` to the draft."""
    return h(
        "button.swatch",
        picture("piece", *drawing),
        type="button",
        key=change,
        data_do=f"change {change}",
        title=label,
        aria_label=label,
        aria_pressed=None if pressed is None else aria(pressed),
    )


def heap(title: Child, held: Iterable[Child], offered: Iterable[Node], take_back: str) -> Node:
    """Things that are added one by one, and taken off from the end."""
    remove = icon_button(_("Remove the last"), f"change {take_back}", "undo")
    return h(
        "fieldset.heap",
        h("legend", title),
        h("div.held", h("ol", (h("li", thing) for thing in held)), remove),
        h("div.swatches", offered),
    )


def wrong_marks(points: Iterable[Point]) -> Node:
    """Ring the places that are wrong."""
    return h("g.wrong", (at(point, _WRONG) for point in points), aria_hidden="true")
