"""Lets the page rest while nobody is looking, which spares the battery."""

import js

from parlour.web.bridge import later, listen

_IDLE = 60_000
_LIVELY, _BEAT = 6000, 2700
"""Milliseconds for which the cats go on blinking after a stir, and half the time between blinks."""


class Rest:
    """Sets `data-resting` on the root while the page is hidden, or idle for a minute.

    A tap only notes the time. For a little while after it, `data-blink` comes and goes.
    """

    def __init__(self) -> None:
        self.resting = False
        self._stirred = 0.0
        self._watching = self._beating = False
        self._hidden = False
        self._now = js.performance.now
        for kind in ("pointerdown", "keydown", "focusin"):
            listen(js.document, kind, lambda _event: self.stir())
        listen(js.document, "visibilitychange", self._shown_or_hidden)
        self._shown_or_hidden()

    def stir(self) -> None:
        """Note that something has happened."""
        self._stirred = self._now()
        self._rest(self._hidden)
        if not self._watching:
            self._watch()
        if not self._beating:
            self._beating = True
            later(self._beat, _BEAT)

    def _shown_or_hidden(self, _event: object = None) -> None:
        self._hidden = bool(js.document.hidden)
        self.stir()

    def _beat(self) -> None:
        blinking = js.document.documentElement.toggleAttribute("data-blink")
        self._beating = blinking or self._now() < self._stirred + _LIVELY
        if self._beating:
            later(self._beat, _BEAT)

    def _watch(self) -> None:
        left = self._stirred + _IDLE - self._now()
        self._watching = left > 0
        if self._watching:
            later(self._watch, left)
        else:
            self._rest(True)

    def _rest(self, resting: bool) -> None:
        if resting != self.resting:
            self.resting = resting
            js.document.documentElement.toggleAttribute("data-resting", resting)
