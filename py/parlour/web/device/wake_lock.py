"""Keeps the screen on while a board is looked at, where the browser allows."""

from contextlib import suppress

import js
from pyodide.ffi import JsException

from parlour.web.bridge import Js, after_paint, listen, spawn


class WakeLock:
    """The browser drops the lock whenever the tab is hidden, and Safari grants it only after a tap.

    So it is asked for again on return, and at each tap or key while it isn't held.
    """

    def __init__(self) -> None:
        self._wanted = False
        self._asking = False
        self._lock: Js = None
        for kind in ("visibilitychange", "pointerup", "keyup"):
            listen(js.document, kind, lambda _event: after_paint(self._ask))

    def want(self, wanted: bool) -> None:
        """Hold the lock, or let it go."""
        if wanted != self._wanted:
            self._wanted = wanted
            self._ask()
            self._let_go()

    def _ask(self) -> None:
        held = self._lock and not self._lock.released
        if self._wanted and not (held or self._asking or js.document.hidden):
            # Missing on plain HTTP. A frame after a tap is soon enough for Safari to credit it.
            with suppress(AttributeError):
                spawn(self._receive(js.navigator.wakeLock.request("screen")))
                self._asking = True

    async def _receive(self, request: Js) -> None:
        # Refused without a tap, or on a low battery.
        with suppress(JsException):
            self._lock = await request
        self._asking = False
        self._let_go()

    def _let_go(self) -> None:
        if self._lock and not self._wanted:
            self._lock.release()
            self._lock = None
