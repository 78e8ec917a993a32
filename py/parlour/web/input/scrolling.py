"""Scrolling towards the end of a long list asks for more of it."""

from collections.abc import Callable

import js
from pyodide.ffi import create_proxy

from parlour.web.bridge import Js, plain


class ListEnd:
    """Calls back while **Show more** is within a screen's height of the view."""

    def __init__(self, near: Callable[[], None]) -> None:
        self._near = near
        self._observer: Js = None

    def watch(self) -> None:
        """Look afresh after a redraw: the button may be new, or still near."""
        if not self._observer:
            margin = plain({"rootMargin": "100% 0px"})
            self._observer = js.IntersectionObserver.new(create_proxy(self._seen), margin)
        self._observer.disconnect()
        if button := js.document.querySelector("[data-do=show_more]"):
            self._observer.observe(button)

    def _seen(self, changes: Js, _observer: Js) -> None:
        if changes[-1].isIntersecting:
            self._near()
