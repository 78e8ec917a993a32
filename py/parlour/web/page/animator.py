"""Plays a timeline's movement with the Web Animations API."""

import js

from parlour.ui.markup import to_html
from parlour.ui.timeline import Timeline
from parlour.web.bridge import Js, after_paint, listen, plain
from parlour.web.page.rest import Rest


class Animator:
    """One timeline at a time: the next, or a tap anywhere, cuts it short."""

    def __init__(self) -> None:
        self._running: list[Js] = []
        self._stage: Js = None
        """Where ghosts were put, if any were."""
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._rest = Rest()
        self._find = js.document.querySelector
        # Before the tap itself is heard, which may begin a timeline.
        listen(js.document, "pointerup", lambda _event: self._skip())

    def play(self, timeline: Timeline) -> None:
        """Animate the pieces that the show names, where they are on this screen."""
        self.stop()
        if not timeline.tracks:
            return
        # A match between computers isn't idle.
        self._rest.stir()
        if self._calm.matches or self._rest.resting or not (stage := self._find("[data-stage]")):
            return
        if timeline.ghosts:
            self._stage = stage
            # They are never patched, and one call is quicker than one for each attribute.
            stage.innerHTML = "".join(map(to_html, timeline.ghosts))
        for name in timeline.tracks:
            if piece := self._find(f'[data-piece="{name}"]'):
                frames, duration = timeline.keyframes(name)
                self._running.append(piece.animate(plain(frames), duration))

    def _skip(self) -> None:
        """Stop once the tap has landed on what it was aimed at, unless it began a new timeline."""
        if running := self._running:
            after_paint(lambda: self.stop() if running is self._running else None)

    def stop(self) -> None:
        """Put every piece at rest."""
        for animation in self._running:
            animation.finish()
        if self._stage:
            self._stage.replaceChildren()
        self._running, self._stage = [], None
