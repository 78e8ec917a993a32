"""Lays the ghost hand and its ring over a control, wherever the layout has put that."""

from math import atan2, dist

import js

from parlour.ui import reach
from parlour.ui.canvas import Box
from parlour.ui.markup import h
from parlour.ui.widgets import art, picture
from parlour.web.bridge import Js, listen
from parlour.web.page.dom import Mounted

_GLOVE = h("span", picture("finger", art("ghost-hand")))
_VIEW = h("div.ghost-hand", h("b"), h("i"), _GLOVE, aria_hidden="true")


class GhostHand:
    """It lies above the page, so no board crops it and no turned strip turns it."""

    def __init__(self) -> None:
        self._command, self._edge = "", 0
        self._drag: tuple[str, str] | None = None
        self._element: Js = None
        for kind in ("resize", "scroll", "animationiteration", "animationend", "transitionend"):
            listen(js, kind, lambda _event: self._place(), capture=True)

    def point(self, command: str, edge: int, drag: tuple[str, str] | None) -> None:
        """See `Browser.point`. The ring is always round what to tap next."""
        if (command, drag) != (self._command, self._drag):
            self._leave()
        self._command, self._edge, self._drag = command, edge, drag
        self._place()

    def _leave(self) -> None:
        if self._element:
            self._element.remove()
            self._element = None

    def _place(self) -> None:
        if not (target := _box_of(self._command)):
            self._leave()
            return
        if not self._element:
            self._element = Mounted(_VIEW).element
            js.document.body.append(self._element)
        style, trail, hand = self._element.style, self._element.firstChild, self._element.lastChild
        style.left, style.top, style.width, style.height = (f"{side}px" for side in target)
        left, top = target[:2]
        x, y = reach.fingertip(target, self._edge)
        hand.style.left, hand.style.top = f"{x - left}px", f"{y - top}px"
        turn = reach.angle((x, y), (js.innerWidth, js.innerHeight), hand.offsetHeight, self._edge)
        hand.style.rotate = f"{turn}deg"

        ends = [reach.middle(box) for it in self._drag or () if (box := _box_of(it))]
        if self._element.classList.toggle("dragging", bool(ends[1:])):
            (x0, y0), (x1, y1) = ends
            style.setProperty("--from", f"{x0 - x}px {y0 - y}px")
            style.setProperty("--to", f"{x1 - x}px {y1 - y}px")
            trail.style.left, trail.style.top = f"{x0 - left}px", f"{y0 - top}px"
            trail.style.width = f"{dist(*ends)}px"
            trail.style.rotate = f"{atan2(y1 - y0, x1 - x0)}rad"


def _box_of(command: str) -> Box | None:
    """Find the control that sends a command, or the link to an address, if one shows."""
    selector = f'[data-do="{command}"], a[href="{command}"]'
    for control in js.document.querySelectorAll(selector) if command else ():
        if (box := control.getBoundingClientRect()).width:
            return box.left, box.top, box.width, box.height
    return None
