"""Table Gype's options."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.core.options import flag, only, per_seat, whole
from parlour.games.gype.dice import DICE_EACH

LONGEST_BLOCK = 99
FEWEST_DICE, SHORT_GAME = 2, 4


class Options(NamedTuple):
    """The defaults are the published game for two."""

    players: int = 2
    random_faces: bool = False
    chaos: bool = False
    block_limit: int = 0
    dice: tuple[int, ...] = (DICE_EACH, DICE_EACH)
    """How many each seat has."""

    def as_dict(self) -> dict[str, object]:
        """Return the options as `new_game` and game files take them.

        `dice` is left out unless it is used, so that any release reads such a game.
        """
        chosen = self._asdict() | {"dice": list(self.dice)}
        if min(self.dice) == DICE_EACH:
            del chosen["dice"]
        return chosen


USUAL = Options()
EVERY = USUAL.as_dict() | {"dice": []}
"""Every option, with a value of its kind."""


def check(chosen: Mapping[str, object]) -> Options:
    """Fill in the defaults. Raises `BadOption`."""
    only(Options._fields, chosen)
    values = USUAL.as_dict() | dict(chosen)
    players = whole("players", values["players"], 2, 4)
    dice = values.get("dice", [DICE_EACH] * players)
    return Options(
        players=players,
        random_faces=flag("random_faces", values["random_faces"]),
        chaos=flag("chaos", values["chaos"]),
        block_limit=whole("block_limit", values["block_limit"], 0, LONGEST_BLOCK),
        dice=per_seat("dice", dice, players, FEWEST_DICE, DICE_EACH),
    )
