"""The daily deal: bring every cat home alone, in fewer turns than the computer."""

from parlour.core.i18n import _
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view.words import PAR
from parlour.learn.daily import DailyDeal

DAILY_DEAL = DailyDeal(
    start=lambda: State.start({"players": 1}),
    invitation=lambda: _(
        "Everyone gets the same cards today. Bring every cat home in as few turns as you can."
    ),
    notes=lambda end: {PAR: end.turn},
)
