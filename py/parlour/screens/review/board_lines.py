"""The best turns, as the study board lists them."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.computer.lines import Line
from parlour.core.i18n import _, decimal
from parlour.ui.markup import Node, h, when
from parlour.ui.widgets import aria, icon

COUNT = 3


class Suggestion(NamedTuple):
    """A line, and its turn in words."""

    line: Line
    words: str


def view(found: Sequence[Suggestion] | None, shown: int | None) -> Node:
    """List the turns, or for None hold their places, so that the focus outlasts the wait."""
    if found is None:
        rows = [_waiting(rank) for rank in range(COUNT)]
    else:
        rows = [_row(rank, it, shown=rank == shown) for rank, it in enumerate(found)]
    return h("ol.best", rows, aria_label=_("Best turns"), aria_busy=aria(found is None))


def value_text(value: float) -> str:
    """Write a value with its sign.

    >>> value_text(1.26), value_text(-0.3), value_text(-0.01)
    ('+1.3', '−0.3', '0.0')
    """
    return decimal(f"{value:+.1f}".replace("-", "−") if round(value, 1) else "0.0")


def _row(rank: int, suggestion: Suggestion, *, shown: bool) -> Node:
    line, words = suggestion
    play = h(
        "button.turn",
        h("b.value", value_text(line.value)),
        h("span", words),
        type="button",
        title=words,
        data_do=f"line {rank}",
        data_point=rank,
        data_line=";".join(line.actions),
    )
    show = h(
        "button.peek",
        icon("eye"),
        type="button",
        aria_label=_("Show on the board"),
        aria_pressed=aria(shown),
        data_do=f"peek {rank}",
    )
    return h("li" + when(shown=shown), play, show)


def _waiting(rank: int) -> Node:
    words = h("span.unseen" if rank else "span", _("Thinking…"))
    play = h(
        "button.turn", h("b.value"), words, type="button", aria_disabled="true", data_point=rank
    )
    return h("li.waiting", play)
