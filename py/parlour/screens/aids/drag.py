"""When the ghost hand shows a drag in place of a tap."""

from collections.abc import Callable, Iterator
from copy import copy

from parlour.errors import Refusal
from parlour.game import State
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Table


def drag_for(table: Table[State], next_tap: Callable[[], str]) -> tuple[str, str] | None:
    """Give the taps at the two ends of a drag that does what `next_tap` leads to, if any does.

    That is a piece going to a square, or something in the tray going to a slot. Children copy
    a drag as two taps, so it counts only if its end is still the next tap after its start.
    """
    first, board = next_tap(), table.board()
    if first in _taps(board, "data-drag"):
        end = _after(table, first, next_tap)
        return (first, end) if end != first and end in _taps(board, "data-cell") else None
    if first in _taps(board, "data-slot"):
        for start in _taps(table.tray(), "data-drag"):
            if _after(table, start, next_tap) == first:
                return start, first
    return None


def _after(table: Table[State], command: str, next_tap: Callable[[], str]) -> str:
    """Try a tap on a copy of the controls, and see what would be pointed at then."""
    controls = table.controls
    table.controls = copy(controls)
    try:
        return "" if table.controls.tap(command.removeprefix("tap ")).actions else next_tap()
    except Refusal:
        return ""
    finally:
        table.controls = controls


def _taps(drawing: Child, attribute: str) -> Iterator[str]:
    nodes = [h("g", drawing)]
    while nodes:
        node = nodes.pop()
        if target := node.attributes.get(attribute):
            yield f"tap {target}"
        nodes += (it for it in node.children if isinstance(it, Node))
