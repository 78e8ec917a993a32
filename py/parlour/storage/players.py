"""The people who play on this device."""

import json
from typing import Any, NamedTuple
from unicodedata import normalize

from parlour.core import limits
from parlour.core.i18n import alphabetical
from parlour.errors import BadRecord
from parlour.match import COLOURS, LONGEST_NAME, Seat
from parlour.storage.progress import Progress
from parlour.storage.settings import Settings
from parlour.storage.shelf import Storage

GUEST = ""
"""The id of whoever plays without being a player. What the device did before is theirs."""
_PLAYER = "player:"
_VERSION = 1


class Player(NamedTuple):
    """Someone with a face of their own."""

    id: str
    name: str = ""
    picture: str = ""
    """The name of a piece of art."""
    colour: str = COLOURS[0]

    def seat(self, colour: str = "") -> Seat:
        """Sit down: in a colour that is free, or else in their own."""
        return Seat(self.name, colour or self.colour, picture=self.picture, player=self.id)


def plain(name: str) -> str:
    """Spell a name so that capitals and spaces make no difference.

    >>> plain(" Marie  LÉA") == plain("marie léa")
    True
    """
    return " ".join(normalize("NFKD", name).casefold().split())


class Roster:
    """Each player has keys of their own, which no earlier release touches.

    Merging and removing only mark a player, so both can be undone. Any change may raise `NotSaved`.
    """

    def __init__(self, storage: Storage, settings: Settings) -> None:
        self._storage, self._settings = storage, settings
        self._progress: dict[str, Progress] = {}

    def everyone(self, *, removed: bool = False) -> list[Player]:
        """List the players by name, or else those who were removed."""
        found = (
            _player(it, stored)
            for it, stored in self._all()
            if not stored.get("into") and bool(stored.get("removed")) == removed
        )
        return sorted(found, key=lambda it: (alphabetical(it.name), it.id))

    def merged_away(self) -> list[Player]:
        """List those who were merged into others, as they were."""
        return [_player(it, stored) for it, stored in self._all() if stored.get("into")]

    def find(self, player_id: str) -> Player | None:
        """Return who has that id now, if anyone here does."""
        player_id, stored = self._followed(player_id)
        return _player(player_id, stored) if stored and not stored.get("removed") else None

    def knows(self, player_id: str) -> bool:
        """Whether an id was ever a player's here."""
        return bool(self._read(player_id))

    def heir(self, player_id: str) -> str:
        """Return the id that an id has been merged into, or else itself."""
        return self._followed(player_id)[0]

    def as_now(self, seat: dict[str, Any]) -> dict[str, Any]:
        """Give a stored seat the id, name and picture that its player has now."""
        player_id = seat.get("player")
        if not isinstance(player_id, str) or not (player := self.find(player_id)):
            return seat
        face = {} if seat.get("bot") else {"name": player.name, "picture": player.picture}
        return seat | face | {"player": player.id}

    def save(self, player: Player) -> None:
        """Add a player, or change one."""
        self._change(player.id, name=player.name, picture=player.picture, colour=player.colour)

    def remove(self, player_id: str) -> None:
        """Take a player off the list. What they did is kept."""
        self._change(player_id, removed=True)

    def merge(self, player_id: str, into: str) -> None:
        """Make all that one player did count as another's."""
        if (into := self.heir(into)) != player_id:
            self._change(into, merged=sorted({*self._merged(into), player_id}))
            self._change(player_id, into=into)

    def restore(self, player_id: str) -> None:
        """Undo a player's removal, or their merging into another."""
        self._change(player_id, removed=None, into=None)

    def former_ids(self, player_id: str) -> list[str]:
        """List everyone who has been merged into a player."""
        ids = [player_id]
        for heir in ids:
            merged = (it for it in self._merged(heir) if it not in ids)
            ids += [it for it in merged if self._read(it).get("into") == heir]
        return ids[1:]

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
        player_id = self.heir(player_id)
        progress = self._own_progress(player_id)
        progress.merged = [*map(self._own_progress, self.former_ids(player_id))]
        return progress

    def help(self, player_id: str) -> dict[str, bool]:
        """The settings for help that a player has chosen for themselves."""
        own = self._followed(player_id)[1].get("help")
        chosen = own.items() if isinstance(own, dict) else ()
        return {name: on for name, on in chosen if isinstance(on, bool)}

    def wants(self, player_id: str, name: str, *, usually: bool = False) -> bool:
        """Read a setting for help. Until a player chooses, theirs is the device's."""
        return self.help(player_id).get(name, self._settings.get(name, usually))

    def set_help(self, player_id: str, chosen: dict[str, bool]) -> None:
        """Change some settings for help. A guest's are the device's."""
        if self.knows(player_id := self.heir(player_id)):
            self._change(player_id, help=self.help(player_id) | chosen)
        else:
            for name, on in chosen.items():
                self._settings.set(name, on)

    def _all(self) -> list[tuple[str, dict[str, Any]]]:
        keys = self._storage.keys()
        ids = (key.removeprefix(_PLAYER) for key in keys if key.startswith(_PLAYER))
        return [(it, stored) for it in ids if (stored := self._read(it))]

    def _own_progress(self, player_id: str) -> Progress:
        key = f"progress:{player_id}" if player_id else "progress"
        return self._progress.setdefault(key, Progress(self._storage, key))

    def _merged(self, player_id: str) -> list[str]:
        merged = self._read(player_id).get("merged")
        return [it for it in merged if isinstance(it, str)] if isinstance(merged, list) else []

    def _followed(self, player_id: str) -> tuple[str, dict[str, Any]]:
        passed, stored = {player_id}, self._read(player_id)
        while isinstance(into := stored.get("into"), str) and into not in passed:
            player_id, stored = into, self._read(into)
            passed.add(into)
        return player_id, stored

    def _read(self, player_id: str) -> dict[str, Any]:
        text = self._storage.get(_PLAYER + player_id) if player_id else None
        try:
            stored = limits.read_json(text) if text else {}
        except BadRecord:
            return {}
        return stored if isinstance(stored, dict) else {}

    def _change(self, player_id: str, **changes: object) -> None:
        fields = {"version": _VERSION} | self._read(player_id) | changes
        kept = {name: it for name, it in fields.items() if it is not None}
        self._storage.set(_PLAYER + player_id, json.dumps(kept, separators=(",", ":")))


def _player(player_id: str, stored: dict[str, Any]) -> Player:
    name, picture, colour = (stored.get(field) for field in Player._fields[1:])
    return Player(
        player_id,
        name[:LONGEST_NAME] if isinstance(name, str) else "",
        picture if isinstance(picture, str) else "",
        colour if colour in COLOURS else COLOURS[0],
    )
