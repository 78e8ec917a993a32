"""Who is to play a new match, and in which colours."""

from collections.abc import Sequence

from parlour.match import COLOURS, LONGEST_NAME, Seat, usual_seats
from parlour.match.seat import PER_LEVEL, RUNGS
from parlour.screens.setup import names
from parlour.screens.setup.ways import Way
from parlour.storage.players import Player, Roster
from parlour.storage.settings import Settings

ON_OFFER = Seat(bot=1, strength=PER_LEVEL)
"""Stands in for the rung that suits whoever turns out to be playing. No rung is written so."""
_COMPUTERS = ON_OFFER, *(Seat().on_rung(rung + 1) for rung in range(len(RUNGS)))


class SeatChoices:
    """A seat of every colour. The first few play; the rest wait for a bigger table.

    The opponent only stands in for the second seat, so trying another way of playing loses nobody.
    """

    def __init__(self, roster: Roster, settings: Settings) -> None:
        """Seat those who sat last time, as they are now."""
        self._roster, self._settings = roster, settings
        self.way: Way | None = None
        stored: list[object] = settings.get("seats", [])
        entries = [entry for entry in stored if isinstance(entry, dict)]
        self._seats = list(usual_seats(len(COLOURS)))
        if sorted(str(entry.get("colour")) for entry in entries) == sorted(COLOURS):
            self._seats = [self._read(entry) for entry in entries]
        if not any("player" in entry for entry in entries):
            # Before there were players, a seat had only a name.
            self._seats = names.recognised(self._seats, roster.everyone())
        if not entries and (current := roster.current_player):
            self.seat_player(0, current)
        # The opponent that was chosen before there was a ladder holds for one more game.
        kept = self._seats[1].bot and not settings.get("ladder", False)
        self._opponent = self._seats[1]._replace(name="") if kept else ON_OFFER

    @property
    def together(self) -> bool:
        """Whether any seat may hold anyone. That is so until another way is chosen."""
        return self.way in {None, "together"}

    def is_opponent(self, number: int) -> bool:
        return self.way == "computer" and number == 1

    def remember(self) -> None:
        """Write the seats down for next time."""
        self._settings.set("seats", self._stored())
        self._settings.set("ladder", True)

    def playing(self, count: int) -> list[Seat]:
        """List the seats of a table for so many."""
        return coloured([*map(self._sitter, range(count))], self._roster)

    def send_to_back(self, number: int) -> None:
        self._seats.append(self._seats.pop(number))

    def seat_player(self, number: int, player: Player) -> None:
        """Seat a player. If they sat elsewhere, they change places with whoever sat here."""
        for other, seat in enumerate(self._seats):
            if seat.player == player.id:
                self._seats[other] = self._seats[number]._replace(colour=seat.colour)
        self._seats[number] = player.seat(self._seats[number].colour)

    def seat_other(self, number: int, other: Seat) -> None:
        """Seat a guest or a computer."""
        if self.is_opponent(number):
            self._opponent = other
            return
        old = self._seats[number]
        self._seats[number] = other._replace(name="" if old.player else old.name, colour=old.colour)

    def rename(self, number: int, name: str) -> None:
        """Name a guest."""
        self._seats[number] = self._seats[number]._replace(name=name[:LONGEST_NAME])

    def recolour(self, number: int, count: int) -> None:
        """Take the next colour that no player has, and give ours to whoever had it."""
        playing = self.playing(count)
        spare = [it for it in COLOURS if all(seat.colour != it for seat in playing)]
        colours = [seat.colour for seat in playing] + spare
        kept = {seat.colour for seat in playing if seat.player}
        old = colours[number]
        free = [it for it in COLOURS if it == old or it not in kept]
        new = free[(free.index(old) + 1) % len(free)]
        colours[colours.index(new)], colours[number] = old, new
        pairs = zip(self._seats, colours, strict=True)
        self._seats = [seat._replace(colour=colour) for seat, colour in pairs]

    def catch_up(self) -> None:
        """Follow players who were renamed, merged or removed."""
        self._seats = [self._read(entry) for entry in self._stored()]

    def _stored(self) -> list[dict[str, object]]:
        return [{"player": "", **seat.as_dict()} for seat in self._seats]

    def _sitter(self, number: int) -> Seat:
        seat = self._seats[number]
        if self.is_opponent(number):
            return self._opponent._replace(colour=seat.colour)
        if not seat.bot:
            return seat
        # A guest's name waits behind a computer, in case the seat is given back.
        return seat._replace(name="") if self.together else Seat(seat.name, seat.colour)

    def _read(self, entry: dict[str, object]) -> Seat:
        colour, player_id = str(entry["colour"]), str(entry.get("player", ""))
        if player_id:
            player = self._roster.find(player_id)
            return player.seat(colour) if player else Seat(colour=colour)
        name = str(entry.get("name", ""))[:LONGEST_NAME]
        stored = entry.get("bot"), entry.get("strength", 0)
        seat = next((it for it in _COMPUTERS if (it.bot, it.strength) == stored), Seat())
        return seat._replace(name=name, colour=colour)


def coloured(seats: Sequence[Seat], roster: Roster) -> list[Seat]:
    """Give each player the colour they like, first come first served, and everyone their own.

    Two who were merged into one player leave a guest in the second seat.
    """
    liked = [it.colour if (it := roster.find(seat.player)) else "" for seat in seats]
    given: dict[int, str] = {}
    for wishes in (liked, [seat.colour for seat in seats], *([it] * len(seats) for it in COLOURS)):
        for number, wish in enumerate(wishes):
            if wish in COLOURS and wish not in given.values():
                given.setdefault(number, wish)
    return [
        Seat(colour=given[number])
        if seat.player and any(it.player == seat.player for it in seats[:number])
        else seat._replace(colour=given[number])
        for number, seat in enumerate(seats)
    ]
