"""Uncle Chestnut's Table Gype: a race in which the pieces are dice."""

from parlour.core.i18n import N_
from parlour.game import Game

GAME = Game(
    name="gype",
    title=N_("Table Gype"),
    blurb=N_("Race your dice across. Every hop changes a face!"),
    credit=N_(
        "Uncle Chestnut's Table Gype is a game by Paul and Christopher Nowak, "
        "published by Eternal Revolution."
    ),
)
