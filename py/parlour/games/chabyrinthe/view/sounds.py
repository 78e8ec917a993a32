"""What cards and cats sound like."""

from parlour.ui.sounds import Note, Sound, chime, knock

TURN = (knock(0, 620, 0.07), knock(0.07, 780, 0.09))
SLIDE = (Note(0, 0.24, 170, 260, 0.09, "triangle"), knock(0.24, 320))
DRAW = (Note(0, 0.12, 420, 840, 0.05),)
_SCALE = (659, 880, 988, 1175, 1319, 1568, 1760)
_STEP = 2 ** (2 / 12)


def miaow(link: int) -> Sound:
    """Each cat of a chain, counted from 0, calls a tone higher than the last."""
    low, high, end = (pitch * _STEP**link for pitch in (620, 930, 560))
    return Note(0, 0.14, low, high, 0.05, "triangle"), Note(0.1, 0.3, high, end, 0.05, "triangle")


def welcome(link: int) -> Sound:
    """Each cat of a chain rings one more bell."""
    return chime(*_SCALE[: link + 2], gap=0.1 - 0.008 * link)
