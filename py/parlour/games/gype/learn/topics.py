"""The habits that win at Table Gype. `tools/strength/habits.py` measures each."""

from parlour.core.i18n import N_
from parlour.learn.strategy import topics

TOPICS = topics(
    "gype",
    (
        "far",
        N_("Go the furthest"),
        N_("Look at every die, and follow its hops to the end."),
    ),
    (
        "stragglers",
        N_("Leave nobody behind"),
        N_("Bring your last die along, while it has others to hop over."),
    ),
    (
        "middle",
        N_("Keep to the middle"),
        N_("Head for the middle of the board, where there are more dice to hop over."),
    ),
    (
        "ladders",
        N_("Build a ladder"),
        N_("Put a die where it gives you a long hop on your next turn."),
    ),
    (
        "ears",
        N_("Wake your Ears"),
        N_("Hop over your own Ears, and leave the other side's asleep."),
    ),
    (
        "gifts",
        N_("Leave no long hop"),
        N_("Before you move, see how far the other side could hop next."),
    ),
)
