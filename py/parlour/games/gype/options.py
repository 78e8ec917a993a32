"""Table Gype's options."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.core.i18n import N_
from parlour.core.options import flag, only, per_seat, whole
from parlour.errors import BadOption, quote
from parlour.games.gype.grid import CLASSIC, SIZES

LONGEST_BLOCK = 99
FEWEST_DICE = 2


class Options(NamedTuple):
    """The defaults are the published game for two."""

    players: int = 2
    random_faces: bool = False
    chaos: bool = False
    block_limit: int = 0
    dice: tuple[int, ...] = (CLASSIC, CLASSIC)
    """How many each seat has."""
    size: int = CLASSIC
    """How many squares wide the field is."""

    def as_dict(self) -> dict[str, object]:
        """Return the options as `new_game` and game files take them.

        `dice` and `size` are left out unless they are used, so that any release reads such a game.
        """
        chosen = self._asdict() | {"dice": list(self.dice)}
        if min(self.dice) == self.size:
            del chosen["dice"]
        if self.size == CLASSIC:
            del chosen["size"]
        return chosen


USUAL = Options()
EVERY = USUAL.as_dict() | {"dice": [], "size": CLASSIC}
"""Every option, with a value of its kind."""


def check(chosen: Mapping[str, object]) -> Options:
    """Fill in the defaults. Raises `BadOption`."""
    only(Options._fields, chosen)
    values = USUAL.as_dict() | dict(chosen)
    players = whole("players", values["players"], 2, 4)
    size = _size(values.get("size", CLASSIC))
    dice = values.get("dice", [size] * players)
    return Options(
        players=players,
        random_faces=flag("random_faces", values["random_faces"]),
        chaos=flag("chaos", values["chaos"]),
        block_limit=whole("block_limit", values["block_limit"], 0, LONGEST_BLOCK),
        dice=per_seat("dice", dice, players, FEWEST_DICE, size),
        size=size,
    )


def _size(value: object) -> int:
    if not isinstance(value, int) or value not in SIZES:
        why = N_("“{name}” takes 4, 6 or 8, not “{value}”")
        raise BadOption("out-of-range", why, name="size", value=quote(value))
    return value
