"""Taps and drags on the table, by finger or mouse."""

from collections.abc import Callable
from math import dist

import js

from parlour.web.bridge import Js, listen

_SLOP = 10
"""How many pixels a press may wander and still be a tap."""


class Pointer:
    """Answers a tap as the finger lifts, a frame sooner than its click would come.

    A drag carries a copy of the `data-piece` that a `data-drag` element names.
    """

    def __init__(self, run: Callable[..., object], catch_up: Callable[[], None]) -> None:
        self._run, self._catch_up = run, catch_up
        self._source = self._tap = ""
        self._pointer = None
        self._start = (0.0, 0.0)
        self._piece: Js = None
        self._copy: Js = None
        self._answered = False
        listen(js.document, "pointerdown", self._press)
        listen(js.document, "pointermove", self._move)
        listen(js.document, "pointerup", self._release)
        listen(js.document, "pointercancel", lambda _event: self._put_down())
        listen(js.document, "click", self._click, capture=True)
        listen(js.document, "touchend", self._end_touch)
        listen(js, "resize", lambda _event: self._put_down())

    def _press(self, event: Js) -> None:
        if not event.isPrimary or event.button:
            return
        self._put_down()
        self._answered = False
        # The last tap may have changed what can be dragged.
        self._catch_up()
        if handle := event.target.closest('[data-do^="tap "]'):
            self._tap, self._source = (
                handle.getAttribute("data-do"),
                handle.getAttribute("data-drag") or "",
            )
            self._pointer, self._start = event.pointerId, (event.clientX, event.clientY)

    def _move(self, event: Js) -> None:
        if not self._source or event.pointerId != self._pointer:
            return
        x, y = event.clientX, event.clientY
        if not self._copy and dist((x, y), self._start) > _SLOP:
            self._lift()
        if self._copy:
            self._copy.style.translate = f"{x}px {y}px"

    def _lift(self) -> None:
        self._run("lift", self._source)
        self._piece = js.document.querySelector(f'[data-piece="{self._source}"]')
        if not self._piece:
            self._source = ""
            return
        copy = self._piece.cloneNode(True)
        copy.removeAttribute("data-piece")
        self._copy = js.document.createElementNS(copy.namespaceURI, "svg")
        self._copy.setAttribute("class", "carried")
        self._copy.setAttribute("viewBox", "-50 -50 100 100")
        self._copy.style.width = f"{self._piece.getBoundingClientRect().width * 1.25}px"
        self._copy.append(copy)
        js.document.body.append(self._copy)
        self._piece.toggleAttribute("data-lifted", True)

    def _release(self, event: Js) -> None:
        if event.pointerId != self._pointer:
            return
        tap, source, carried = self._tap, self._source, bool(self._copy)
        end = event.clientX, event.clientY
        self._put_down()
        if carried:
            self._answered = True
            under = js.document.elementFromPoint(*end)
            target = under and under.closest("[data-board] [data-do]")
            self._run("drop", source, target.dataset.do.split()[-1] if target else "")
        elif tap and dist(end, self._start) <= _SLOP:
            self._answered = True
            self._run(*tap.split())

    def _end_touch(self, event: Js) -> None:
        # No click must follow. Nor a fling, which Chromium would spend the next tap on stopping.
        if self._answered and event.cancelable:
            event.preventDefault()
            self._answered = False

    def _click(self, event: Js) -> None:
        # A mouse clicks even so. The click of a key or a screen reader has no press before it.
        if self._answered and event.detail:
            event.stopPropagation()
        self._answered = False

    def _put_down(self) -> None:
        if self._copy:
            self._copy.remove()
            self._piece.toggleAttribute("data-lifted", False)
        self._tap, self._source, self._copy, self._piece = "", "", None, None
