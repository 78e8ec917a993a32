"""The habits that win at Chabyrinthe. `tools/strength/habits.py` measures each."""

from parlour.core.i18n import N_
from parlour.learn.strategy import topics

TOPICS = topics(
    "chabyrinthe",
    (
        "look",
        N_("Look at both cats"),
        N_("Follow both cats' gutters before you choose a card."),
    ),
    (
        "pairs",
        N_("Two cards, one plan"),
        N_("Plan both actions together: two cards can open a way that one can't."),
    ),
    (
        "chains",
        N_("Think of the next cat"),
        N_("See where the home and the new cat will go, and win that cat too."),
    ),
    (
        "draw",
        N_("Try a new card"),
        N_("When turning cards wins nothing, draw one: a push moves a whole row."),
    ),
    (
        "order",
        N_("Draw first, turn after"),
        N_("Draw before you turn a card, so that your rotation can finish the way."),
    ),
)
