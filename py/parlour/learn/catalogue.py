"""Everything that a house can hold. Files store these names, so they never change.

A keepsake is `cat/NAME/COLLAR`, `thing/DRAWING-COLOUR` or `gift/GAME/FEAT`.
"""

from parlour.ui.keepsake_titles import GIFT_TITLES, RUNG_GIFTS, THING_TITLES
from parlour.ui.pictures import CAT_NAMES

COLLARS = 4
_COLOURS = 3

CATS = {f"cat/{name.lower()}/{collar}": name for collar in range(COLLARS) for name in CAT_NAMES}
"""Each cat's name, by its keepsake."""

THINGS = {
    f"thing/{drawing}-{colour}": title
    for colour in range(_COLOURS)
    for drawing, title in THING_TITLES.items()
}
"""The untranslated titles of the toys and furniture, in the order in which they arrive."""

GIFTS = (*GIFT_TITLES, *RUNG_GIFTS)

KEEPSAKES = frozenset({*CATS, *THINGS, *GIFTS})
