"""Notices time passing, for a page that is left open."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from parlour.web.bridge import listen

_MINUTE = 60_000


def as_time_passes(callback: Callable[[], None]) -> None:
    """Call back once a minute while the page is visible, and when it becomes visible again."""

    def tick(_event: object = None) -> None:
        if not js.document.hidden:
            callback()

    js.setInterval(create_proxy(tick), _MINUTE)
    listen(js.document, "visibilitychange", tick)


class Reminder:
    """One timer, which each setting replaces. So quick play leaves no trail of redraws."""

    def __init__(self) -> None:
        self._callback: Callable[[], None] = lambda: None
        self._ring = create_proxy(lambda: self._callback())  # noqa: PLW0108 - it changes
        self._timer = 0

    def set(self, callback: Callable[[], None], delay: float) -> None:
        """Call back once, in so many milliseconds."""
        js.clearTimeout(self._timer)
        self._callback, self._timer = callback, js.setTimeout(self._ring, delay)
