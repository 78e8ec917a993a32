"""Where matches are kept between visits."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from parlour import record
from parlour.core import dates
from parlour.core.i18n import N_
from parlour.errors import BadRecord, Refusal
from parlour.match import Match
from parlour.record import Record, Summary
from parlour.storage import additions, drawer, migrations
from parlour.storage.store import Held, NotSaved, Storage

__all__ = ["Damaged", "NotSaved", "Shelf", "Stale", "Storage"]

_MATCH = "match:"
_ADDED = "added:"
_LATEST = "latest"


class Stale(Refusal):
    """Another tab, or an import, has saved this match since it was read."""

    def __init__(self) -> None:
        super().__init__("stale", N_("this match has moved on in another tab"))


class Damaged(NamedTuple):
    """A saved entry that can't be opened. It is left as it is."""

    id: str
    reason: BadRecord


class Shelf:
    """The saved matches, each a whole game file under its own key.

    What the storage refuses is held in memory, so it can still be played and exported, and is
    written as soon as there is room.
    """

    def __init__(self, storage: Storage, as_now: Callable[[Record], Record] = dict) -> None:
        """`as_now` brings a stored seat's fields up to date with its player."""
        self._storage, self._as_now = storage, as_now
        self.studies = drawer.Drawer(storage)
        self._held: dict[str, Held] = {}
        self._seen: WeakKeyDictionary[Match, str] = WeakKeyDictionary()
        """Each open match's entry, as it was when opened or last saved."""

    def save(self, match: Match, *, playing: bool = True) -> None:
        """Write a match, and note it as the one to continue. Raises `NotSaved` or `Stale`."""
        if self.moved_on(match):
            raise Stale
        fields = record.write(match)
        self._seen[match] = text = record.encoded(match, fields)
        self.put(match.id, text, fields)
        if playing:
            self.continue_with("" if match.over else match.id)

    def continue_with(self, match_id: str) -> None:
        """Note which match is the one to continue, if any."""
        if self._storage.get(_LATEST) != match_id:
            with suppress(NotSaved):
                self._storage.set(_LATEST, match_id)

    def moved_on(self, match: Match) -> bool:
        """Whether an open match's entry has since become anything but an earlier part of it."""
        seen, text = self._seen.get(match), self._find(match.id)
        return not (seen is None or text is None or text == seen or _precedes(text, seen))

    def open(self, match_id: str) -> Match:
        """Replay a saved match. Raises `BadRecord`."""
        text = self._stored(match_id)
        match = record.read(self._whole(match_id, record.parse(text)))
        if match.id != match_id:
            match = match.copy(label=match.label._replace(id=match_id))
        self._seen[match] = text
        return match

    def put(self, match_id: str, text: str, fields: Record | None = None) -> None:
        """Keep an entry as it is. Its `fields` spare reading it. Raises `NotSaved`."""
        try:
            self._write(match_id, text, fields)
        except NotSaved:
            self._held[match_id] = Held(text, self._storage.get(_MATCH + match_id))
            raise
        self._held.pop(match_id, None)
        self.catch_up()

    def remove(self, match_id: str) -> None:
        """Delete an entry."""
        self._held.pop(match_id, None)
        self._storage.remove(_MATCH + match_id)
        self._storage.remove(_ADDED + match_id)
        if self._storage.get(_LATEST) == match_id:
            self._storage.remove(_LATEST)
        self.catch_up()

    def catch_up(self) -> None:
        """Write what is held in memory, as far as there is room."""
        for match_id in self._unsaved():
            with suppress(NotSaved):
                self._write(match_id, self._held[match_id].text)
                del self._held[match_id]
        self.studies.catch_up()

    def unsaved(self) -> list[str]:
        """Name the entries that would go with this page: matches by id, and studies by key."""
        return self._unsaved() + [drawer.PREFIX + it for it in self.studies.unsaved()]

    def _unsaved(self) -> list[str]:
        for match_id in list(self._held):
            self._give_way(match_id)
        return list(self._held)

    def text(self, match_id: str) -> str:
        """Return an entry as a file; one that can't be read, as it is. Raises `BadRecord`."""
        text = self._stored(match_id)
        try:
            fields = record.parse(text)
        except BadRecord:
            return text
        whole = self._whole(match_id, fields)
        return text if whole == fields else json.dumps(whole)

    def fields(self, match_id: str) -> Record:
        """Read an entry's fields, without replaying it. Raises `BadRecord`."""
        return self._whole(match_id, record.parse(self._stored(match_id)))

    def has(self, match_id: str) -> bool:
        """Whether there is such an entry."""
        return self._find(match_id) is not None

    def ids(self) -> list[str]:
        """Name every entry."""
        keys = self._storage.keys()
        stored = {key.removeprefix(_MATCH) for key in keys if key.startswith(_MATCH)}
        return sorted(stored.union(self._unsaved()))

    def unadopted(self) -> list[str]:
        """Name the entries that only the first release has saved."""
        keys = {*self._storage.keys()}
        ids = (key.removeprefix(_MATCH) for key in keys if key.startswith(_MATCH))
        return sorted(it for it in ids if _ADDED + it not in keys)

    def adopt(self, match_id: str, fields: Record) -> None:
        """Keep what these fields add to an entry, which stays as it is. Raises `NotSaved`."""
        if self._storage.get(_ADDED + match_id) != (copy := additions.gathered(fields)):
            self._storage.set(_ADDED + match_id, copy)

    def latest(self) -> Summary | None:
        """Return the match that was played last, unless it is over."""
        entry = self.entry(self._storage.get(_LATEST) or "")
        return entry if isinstance(entry, Summary) else None

    def entries(self) -> list[Summary | Damaged]:
        """List every entry without replaying any: damaged ones, then the last played first."""
        entries = [self.entry(match_id) for match_id in self.ids()]
        sound = [entry for entry in entries if isinstance(entry, Summary)]
        sound.sort(key=lambda entry: dates.instant(entry.updated), reverse=True)
        return [*(entry for entry in entries if isinstance(entry, Damaged)), *sound]

    def entry(self, match_id: str) -> Summary | Damaged:
        """Read what a list shows of one entry."""
        try:
            return record.summarise_fields(self.fields(match_id))._replace(id=match_id)
        except BadRecord as reason:
            return Damaged(match_id, reason)

    def _write(self, match_id: str, text: str, fields: Record | None = None) -> None:
        self._storage.set(_MATCH + match_id, text)
        try:
            self.adopt(match_id, fields or record.parse(text))
        except (BadRecord, NotSaved):
            # The entry is whole, and a stale copy would bring back what it no longer has.
            self._storage.remove(_ADDED + match_id)

    def _whole(self, match_id: str, fields: Record) -> Record:
        copy = None if match_id in self._held else self._storage.get(_ADDED + match_id)
        fields = additions.put_back(migrations.migrated(fields), copy)
        seats = additions.seats_of(fields)
        return fields | {"seats": [*map(self._as_now, seats)]} if seats else fields

    def _stored(self, match_id: str) -> str:
        if (text := self._find(match_id)) is None:
            raise BadRecord("not-here", N_("that game isn't saved on this device"))
        return text

    def _find(self, match_id: str) -> str | None:
        if match_id in self._held:
            self._give_way(match_id)
        held = self._held.get(match_id)
        return held.text if held else self._storage.get(_MATCH + match_id)

    def _give_way(self, match_id: str) -> None:
        """Let what another tab has saved stand. Moves of ours that it lacks become a branch."""
        held, stored = self._held[match_id], self._storage.get(_MATCH + match_id)
        if stored is None or stored == held.stored or _precedes(stored, held.text):
            return
        del self._held[match_id]
        if not _begins(held.text, stored):
            self._held[record.branch_id(match_id)] = Held(held.text, None)


def _begins(part: str, whole: str) -> bool:
    """Whether one entry's actions are the start of another's, or all of them."""
    try:
        shorter, longer = record.parse(part), record.parse(whole)
        begins = longer["actions"][: len(shorter["actions"])] == shorter["actions"]
        return bool(begins) and shorter.get("start") == longer.get("start")
    except (BadRecord, KeyError, TypeError):
        return False


def _precedes(part: str, whole: str) -> bool:
    """Whether one entry is an earlier save of another, and not the result of an undo."""
    try:
        older = record.parse(part)["revision"] < record.parse(whole)["revision"]
    except (BadRecord, KeyError, TypeError):
        return False
    return bool(older) and _begins(part, whole)
