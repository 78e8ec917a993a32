"""The move list, which costs the same to redraw however long the game is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.match import Step
from parlour.ui.markup import Node, h

_PAGE = 50


class _Drawn(NamedTuple):
    step: Step
    node: Node


class Log:
    """Keeps the rows that it has drawn, in pages, and redraws only those that changed."""

    def __init__(self, row: Callable[[Step], Node]) -> None:
        self._row = row
        self._rows: list[_Drawn] = []
        self._pages: list[Node] = []

    def view(self, steps: Sequence[Step]) -> list[Node]:
        """Draw one element for each action."""
        kept = min(len(steps), len(self._rows))
        while kept and self._rows[kept - 1].step is not steps[kept - 1]:
            kept -= 1
        if not kept == len(steps) == len(self._rows):
            self._rows[kept:] = (_Drawn(step, self._row(step)) for step in steps[kept:])
            del self._pages[kept // _PAGE :]
            for start in range(len(self._pages) * _PAGE, len(steps), _PAGE):
                rows = (row.node for row in self._rows[start : start + _PAGE])
                self._pages.append(h("ol", rows, start=start + 1))
        return self._pages
