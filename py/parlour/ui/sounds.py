"""Quiet sounds, as notes for the page to synthesise."""

from typing import NamedTuple


class Note(NamedTuple):
    """A tone that slides from one pitch to another as it dies away. Times are in seconds."""

    start: float
    length: float
    pitch: float
    end_pitch: float
    loudness: float = 0.1
    wave: str = "sine"


def _knock(start: float, pitch: float, loudness: float = 0.14) -> Note:
    return Note(start, 0.06, pitch, pitch * 0.55, loudness, "triangle")


def _chime(*pitches: float, gap: float) -> tuple[Note, ...]:
    return tuple(Note(n * gap, 0.45, pitch, pitch, 0.07) for n, pitch in enumerate(pitches))


SOUNDS = {
    "turn": (_knock(0, 620, 0.07), _knock(0.07, 780, 0.09)),
    "slide": (Note(0, 0.24, 170, 260, 0.09, "triangle"), _knock(0.24, 320)),
    "draw": (Note(0, 0.12, 420, 840, 0.05),),
    "step": (_knock(0, 340),),
    "hop": (Note(0, 0.16, 300, 560, 0.07), _knock(0.22, 380)),
    "roll": (_knock(0, 700, 0.06), _knock(0.08, 520, 0.08), _knock(0.19, 610), _knock(0.3, 400)),
    "miaow": (
        Note(0, 0.14, 620, 930, 0.05, "triangle"),
        Note(0.1, 0.3, 930, 560, 0.05, "triangle"),
    ),
    "home": _chime(659, 880, gap=0.1),
    "win": _chime(523, 659, 784, 1047, gap=0.13),
    "refuse": (Note(0, 0.14, 220, 185, 0.07),),
}
