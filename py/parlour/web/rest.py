"""Lets the page rest while nobody is looking, which spares the battery."""

import js

from parlour.web.bridge import later, listen

_IDLE = 60_000


class Rest:
    """Sets `data-resting` on the root while the page is hidden, or idle for a minute.

    A tap only notes the time. One timer looks at it, at most once a minute.
    """

    def __init__(self) -> None:
        self.resting = False
        self._stirred = 0.0
        self._watching = False
        for kind in ("pointerdown", "keydown", "focusin", "visibilitychange"):
            listen(js.document, kind, lambda _event: self.stir(), capture=True)
        self.stir()

    def stir(self) -> None:
        """Note that something has happened."""
        self._stirred = js.performance.now()
        self._rest(bool(js.document.hidden))
        if not self._watching:
            self._watch()

    def _watch(self) -> None:
        left = self._stirred + _IDLE - js.performance.now()
        self._watching = left > 0
        if self._watching:
            later(self._watch, left)
        else:
            self._rest(True)

    def _rest(self, resting: bool) -> None:
        if resting != self.resting:
            self.resting = resting
            js.document.documentElement.toggleAttribute("data-resting", resting)
