"""Lays the ghost hand and its ring over a control, wherever the layout has put that."""

import js

from parlour.ui import reach
from parlour.ui.markup import h
from parlour.ui.widgets import art, picture
from parlour.web.bridge import Js, listen
from parlour.web.page.dom import Mounted

_GLOVE = h("span", picture("finger", art("ghost-hand")))
_VIEW = h("div.ghost-hand", h("i"), _GLOVE, aria_hidden="true")


class GhostHand:
    """It lies above the page, so no board crops it and no turned strip turns it."""

    def __init__(self) -> None:
        self._command, self._edge = "", 0
        self._element: Js = None
        for kind in ("resize", "scroll", "animationiteration", "animationend", "transitionend"):
            listen(js, kind, lambda _event: self._place(), capture=True)

    def point(self, command: str, edge: int) -> None:
        """Point at whatever sends a command, from an edge of the screen; for "", go away."""
        if command != self._command:
            self._leave()
        self._command, self._edge = command, edge
        self._place()

    def _leave(self) -> None:
        if self._element:
            self._element.remove()
            self._element = None

    def _place(self) -> None:
        if not self._command:
            return
        controls = js.document.querySelectorAll(
            f'[data-do="{self._command}"], a[href="{self._command}"]'
        )
        boxes = (control.getBoundingClientRect() for control in controls)
        if not (box := next((it for it in boxes if it.width), None)):
            self._leave()
            return
        if not self._element:
            self._element = Mounted(_VIEW).element
            js.document.body.append(self._element)
        target = box.left, box.top, box.width, box.height
        style, hand = self._element.style, self._element.lastChild
        style.left, style.top, style.width, style.height = (f"{side}px" for side in target)
        x, y = reach.fingertip(target, self._edge)
        hand.style.left, hand.style.top = f"{x - box.left}px", f"{y - box.top}px"
        turn = reach.angle((x, y), (js.innerWidth, js.innerHeight), hand.offsetHeight, self._edge)
        hand.style.rotate = f"{turn}deg"
