"""Table Gype's options."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.core.options import flag, only, whole

LONGEST_BLOCK = 99


class Options(NamedTuple):
    """The defaults are the published game for two."""

    players: int = 2
    random_faces: bool = False
    chaos: bool = False
    block_limit: int = 0

    def as_dict(self) -> dict[str, object]:
        """Return every option as `new_game` and game files take it."""
        return self._asdict()


USUAL = Options()


def check(chosen: Mapping[str, object]) -> Options:
    """Fill in the defaults. Raises `BadOption`."""
    only(Options._fields, chosen)
    values = USUAL.as_dict() | dict(chosen)
    return Options(
        players=whole("players", values["players"], 2, 4),
        random_faces=flag("random_faces", values["random_faces"]),
        chaos=flag("chaos", values["chaos"]),
        block_limit=whole("block_limit", values["block_limit"], 0, LONGEST_BLOCK),
    )
