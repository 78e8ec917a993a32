"""What a mouse or the focus rests on."""

from collections.abc import Callable

import js

from parlour.web.bridge import Js, later, listen


class Pointing:
    """Sends `point` with the `data-point` of what is pointed at, and with nothing once it is left.

    A finger doesn't point: it would leave the preview on.
    """

    def __init__(self, run: Callable[..., object]) -> None:
        self._run = run
        self._sent = ""
        self._listening = False

    def listen(self) -> None:
        """Begin, once a screen has a use for it: every tap would come by here first."""
        if not self._listening:
            self._listening = True
            listen(js.document, "pointerover", self._over)
            listen(js.document, "focusin", self._focused)

    def _over(self, event: Js) -> None:
        finger = event.pointerType == "touch"
        self._rest_on(None if finger else event.target.closest("[data-point]"))

    def _focused(self, event: Js) -> None:
        if event.target.matches(":focus-visible"):
            self._rest_on(event.target.closest("[data-point]"))

    def _rest_on(self, element: Js) -> None:
        what = str(element.dataset.point) if element else ""
        if what != self._sent:
            self._sent = what
            # The focus may move in the middle of a redraw.
            later(lambda: self._run("point", *what.split()))
