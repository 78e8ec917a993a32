"""The first release had only names. Each becomes a player."""

from hashlib import sha256

from parlour import record
from parlour.match import Seat
from parlour.storage.players import Player, Roster, plain
from parlour.ui.pictures import PICTURES, rarest


class NamesToPlayers:
    """Finds the player for each named seat, or adds one."""

    def __init__(self, players: Roster) -> None:
        self._players = players
        self.added: list[str] = []
        # A name that was merged away or removed must not come back as someone new.
        known = [*players.all_ever(), *players.everyone()]
        self._by_name = {plain(it.name): it for it in known}
        self._pictures = [it.picture for it in players.all_ever()]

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
                self._players.add(player)
                self._pictures.append(picture)
                self.added.append(player_id)
            self._by_name[name] = player
        return self._by_name[name]
