"""What dice sound like."""

from parlour.ui.sounds import Note, knock

STEP = (knock(0, 340),)
HOP = (Note(0, 0.16, 300, 560, 0.07), knock(0.22, 380))
ROLL = (knock(0, 700, 0.06), knock(0.08, 520, 0.08), knock(0.19, 610), knock(0.3, 400))
