"""Who plays one seat."""

from typing import Any, NamedTuple, Self

COLOURS = ("red", "blue", "yellow", "green")
PER_LEVEL = 100
"""How much strength lies between two levels."""


class _Seat(NamedTuple):
    name: str = ""
    colour: str = COLOURS[0]
    bot: int = 0
    """The computer's level, or 0 for a person."""


class Seat(_Seat):
    """Who plays a seat. Without a name, the player is called by their colour.

    As with `time.struct_time`, some fields go by name only, so a seat always unpacks into three.

    >>> name, colour, bot = seat = Seat("Léa", picture="cat-3")
    >>> seat._replace(colour="blue").picture
    'cat-3'
    """

    picture: str = ""
    """The name of the art that is their face."""
    player: str = ""
    """The id of the player of this device who sits here. A guest has none."""
    strength: int = 0
    """For “My match”, how strong the computer is. `bot` is then the nearest level."""

    def __new__(  # noqa: PLR0913 - the last three are keywords
        cls,
        name: str = "",
        colour: str = COLOURS[0],
        bot: int = 0,
        *,
        picture: str = "",
        player: str = "",
        strength: int = 0,
    ) -> Self:
        """Keep only the named fields that are set, so that a plain seat is written plainly."""
        seat = super().__new__(cls, name, colour, bot)
        named = {"picture": picture, "player": player, "strength": strength}
        vars(seat).update({field: value for field, value in named.items() if value})
        return seat

    @property
    def force(self) -> int:
        """How strongly the computer plays here, at a level or as “My match”; 0 for a person."""
        return (self.strength or self.bot * PER_LEVEL) if self.bot else 0

    def _asdict(self) -> dict[str, Any]:
        return super()._asdict() | vars(self)

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**self._asdict() | changes)

    def __eq__(self, other: object) -> bool:
        return tuple.__eq__(self, other) is True and vars(self) == getattr(other, "__dict__", {})

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __repr__(self) -> str:
        return f"Seat({', '.join(f'{name}={it!r}' for name, it in self._asdict().items())})"
