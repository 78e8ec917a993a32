"""Coming back to a game: has its still taken, and takes over from the one that the shell shows."""

from collections.abc import Callable

import js

from parlour.core.i18n import _
from parlour.screens.play.play import Play
from parlour.screens.play.still import Stills
from parlour.screens.screen import Notice, Screen
from parlour.web.bridge import Reminder, listen

_LULL = 3000
"""Milliseconds without a redraw, after which no tap is likely to wait behind the work."""


class StillTaker:
    """Takes the still in a lull, and as the page is left."""

    def __init__(self, screen: Callable[[], Screen]) -> None:
        self._stills, self._screen = Stills(), screen
        self._lull = Reminder()
        listen(js.document, "visibilitychange", lambda _event: self._take_if_hidden())
        listen(js, "pagehide", lambda _event: self._take())
        if js.parlour.refused and isinstance(table := screen(), Play) and not table.notice:
            table.notice = Notice(_("The table is ready now. Try again."), passing=True)
            table.browser.announce(table.notice.text)

    def redrawn(self) -> None:
        """Wait for the next lull."""
        self._stills.follow(self._screen())
        self._lull.set(self._take, _LULL)

    def _take_if_hidden(self) -> None:
        if js.document.hidden:
            self._take()

    def _take(self) -> None:
        self._stills.take(self._screen(), js.parlour.edition())
