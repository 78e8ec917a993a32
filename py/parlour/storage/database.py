"""Everything that a device keeps."""

from collections.abc import Callable
from typing import NamedTuple, Self

from parlour.core import dates
from parlour.storage.bin import Bin
from parlour.storage.games import SavedGames
from parlour.storage.house import Houses
from parlour.storage.players import GUEST, Roster
from parlour.storage.results import Results
from parlour.storage.settings import Settings
from parlour.storage.store import KeyValueStore, Store


class Database(NamedTuple):
    """One tab's view of it. Studies are fetched on demand: see `SavedStudies`."""

    store: Store
    saved_games: SavedGames
    bin: Bin
    settings: Settings
    players: Roster
    results: Results
    house: Houses

    @classmethod
    def on(cls, storage: KeyValueStore, clock: Callable[[], str] = dates.now) -> Self:
        store = Store(storage)
        settings = Settings(store)
        players = Roster(store, settings, clock)
        saved_games = SavedGames(store, players.face)
        results = Results(store, saved_games, players, clock)
        houses = Houses(store, players, clock)
        return cls(store, saved_games, Bin(store, clock), settings, players, results, houses)

    def claim(self, player_id: str) -> None:
        """Give a player what the guests have. They keep a copy, so a slip loses nothing."""
        self.players.progress(player_id).add(self.players.progress(GUEST).done)
        self.house(player_id).take_in(self.house(GUEST).own())
