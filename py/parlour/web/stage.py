"""Plays a timeline's movement with the Web Animations API."""

import js

from parlour.ui.timeline import Timeline
from parlour.web.bridge import Js, plain
from parlour.web.dom import Mounted


class Stage:
    """One timeline at a time: the next cuts the last one short."""

    def __init__(self) -> None:
        self._running: list[Js] = []
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")

    def play(self, timeline: Timeline) -> None:
        """Animate the pieces that the show names, where they are on this screen."""
        self.stop()
        if not timeline.tracks:
            return
        find = js.document.querySelector
        stage = find("[data-stage]")
        if self._calm.matches or not stage:
            return
        stage.append(*[Mounted(ghost, in_svg=True).element for ghost in timeline.ghosts])
        for name in timeline.tracks:
            if piece := find(f'[data-piece="{name}"]'):
                frames, duration = timeline.keyframes(name)
                self._running.append(piece.animate(plain(frames), duration))

    def stop(self) -> None:
        """Put every piece at rest."""
        for animation in self._running:
            animation.finish()
        if self._running and (stage := js.document.querySelector("[data-stage]")):
            stage.replaceChildren()
        self._running = []
