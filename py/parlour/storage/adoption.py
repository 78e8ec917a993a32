"""Taking over what the first release left: names become players, and finished games results."""

from hashlib import sha256

from parlour import record
from parlour.errors import BadRecord
from parlour.match import COLOURS, LONGEST_NAME, Seat
from parlour.record import Record, Summary
from parlour.storage.household import Household
from parlour.storage.players import Player, Roster, plain
from parlour.ui.pictures import PICTURES, rarest


class Adopter:
    """Finds the player for each named seat, or adds one. That may raise `NotSaved`."""

    def __init__(self, players: Roster) -> None:
        self._players = players
        self.added = 0
        # A name that was merged away or removed must not come back as someone new.
        known = [*players.everyone(removed=True), *players.merged_away(), *players.everyone()]
        self._by_name = {plain(it.name): it for it in known}
        self._pictures = [it.picture for it in known]

    def seated(self, seats: tuple[Seat, ...], match_id: str) -> tuple[Seat, ...]:
        """Give a match's seats their players. Of two with one name, the second stays a guest."""
        found: list[Seat] = []
        for seat in seats:
            named = not seat.bot and plain(seat.name) and not self._players.knows(seat.player)
            player = self._player(seat, match_id) if named else None
            if player and all(player.id != it.player for it in (*seats, *found) if it is not seat):
                found.append(seat._replace(picture=player.picture, player=player.id))
            else:
                found.append(seat)
        return tuple(found)

    def _player(self, seat: Seat, match_id: str) -> Player:
        name = plain(seat.name)
        if seat.player or name not in self._by_name:
            # The same games make the same player on any device, and a stranger's don't.
            source = f"{record.family_of(match_id)} {name}".encode(errors="surrogatepass")
            player_id = seat.player or sha256(source).hexdigest()[:12]
            picture = seat.picture or rarest(PICTURES, self._pictures)
            player = Player(player_id, seat.name.strip(), picture, seat.colour)
            if not self._players.knows(player_id):
                self._players.save(player)
                self._pictures.append(picture)
                self.added += 1
            self._by_name[name] = player
        return self._by_name[name]


def adopt(household: Household) -> None:
    """Take over each entry that is waiting, and leave its text alone. Raises `NotSaved`."""
    shelf, adopter = household.shelf, Adopter(household.players)
    remembered, entries = household.remembered_names(), [*map(shelf.entry, shelf.unadopted())]
    sound = sorted((it for it in entries if isinstance(it, Summary)), key=lambda it: it.updated)
    for entry in sound:
        # A seat that has a player was saved by a later release, which left its guests as guests.
        later = any(it.player for it in entry.seats)
        seats = entry.seats if later else adopter.seated(entry.seats, entry.id)
        shelf.adopt(entry.id, shelf.fields(entry.id) | {"seats": [it._asdict() for it in seats]})
        household.results.note_entry(shelf, entry)
    for damaged in entries:
        if not isinstance(damaged, Summary):
            shelf.adopt(damaged.id, _readable(household, damaged.id))
    if remembered:
        adopter.seated(tuple(map(_remembered, remembered)), "remembered")
        household.settings.set("adopted", True)


def _readable(household: Household, match_id: str) -> Record:
    try:
        return household.shelf.fields(match_id)
    except BadRecord:
        return {}


def _remembered(fields: dict[str, object]) -> Seat:
    name, colour = fields["name"], fields.get("colour")
    return Seat(
        name[:LONGEST_NAME] if isinstance(name, str) else "",
        str(colour) if colour in COLOURS else COLOURS[0],
        int(bool(fields.get("bot"))),
    )
