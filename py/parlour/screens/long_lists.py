"""Lists too long to draw at once. What is in view comes first."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from parlour.core.i18n import _
from parlour.screens.commands import TakesCommands, command
from parlour.screens.screen import Screen
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import button

_Item = TypeVar("_Item")
_IN_VIEW, _MORE = 6, 12


class Scrolling(TakesCommands):
    """A list of games. The page presses its **Show more** as that comes near the view."""

    def __init__(self) -> None:
        self._shown = _IN_VIEW

    def draw(self, count: int, row: Callable[[int], Node]) -> Child:
        left = count - self._shown
        more = button(_("Show more ({count})", count=left), "show_more") if left > 0 else None
        return h("ul.matches", map(row, range(min(count, self._shown)))), more

    @command("show_more")
    def on_show_more(self) -> None:
        self._shown += _MORE


class Filling:
    """Rows that fill in by themselves after the first paint, so all can be found and printed."""

    def __init__(self, screen: Screen, at_a_time: int) -> None:
        self._screen, self._step = screen, at_a_time
        self._shown = at_a_time
        self._asked = False

    def of(self, items: Sequence[_Item]) -> Sequence[_Item]:
        """Pick those to draw now."""
        if len(items) > self._shown and not self._asked:
            self._asked = True
            self._screen.browser.once_shown(lambda: self._screen.wait(0, self._more))
        return items[: self._shown]

    def _more(self) -> None:
        self._shown, self._asked = self._shown + self._step, False
