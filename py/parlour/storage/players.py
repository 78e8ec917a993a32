"""The people who play on this device."""

from typing import NamedTuple

from parlour.match import COLOURS, Seat
from parlour.storage.progress import Progress
from parlour.storage.settings import Settings
from parlour.storage.shelf import Storage

GUEST = ""
"""The id of whoever plays without being a player. What the device did before is theirs."""
_PLAYER = "player:"


class Player(NamedTuple):
    """Someone with a face of their own."""

    id: str
    name: str = ""
    picture: str = ""
    """The name of a piece of art."""
    colour: str = COLOURS[0]

    def seat(self, colour: str) -> Seat:
        """Sit down, in a colour that is free."""
        return Seat(self.name, colour, picture=self.picture, player=self.id)


class Roster:
    """Each player has keys of their own, which no earlier release touches."""

    def __init__(self, storage: Storage, settings: Settings) -> None:
        self._storage, self._settings = storage, settings
        self._progress: dict[str, Progress] = {}

    def everyone(self) -> list[Player]:
        """List the players, by name."""
        keys = (key for key in self._storage.keys() if key.startswith(_PLAYER))  # noqa: SIM118
        found = (self.find(key.removeprefix(_PLAYER)) for key in keys)
        return sorted(filter(None, found), key=lambda it: (it.name.casefold(), it.id))

    def find(self, player_id: str) -> Player | None:
        """Return who has that id now, if anyone here does."""
        stored = Settings(self._storage, _PLAYER + player_id)
        if not stored.get("picture", ""):
            return None
        return Player(player_id, *(stored.get(field, "") for field in Player._fields[1:]))

    def save(self, player: Player) -> None:
        """Add a player, or change one."""
        stored = Settings(self._storage, _PLAYER + player.id)
        for field in Player._fields[1:]:
            stored.set(field, getattr(player, field))

    @property
    def current(self) -> str:
        """The id of whoever does lessons and puzzles now, or `GUEST`."""
        player = self.find(self._settings.get("player", GUEST))
        return player.id if player else GUEST

    def choose(self, player_id: str) -> None:
        """Make someone the current player."""
        self._settings.set("player", player_id)

    def progress(self, player_id: str) -> Progress:
        """What a player has done and collected."""
        key = f"progress:{player_id}" if player_id else "progress"
        return self._progress.setdefault(key, Progress(self._storage, key))
