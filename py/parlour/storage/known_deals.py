"""The deals on which people here have had help. Playing one again is no fresh try."""

from collections.abc import Iterable
from hashlib import sha256

from parlour.match import Match
from parlour.storage.database import Database
from parlour.storage.entries import ListsEntry

_KEY = "known-deals"
"""Holds a deal's hash and a player's id for each, oldest first."""
_MOST = 100


def remember(database: Database, match: Match, seats: Iterable[int]) -> None:
    """Note that the people in these seats know the deal; with no seats, the current player."""
    people = {match.seats[seat].player for seat in seats} or {database.players.current}
    known = _known(database)
    entries = (f"{_deal(match)} {player}" for player in sorted(people))
    if new := [entry for entry in entries if entry not in known]:
        ListsEntry(database.store, _KEY).set({"deals": (known + new)[-_MOST:]})


def mark(database: Database, match: Match) -> None:
    """Mark as helped whoever in a new match knows its deal."""
    players, ours = database.players, _deal(match)
    entries = (entry.partition(" ") for entry in _known(database))
    knowing = {players.merged_into(player) for deal, _space, player in entries if deal == ours}
    for seat in match.seating.people_here:
        player = match.seats[seat].player
        # An address seats guests unless it gives names, whoever has opened it.
        if players.merged_into(player) in knowing or (not player and players.current in knowing):
            match.mark_helped([seat])


def begin_review(database: Database, match: Match) -> None:
    """Keep the marks that `Match.review` leaves, and who now knows the deal. Raises `Refusal`."""
    revision = match.revision
    match.review()
    if match.revision != revision:
        database.saved_games.save(match, playing=False)
    remember(database, match, match.seating.people_here)


def _known(database: Database) -> list[str]:
    stored: list[object] = ListsEntry(database.store, _KEY).get("deals", [])
    return [entry for entry in stored if isinstance(entry, str)]


def _deal(match: Match) -> str:
    return sha256(f"{match.start.game} {match.seed}".encode()).hexdigest()[:10]
