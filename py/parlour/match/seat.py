"""Who plays one seat."""

from typing import NamedTuple, NotRequired, Self, TypedDict

COLOURS = ("red", "blue", "yellow", "green")
PER_LEVEL = 100
"""How much strength lies between two levels."""
RUNGS = (40, 70, 100, 133, 166, 200, 233, 266, 300, 330, 364, 400)
"""The strength of each rung of the ladder of opponents. Every third rung is a level."""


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
    """For a computer between two levels, how strong it is. `bot` is then the nearest level."""

    @property
    def force(self) -> int:
        """How strongly the computer plays here; 0 for a person."""
        return (self.strength or self.bot * PER_LEVEL) if self.bot else 0

    @property
    def rung(self) -> int:
        """The computer's rung, from 1, or the nearest one; 0 for a person."""
        return nearest_rung(self.force) if self.bot else 0

    def on_rung(self, rung: int) -> Self:
        """Give the seat to the computer on that rung, or for 0 to a person.

        >>> Seat().on_rung(6).strength, Seat().on_rung(7).strength
        (0, 233)
        """
        if not rung:
            return self._replace(bot=0, strength=0)
        strength = RUNGS[rung - 1]
        level = max(1, round(strength / PER_LEVEL))
        return self._replace(bot=level, strength=strength if strength % PER_LEVEL else 0)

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


def nearest_rung(strength: int) -> int:
    return 1 + min(range(len(RUNGS)), key=lambda index: abs(RUNGS[index] - strength))
