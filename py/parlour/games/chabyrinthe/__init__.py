"""Chabyrinthe: turn and slide rooftop gutters to lead stray cats home."""

from parlour.core.i18n import N_
from parlour.game import Game

GAME = Game(
    name="chabyrinthe",
    title=N_("Chabyrinthe"),
    blurb=N_("Turn the gutters and lead the stray cats home."),
    credit=N_("A game by Antoine Bauza, published by Cocktail Games in 2007."),
)
