"""Quiet sounds, as notes for the page to synthesise. Each game makes its own from these."""

from typing import NamedTuple, TypeAlias


class Note(NamedTuple):
    """A tone that slides from one pitch to another as it dies away. Times are in seconds."""

    start: float
    length: float
    pitch: float
    end_pitch: float
    loudness: float = 0.1
    wave: str = "sine"


Sound: TypeAlias = tuple[Note, ...]


def knock(start: float, pitch: float, loudness: float = 0.14) -> Note:
    """Wood on wood."""
    return Note(start, 0.06, pitch, pitch * 0.55, loudness, "triangle")


def chime(*pitches: float, gap: float) -> Sound:
    """Bells, one after another."""
    return tuple(Note(n * gap, 0.45, pitch, pitch, 0.07) for n, pitch in enumerate(pitches))


SCORE = chime(659, 880, gap=0.1)
WIN = chime(523, 659, 784, 1047, gap=0.13)
REFUSE = (Note(0, 0.14, 220, 185, 0.07),)
