"""The piece that follows a dragging finger, or turns under it."""

from math import atan2, degrees

import js

from parlour.ui.canvas import Point
from parlour.ui.gestures import Twist
from parlour.web.bridge import Js


class Carried:
    """A copy of a `data-piece`, above the page. The piece itself is marked as lifted."""

    def __init__(self, piece: Js) -> None:
        self._piece = piece
        copy = piece.cloneNode(True)
        copy.removeAttribute("data-piece")
        self._frame = js.document.createElementNS(copy.namespaceURI, "svg")
        self._frame.setAttribute("class", "carried")
        self._frame.setAttribute("viewBox", "-50 -50 100 100")
        self._frame.style.width = f"{piece.getBoundingClientRect().width * 1.25}px"
        # It may come from a board or a tray that is turned.
        lie = piece.parentNode.getScreenCTM()
        copy.style.rotate = f"{degrees(atan2(lie.b, lie.a)):.0f}deg"
        self._frame.append(copy)
        js.document.body.append(self._frame)
        piece.toggleAttribute("data-lifted", True)

    def move(self, point: Point) -> None:
        """Follow the finger."""
        self._frame.style.translate = f"{point[0]}px {point[1]}px"

    def put_down(self) -> None:
        self._frame.remove()
        self._piece.toggleAttribute("data-lifted", False)


class Twisted:
    """The `data-piece` that a target's `data-twist` names, turning where it lies."""

    def __init__(self, target: Js, start: Point) -> None:
        box = target.getBoundingClientRect()
        self.twist = Twist((box.x + box.width / 2, box.y + box.height / 2), box.width, start)
        self._style = find_piece(target.dataset.twist).style

    def move(self, point: Point) -> None:
        """Turn with the finger. The piece shrinks, to clear its neighbours."""
        self.twist.follow(point)
        self._style.rotate, self._style.scale = f"{self.twist.angle:.0f}deg", "0.86"

    def put_down(self) -> None:
        self._style.rotate = self._style.scale = ""


def find_piece(name: str) -> Js:
    """Find a piece, if it is on the screen."""
    return js.document.querySelector(f'[data-piece="{name}"]')
