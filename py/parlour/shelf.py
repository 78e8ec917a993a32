"""Where matches are kept between visits."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Protocol

from parlour import record
from parlour.errors import BadRecord, Refusal
from parlour.i18n import N_
from parlour.match import Match
from parlour.record import Summary

_MATCH = "match:"
_LATEST = "latest"


class Storage(Protocol):
    """Text kept under keys, such as the browser's local storage."""

    def get(self, key: str) -> str | None:
        """Return what is kept under `key`, if anything."""

    def set(self, key: str, text: str) -> None:
        """Keep `text`. Raises `NotSaved`."""

    def remove(self, key: str) -> None:
        """Forget what is kept under `key`."""

    def keys(self) -> Iterable[str]:
        """List every key."""


class NotSaved(Refusal):
    """The storage is full, or blocked."""

    def __init__(self) -> None:
        super().__init__(
            "not-saved", N_("this browser isn't saving: its storage is full or blocked")
        )


class Stale(Refusal):
    """Another tab has saved this match since this one read it."""

    def __init__(self) -> None:
        super().__init__("stale", N_("this match has moved on in another tab"))


class Damaged(NamedTuple):
    """A saved entry that can't be opened. It is left as it is."""

    id: str
    reason: BadRecord


class Shelf:
    """The saved matches, each a whole game file under its own key.

    What the storage refuses is held in memory, so it can still be played and exported.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self._seen: dict[str, str | None] = {}
        """What was stored when each match was last opened or saved."""

    def save(self, match: Match, *, playing: bool = True) -> None:
        """Write a match, and note it as the one to continue. Raises `NotSaved` or `Stale`."""
        if self.moved_on(match.id):
            raise Stale
        self.put(match.id, text := record.dumps(match))
        self._seen[match.id] = text
        latest = "" if match.over else match.id
        if playing and self._storage.get(_LATEST) != latest:
            with suppress(NotSaved):
                self._storage.set(_LATEST, latest)

    def moved_on(self, match_id: str) -> bool:
        """Whether another tab has saved an open match, with anything but an earlier part of it."""
        seen = self._seen.get(match_id)
        text = self._storage.get(_MATCH + match_id) if match_id in self._seen else None
        if text is None or text == seen:
            return False
        try:
            theirs, ours = record.parse(text), record.parse(seen or "")
            start = ours["actions"][: len(theirs["actions"])]
            return not (theirs["revision"] < ours["revision"] and theirs["actions"] == start)
        except (BadRecord, KeyError, TypeError):
            return True

    def open(self, match_id: str) -> Match:
        """Replay a saved match. Raises `BadRecord`."""
        if self.moved_on(match_id):
            self._unsaved.pop(match_id, None)
        match = record.loads(self.text(match_id))
        match.id = match_id
        self._seen[match_id] = self._storage.get(_MATCH + match_id)
        return match

    def put(self, match_id: str, text: str) -> None:
        """Keep an entry as it is. Raises `NotSaved`."""
        self._unsaved[match_id] = text
        self._storage.set(_MATCH + match_id, text)
        del self._unsaved[match_id]

    def remove(self, match_id: str) -> None:
        """Delete an entry."""
        self._unsaved.pop(match_id, None)
        self._storage.remove(_MATCH + match_id)
        if self._storage.get(_LATEST) == match_id:
            self._storage.remove(_LATEST)

    def text(self, match_id: str) -> str:
        """Return an entry as it is. Raises `BadRecord`."""
        text = self._unsaved.get(match_id) or self._storage.get(_MATCH + match_id)
        if text is None:
            raise BadRecord("not-here", N_("that game isn't saved on this device"))
        return text

    def ids(self) -> list[str]:
        """Name every entry."""
        keys = self._storage.keys()
        stored = {key.removeprefix(_MATCH) for key in keys if key.startswith(_MATCH)}
        return sorted(stored | self._unsaved.keys())

    def latest(self) -> Summary | None:
        """Return the match that was played last, unless it is over."""
        entry = self.entry(self._storage.get(_LATEST) or "")
        return entry if isinstance(entry, Summary) else None

    def entries(self) -> list[Summary | Damaged]:
        """List every entry without replaying any: damaged ones, then the last played first."""
        entries = map(self.entry, self.ids())
        return sorted(entries, key=lambda entry: getattr(entry, "updated", "~"), reverse=True)

    def entry(self, match_id: str) -> Summary | Damaged:
        """Read what a list shows of one entry."""
        try:
            return record.summarise(self.text(match_id))._replace(id=match_id)
        except BadRecord as reason:
            return Damaged(match_id, reason)
