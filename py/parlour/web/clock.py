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
