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
_LONGEST_STEP = 48


class Scrolling(TakesCommands):
    """A list of games. The page presses its **Show more** as that comes near the view."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._shown = screen, _IN_VIEW
        self._opened = False
        self.pictured = True
        """False for a long list's first frame: boards take longer to draw than all the rest."""

    def draw(self, count: int, row: Callable[[int], Node]) -> Child:
        if not self._opened and count > _IN_VIEW:
            self.pictured = False
            _after_paint(self._screen, self._picture)
        self._opened = True
        left = count - self._shown
        more = button(_("Show more ({count})", count=left), "show_more") if left > 0 else None
        return h("ul.matches", map(row, range(min(count, self._shown)))), more

    @command("show_more")
    def on_show_more(self) -> None:
        self._shown += _MORE if self.pictured else 0
        self._picture()

    def _picture(self) -> None:
        self.pictured = True


class Filling:
    """Rows that fill in by themselves after the first paint, so all can be found and printed."""

    def __init__(self, screen: Screen, in_view: int) -> None:
        self._screen, self._shown = screen, in_view
        self._asked = False

    def of(self, items: Sequence[_Item]) -> Sequence[_Item]:
        """Pick those to draw now."""
        if len(items) > self._shown and not self._asked:
            self._asked = True
            _after_paint(self._screen, self._more)
        return items[: self._shown]

    def _more(self) -> None:
        # Each step waits for a paint, so later ones are larger.
        self._shown, self._asked = self._shown + min(self._shown, _LONGEST_STEP), False


def _after_paint(screen: Screen, then: Callable[[], None]) -> None:
    """Call back and redraw, unless the screen has been left."""
    screen.browser.once_shown(lambda: None if screen.closed else screen.browser.wait(0, then))
