"""What a mouse or the focus rests on, and what a list keeps in view."""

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


class Follower:
    """Whenever a list's `data-follow` changes, scrolls it to its `aria-current` item."""

    def __init__(self) -> None:
        self._followed = ""

    def follow(self) -> None:
        """Catch up with a redraw. If the focus is in the list, it goes along."""
        holder = js.document.querySelector("[data-follow]")
        was, self._followed = self._followed, str(holder.dataset.follow) if holder else ""
        if self._followed in ("", was) or not (item := holder.querySelector("[aria-current]")):
            return
        if holder.contains(js.document.activeElement):
            item.focus()
        # Not `scrollIntoView`, which would scroll the board away too.
        holder.scrollTop = item.offsetTop - (holder.clientHeight - item.offsetHeight) / 2
