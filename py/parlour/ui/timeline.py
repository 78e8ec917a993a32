"""A timeline of movement and sound.

The board is always drawn as it stands now. A timeline only says where its pieces come from, so it
can be cut short at any moment and a tap never has to wait.
"""

from typing import NamedTuple

from parlour.ui.canvas import Point, piece
from parlour.ui.markup import Child, Node
from parlour.ui.sounds import Sound


class Pose(NamedTuple):
    """How a piece differs from its place on the board."""

    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    opacity: float = 1


AT_REST = Pose()
HIDDEN = Pose(opacity=0)


def away(rest: Point, point: Point, *, scale: float = 1, opacity: float = 1) -> Pose:
    """The pose at `point` of a piece that is drawn at `rest`."""
    return Pose(point[0] - rest[0], point[1] - rest[1], scale=scale, opacity=opacity)


class Timeline:
    """Poses and sounds, in milliseconds from the start."""

    def __init__(self) -> None:
        self.now = 0.0
        self.ghosts: list[Node] = []
        self.sounds: list[tuple[float, Sound]] = []
        self.tracks: dict[str, list[tuple[float, Pose, str]]] = {}

    @property
    def length(self) -> float:
        """When the last piece comes to rest."""
        return max((track[-1][0] for track in self.tracks.values()), default=0)

    def ghost(self, point: Point, *art: Child) -> str:
        """Add a piece, under earlier ghosts, seen only during its poses; return its name."""
        name = f"ghost-{len(self.ghosts)}"
        self.ghosts.insert(0, piece(name, point, *art, style=".ghost"))
        return name

    def move(
        self,
        name: str,
        duration: float,
        *poses: Pose,
        delay: float = 0,
        easing: str = "ease-in-out",
    ) -> None:
        """Take a piece through evenly spaced poses, starting now. It waits in its first pose."""
        start, gap = self.now + delay, duration / (len(poses) - 1)
        track = self.tracks.setdefault(name, [(0, poses[0], easing)])
        start = max(start, track[-1][0])
        track += [(start + n * gap, pose, easing) for n, pose in enumerate(poses)]

    def sound(self, sound: Sound, delay: float = 0) -> None:
        """Play a sound now."""
        self.sounds.append((self.now + delay, sound))

    def wait(self, duration: float) -> None:
        """Let time pass."""
        self.now += duration

    def keyframes(self, name: str) -> tuple[list[dict[str, object]], float]:
        """Return a piece's track as the Web Animations API takes it, and its duration."""
        track = self.tracks[name]
        duration = track[-1][0] or 1
        frames: list[dict[str, object]] = [
            {
                "offset": time / duration,
                "easing": easing,
                "opacity": opacity,
                "transform": f"translate({x:g}px,{y:g}px) rotate({angle:g}deg) scale({scale:g})",
            }
            for time, (x, y, angle, scale, opacity), easing in track
        ]
        return frames, duration
