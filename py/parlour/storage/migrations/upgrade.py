"""Converting an earlier release's storage, an entry at a time. Each step frees room."""

from collections.abc import Iterator
from contextlib import suppress

from parlour import record
from parlour.core import dates
from parlour.errors import BadRecord, Refusal
from parlour.match import COLOURS, LONGEST_NAME, Seat
from parlour.match.summary import Summary
from parlour.record import JsonObject
from parlour.storage import defaults, layout
from parlour.storage.database import Database
from parlour.storage.entries import Fields, compact, parsed
from parlour.storage.games import SavedGames
from parlour.storage.migrations.album import look_through_saved_games, reward_old_wins
from parlour.storage.migrations.impossible_dates import with_real_dates
from parlour.storage.migrations.names import NamesToPlayers

_ADDED = "added:"
"""A second copy of the fields that a tab running the first release would drop from a game."""
_OF_A_MATCH = ("notes", "script")
_OF_A_SEAT = ("picture", "player", "strength")


def upgrade(database: Database) -> Iterator[None]:
    """Work in short steps. If the page is closed between two, the next start carries on."""
    store = database.store
    if layout.is_first(store):
        yield from _from_first_layout(database)
    yield from look_through_saved_games(database)
    yield from _list_games_by_link(database.saved_games)
    reward_old_wins(database)
    # What found no room is worked out again at the next start.
    if not store.held:
        layout.mark_as_current(store)


def _list_games_by_link(saved_games: SavedGames) -> Iterator[None]:
    for match_id, text in saved_games.texts().items():
        game = parsed(text).get("elsewhere") and saved_games.entry(match_id)
        if isinstance(game, Summary):
            saved_games.note_waiting(game)
        yield


def _from_first_layout(database: Database) -> Iterator[None]:
    store, saved_games = database.store, database.saved_games
    names = NamesToPlayers(database.players)
    remembered = [] if store.keys(_ADDED) else layout.remembered_names(store)
    only_names = []
    # Room is freed everywhere before any is spent on players.
    for match_id in saved_games.ids():
        with suppress(Refusal, KeyError, TypeError):
            if _shorten(database, match_id):
                summary = record.summarise_fields(saved_games.fields(match_id))
                only_names.append(summary._replace(id=match_id))
        yield
    # The oldest first, which gives each player the colour that they began with.
    for entry in sorted(only_names, key=lambda it: dates.instant(it.updated)):
        seats = [it._replace(picture="").as_dict() for it in names.seated(entry.seats, entry.id)]
        with suppress(BadRecord):
            fields = saved_games.fields(entry.id) | {"seats": seats}
            saved_games.put(entry.id, compact(defaults.without_defaults(fields)))
        yield
    for key in store.keys(_ADDED):
        store.remove(key)
    for result_id in database.results.stored_ids():
        with suppress(Refusal):
            database.results.keep(database.results.fields(result_id))
        yield
    names.seated(tuple(map(_remembered, remembered)), "remembered")
    layout.mark_as_second(store)
    store.catch_up()


def _shorten(database: Database, match_id: str) -> bool:
    """Store a game in less room. Return whether its names have yet to become players."""
    store, saved_games = database.store, database.saved_games
    fields, copy = with_real_dates(saved_games.fields(match_id)), store.get(_ADDED + match_id)
    seats = record.summarise_fields(fields).seats
    short = defaults.without_defaults(fields if copy is None else _put_back(fields, parsed(copy)))
    of_first_release = copy is None and fields != short and not any(it.player for it in seats)
    only_names = of_first_release and any(it.name for it in seats)
    store.remove(_ADDED + match_id)
    # One default stays until then, as a mark.
    saved_games.put(match_id, compact({"par": 0} | short if only_names else short))
    database.results.forget_copy(match_id)
    return only_names


def _put_back(fields: JsonObject, kept: Fields) -> JsonObject:
    """Fill in what a game file has lost, if it is still the same match."""
    if kept.get("seed") != fields.get("seed"):
        return fields
    lost = {name: kept[name] for name in _OF_A_MATCH if name in kept and name not in fields}
    seats, kept_seats = fields.get("seats", []), kept.get("seats")
    if isinstance(kept_seats, list) and len(seats) == len(kept_seats):
        lost["seats"] = [*map(_seat, seats, kept_seats)]
    record.summarise_fields(fields | lost)
    return fields | lost


def _seat(seat: JsonObject, kept: Fields) -> JsonObject:
    lost = {name: kept[name] for name in _OF_A_SEAT if name in kept and name not in seat}
    if "strength" in lost and seat.get("bot", 0) != kept.get("bot", 0):
        del lost["strength"]
    return seat | lost


def _remembered(fields: Fields) -> Seat:
    name, colour = fields["name"], fields.get("colour")
    return Seat(
        name[:LONGEST_NAME] if isinstance(name, str) else "",
        str(colour) if colour in COLOURS else COLOURS[0],
        int(bool(fields.get("bot"))),
    )
