"""The people who play on this device."""

from collections.abc import Callable, Mapping
from typing import NamedTuple
from unicodedata import normalize

from parlour.core import dates
from parlour.core.i18n import alphabetical, cached
from parlour.core.memo import Memo
from parlour.match import COLOURS, LONGEST_NAME, Seat
from parlour.storage.entries import DatedEntry, Fields, ListsEntry
from parlour.storage.progress import Progress
from parlour.storage.settings import Settings
from parlour.storage.store import Store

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
    """Merging and removing only mark a player and copy nothing, so both can always be undone."""

    def __init__(self, store: Store, settings: Settings, clock: Callable[[], str]) -> None:
        self._store, self._settings, self._clock = store, settings, clock
        self._entries = Memo[str, DatedEntry](lambda it: DatedEntry(store, _PLAYER + it))
        self._progress = Memo[str, ListsEntry](
            lambda it: ListsEntry(store, f"progress:{it}" if it else "progress")
        )

    def everyone(self, *, removed: bool = False) -> list[Player]:
        """List the players by name, or else those who were removed."""
        found = (
            _player(it, fields)
            for it, fields in self._all().items()
            if bool(fields.get("removed")) == removed
            and ("into" not in fields or self.merged_into(it) == it)
        )
        return sorted(found, key=_by_name)

    def all_ever(self) -> list[Player]:
        """List everyone as they are stored, even if they were merged or removed."""
        return [_player(*it) for it in self._all().items()]

    def merges(self) -> dict[str, str]:
        """Give the id that each merged player now counts as."""
        texts = self._store.texts(_PLAYER).items()
        marked = (key.removeprefix(_PLAYER) for key, text in texts if '"into"' in text)
        return {it: into for it in marked if (into := self.merged_into(it)) != it}

    def find(self, player_id: str) -> Player | None:
        """Return who has that id now, if anyone here does."""
        stored = self.fields(player_id := self.merged_into(player_id))
        return _player(player_id, stored) if stored and not stored.get("removed") else None

    def stored(self, player_id: str) -> Player:
        """Return a player's own name and face, whoever they are merged into."""
        return _player(player_id, self.fields(player_id))

    def fields(self, player_id: str) -> Fields:
        """Read a player's entry. A guest has none."""
        return self._entries[player_id].read() if player_id else {}

    def knows(self, player_id: str) -> bool:
        """Whether an id was ever a player's here."""
        return bool(self.fields(player_id))

    def merged_into(self, player_id: str) -> str:
        """Return the id that an id now counts as, which is most often itself."""
        passed = [player_id]
        while isinstance(into := self.fields(passed[-1]).get("into"), str) and self.knows(into):
            if into in passed:
                # Two devices have merged the same people, each the other way round.
                return min(passed[passed.index(into) :])
            passed.append(into)
        return passed[-1]

    def group(self, player_id: str) -> list[str]:
        """List the ids that count as one with this: the listed player's first."""
        ids = [self.merged_into(player_id)]
        for into in ids:
            merged: list[object] = self._entries[into].get("merged", []) if into else []
            others = (it for it in merged if isinstance(it, str) and it not in ids)
            ids += [it for it in others if self.fields(it).get("into") == into]
        return ids

    def face(self, seat: Seat) -> Seat:
        """Give a seat the name and picture that its player goes by now. It keeps its id."""
        if seat.bot or not (player := self.find(seat.player)):
            return seat
        return seat._replace(name=player.name, picture=player.picture)

    def add(self, player: Player) -> None:
        looks = {name: it for name, it in player._asdict().items() if name != "id"}
        self._entries[player.id].take_in(looks)

    def change(self, player_id: str, **changes: object) -> None:
        """Change some of a player's fields, and leave the others to other tabs."""
        self._entries[player_id].change(changes, dates.milliseconds(self._clock()))
        self._index(player_id)

    def take_in(self, player_id: str, fields: Mapping[str, object]) -> None:
        """Merge a copy of a player's fields with what is here. Each later change stands."""
        self._entries[player_id].take_in(fields)
        self._index(player_id)

    def remove(self, player_id: str) -> None:
        """Take a player off the list. What they did is kept."""
        self.change(player_id, removed=True)

    def merge(self, player_id: str, into: str) -> None:
        """Have all that one player does count as another's."""
        if (into := self.merged_into(into)) != player_id:
            self.change(player_id, into=into)

    def restore(self, player_id: str) -> None:
        """Undo a player's removal, or their merging into another."""
        marks = self.fields(player_id)
        self.change(player_id, **{name: False for name in ("removed", "into") if marks.get(name)})

    @property
    def current_player(self) -> Player | None:
        """Whoever does lessons and puzzles in this tab, unless that is a guest."""
        return self.find(self._settings.get("player", GUEST))

    @property
    def current(self) -> str:
        """Their id, or `GUEST`."""
        return player.id if (player := self.current_player) else GUEST

    def choose(self, player_id: str) -> None:
        self._settings.set("player", player_id)

    def progress(self, player_id: str) -> Progress:
        """What a player has done and collected. Anything more is kept under this very id."""
        others = [self._progress[it] for it in self.group(player_id) if it != player_id]
        return Progress(self._progress[player_id], others)

    def wants(self, player_id: str, name: str, *, usually: bool = False) -> bool:
        """Read a setting for help. Until a player chooses, theirs is the device's."""
        own = self.fields(self.merged_into(player_id)).get("help")
        chosen = own.get(name) if isinstance(own, dict) else None
        return chosen if isinstance(chosen, bool) else self._settings.get(name, usually)

    def set_help(self, player_id: str, name: str, *, on: bool) -> None:
        """Change a setting for help. A guest's are the device's."""
        if self.knows(player_id := self.merged_into(player_id)):
            self.change(player_id, help={name: on})
        else:
            self._settings.set(name, on)

    def _all(self) -> dict[str, Fields]:
        ids = (key.removeprefix(_PLAYER) for key in self._store.keys(_PLAYER))
        return {it: fields for it in ids if (fields := self.fields(it))}

    def _index(self, player_id: str) -> None:
        """Note a merge at its other end too, so that `group` needn't read every player."""
        if isinstance(into := self.fields(player_id).get("into"), str) and self.knows(into):
            self._entries[into].take_in({"merged": [player_id]})


def _player(player_id: str, fields: Fields) -> Player:
    name, picture, colour = fields.get("name"), fields.get("picture"), fields.get("colour")
    return Player(
        player_id,
        name[:LONGEST_NAME] if isinstance(name, str) else "",
        picture if isinstance(picture, str) else "",
        colour if colour in COLOURS else COLOURS[0],
    )


@cached
def _by_name(player: Player) -> tuple[list[int], str]:
    return alphabetical(player.name), player.id
