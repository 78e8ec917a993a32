"""Games from before there were houses. They bring what the album would have made of them."""

from collections.abc import Iterator
from contextlib import suppress

from parlour.errors import BadRecord
from parlour.games import registry
from parlour.match import Match
from parlour.match.credit import Uncounted, credit
from parlour.storage.database import Database
from parlour.storage.entries import Entry, compact
from parlour.storage.house import Origin
from parlour.storage.ledger import give_rosettes, householders, own_steps, owner_of

_COUNTED = "counted"


def look_through_saved_games(database: Database) -> Iterator[None]:
    """Replay, one at a time, those that the album never did."""
    store = database.store
    counted: list[object] = [*Entry(store, _COUNTED).get("done", [])]
    for match_id in [it for it in database.saved_games.ids() if it not in counted]:
        with suppress(BadRecord):
            look_through(database, database.saved_games.open(match_id))
        counted.append(match_id)
        if not store.held:
            store.write_if_room(_COUNTED, compact({"done": counted}))
        yield
    if not store.held:
        store.remove(_COUNTED)


def reward_old_wins(database: Database) -> None:
    """Give the rosettes for wins over the computer, even in games that have been deleted."""
    for result in database.results.all():
        origin = Origin(result.updated, result.game, result.id)
        for player_id in {it.player for it in result.seats if not it.bot}:
            if not player_id or database.players.find(player_id):
                give_rosettes(database.house(player_id), player_id, result, origin)


def look_through(database: Database, match: Match) -> None:
    """Note a match's cats and feats as pages of the album, which a house shows."""
    game, counted = registry.find(match.start.game), credit(match)
    is_new = any(
        house.has_offered(key) for _id, house, key in householders(database, match).values()
    )
    if is_new or counted.why_not is Uncounted.FROM_POSITION:
        return
    for seat in match.seating.people:
        if (owner := owner_of(database, match, seat)) is not None:
            steps = own_steps(match, seat)
            pages = {*game.deeds()(steps, seat, counted.winners)} if game.deeds else set()
            pages.update(game.cats_taken()(steps, seat) if game.cats_taken else ())
            database.players.progress(owner).note_album(game.name, pages)
