"""The piece that follows a dragging finger."""

import js

from parlour.ui.canvas import Point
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
        self._frame.append(copy)
        js.document.body.append(self._frame)
        piece.toggleAttribute("data-lifted", True)

    def move(self, point: Point) -> None:
        """Follow the finger."""
        self._frame.style.translate = f"{point[0]}px {point[1]}px"

    def put_down(self) -> None:
        """Leave the piece as it was."""
        self._frame.remove()
        self._piece.toggleAttribute("data-lifted", False)
