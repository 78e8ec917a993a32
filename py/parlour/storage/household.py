"""Everything that a device keeps of its people and their games."""

from typing import NamedTuple, Self

from parlour.storage.players import Roster
from parlour.storage.results import Results
from parlour.storage.settings import Settings
from parlour.storage.shelf import Shelf, Storage


class Household(NamedTuple):
    """The parts of one storage, which know of each other."""

    shelf: Shelf
    settings: Settings
    players: Roster
    results: Results

    @classmethod
    def on(cls, storage: Storage) -> Self:
        """Open a storage."""
        settings = Settings(storage)
        players = Roster(storage, settings)
        return cls(
            Shelf(storage, players.as_now), settings, players, Results(storage, players.heir)
        )

    def remembered_names(self) -> list[dict[str, object]]:
        """The named seats that the first release's new-game screen left, until a game is saved."""
        seats: list[object] = self.settings.get("seats", [])
        named = [it for it in seats if isinstance(it, dict) and it.get("name")]
        settled = self.settings.get("adopted", False) or any("player" in it for it in named)
        return [] if not named or settled or self.shelf.ids() != self.shelf.unadopted() else named

    @property
    def needs_adopting(self) -> bool:
        """Whether the first release has left anything to take over. This reads no game."""
        return bool(self.shelf.unadopted() or self.remembered_names())
