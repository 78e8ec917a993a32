"""Who plays one seat."""

from typing import NamedTuple, NotRequired, TypedDict

COLOURS = ("red", "blue", "yellow", "green")
PER_LEVEL = 100
"""How much strength lies between two levels."""


class SeatRecord(TypedDict):
    """A seat in a game file."""

    name: str
    colour: str
    bot: int
    picture: NotRequired[str]
    player: NotRequired[str]
    strength: NotRequired[int]


class Seat(NamedTuple):
    """Who plays a seat. Without a name, the player is called by their colour."""

    name: str = ""
    colour: str = COLOURS[0]
    bot: int = 0
    """The computer's level, or 0 for a person."""
    picture: str = ""
    """The name of the art that is their face."""
    player: str = ""
    """The id of the player of this device who sits here. A guest has none."""
    strength: int = 0
    """For “My match”, how strong the computer is. `bot` is then the nearest level."""

    @property
    def force(self) -> int:
        """How strongly the computer plays here, at a level or as “My match”; 0 for a person."""
        return (self.strength or self.bot * PER_LEVEL) if self.bot else 0

    def as_dict(self) -> SeatRecord:
        """Write the seat as a game file does."""
        fields = SeatRecord(name=self.name, colour=self.colour, bot=self.bot)
        if self.picture:
            fields["picture"] = self.picture
        if self.player:
            fields["player"] = self.player
        if self.strength:
            fields["strength"] = self.strength
        return fields
