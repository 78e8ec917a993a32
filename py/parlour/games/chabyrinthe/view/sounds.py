"""What cards and cats sound like."""

from parlour.ui.sounds import Note, knock

TURN = (knock(0, 620, 0.07), knock(0.07, 780, 0.09))
SLIDE = (Note(0, 0.24, 170, 260, 0.09, "triangle"), knock(0.24, 320))
DRAW = (Note(0, 0.12, 420, 840, 0.05),)
MIAOW = (Note(0, 0.14, 620, 930, 0.05, "triangle"), Note(0.1, 0.3, 930, 560, 0.05, "triangle"))
