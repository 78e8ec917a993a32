"""Who controls each seat: a person here, a person on another device, or the computer."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from parlour.core.options import whole
from parlour.game import HIGHEST_LEVEL
from parlour.match import checks
from parlour.match.seat import COLOURS, Seat


def usual_seats(players: int) -> tuple[Seat, ...]:
    """Seat that many people, unnamed."""
    return tuple(Seat(colour=colour) for colour in COLOURS[:players])


class Seating(NamedTuple):
    """The seats, as one device sees them."""

    seats: tuple[Seat, ...]
    elsewhere: tuple[int, ...] = ()
    """The seats that are played on another device, by link."""

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that the computer doesn't play."""
        return tuple(number for number, seat in enumerate(self.seats) if not seat.bot)

    @property
    def people_here(self) -> tuple[int, ...]:
        """The seats that people play on this device."""
        return tuple(number for number in self.people if number not in self.elsewhere)

    @property
    def watching(self) -> bool:
        """Whether this device plays no seat, not even a computer's."""
        return len(self.elsewhere) == len(self.seats)

    def checked(self, players: int) -> Self:
        """Raise `BadOption` unless a file can hold it. Seats given no colours get one each."""
        seats = self.seats
        if len(seats) == players and all(seat.colour == Seat().colour for seat in seats):
            pairs = zip(seats, COLOURS, strict=False)
            seats = tuple(seat._replace(colour=colour) for seat, colour in pairs)
        return type(self)(checks.seats(seats, players), checks.elsewhere(self.elsewhere, players))

    def seated_at(self, seat: int | None) -> Self:
        """Play that person's seat and the computers' on this device, or for None only watch."""
        if seat is None:
            return self.with_elsewhere(range(len(self.seats)))
        return self.with_elsewhere({*self.people} - {seat})

    def with_elsewhere(self, seats: Iterable[int]) -> Self:
        return self._replace(elsewhere=checks.elsewhere(seats, len(self.seats)))

    def handed_over(self, seat: int, level: int, strength: int, *, elsewhere: bool) -> Self:
        """Give a seat to the computer at that level, or for 0 to a person. Raises `BadOption`."""
        seats = list(self.seats)
        level = whole("level", level, 0, HIGHEST_LEVEL)
        seats[seat] = seats[seat]._replace(bot=level, strength=strength)
        away = {*self.elsewhere, seat} if elsewhere else {*self.elsewhere} - {seat}
        return self._replace(seats=tuple(seats)).with_elsewhere(away)

    def rotated(self) -> Self:
        """Put the next seat first. Every player stays on their own device.

        A watcher has no players to send to, so gets every seat.
        """
        away = () if self.watching else ((seat - 1) % len(self.seats) for seat in self.elsewhere)
        return self._replace(seats=self.seats[1:] + self.seats[:1]).with_elsewhere(away)
