"""Keeps the screen on during a match, where the browser allows."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from parlour.web.bridge import Js, listen, spawn


class Wakefulness:
    """The browser drops the lock whenever the tab is hidden, so it is asked for again on return."""

    def __init__(self) -> None:
        self._wanted = False
        self._asking = False
        self._lock: Js = None
        listen(js.document, "visibilitychange", lambda _event: spawn(self._update()))

    def want(self, wanted: bool) -> None:
        """Hold the lock, or let it go."""
        if wanted != self._wanted:
            self._wanted = wanted
            spawn(self._update())

    async def _update(self) -> None:
        held = self._lock and not self._lock.released
        if self._wanted and not (held or self._asking or js.document.hidden):
            self._asking = True
            # Missing on plain HTTP, and refused on a low battery.
            with suppress(JsException, AttributeError):
                self._lock = await js.navigator.wakeLock.request("screen")
            self._asking = False
        if self._lock and not self._wanted:
            self._lock.release()
            self._lock = None
