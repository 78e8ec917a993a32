"""The pictures that a player can have as their face."""

from collections import Counter
from collections.abc import Iterable

from parlour.core.i18n import N_, _

CAT_NAMES = (
    *("Minou", "Pompon", "Biscotte", "Zigzag", "Plume"),
    *("Moka", "Pirate", "Caramel", "Sardine", "Nuage"),
    *("Filou", "Duchesse", "Pacha", "Domino", "Minuit"),
)
EMBLEM_NAMES = {
    "F": N_("Flame"),
    "B": N_("Book"),
    "S": N_("Swords"),
    "T": N_("Tree"),
    "H": N_("Hat"),
    "E": N_("Ear"),
}
PICTURES = (
    *(f"cat-{number}" for number in range(len(CAT_NAMES))),
    *(f"face-{letter}" for letter in EMBLEM_NAMES),
)
"""Their names in `assets/art`. Files and links hold these."""


def picture_name(picture: str) -> str:
    kind, _dash, which = picture.partition("-")
    return CAT_NAMES[int(which)] if kind == "cat" else _(EMBLEM_NAMES[which])


def rarest(choices: Iterable[str], taken: Iterable[str]) -> str:
    """Pick the first of those least taken, so that faces differ for as long as they can.

    >>> rarest(PICTURES, ["cat-0", "cat-2"])
    'cat-1'
    """
    return min(choices, key=Counter(taken).__getitem__)
