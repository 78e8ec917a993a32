"""Where matches and settings are kept between visits."""

from collections.abc import Iterable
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

    def keys(self) -> Iterable[str]:
        """List every key."""


class NotSaved(Refusal):
    """The storage is full, or blocked."""

    def __init__(self) -> None:
        super().__init__(
            "not-saved", N_("this browser isn't saving: its storage is full or blocked")
        )


class Damaged(NamedTuple):
    """A saved entry that can't be opened. It is left as it is."""

    id: str
    reason: BadRecord


class Shelf:
    """The saved matches, each a whole game file under its own key."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def save(self, match: Match) -> None:
        """Write a match, and note it as the one to continue. Raises `NotSaved`."""
        self._storage.set(_MATCH + match.id, record.dumps(match))
        latest = "" if match.over else match.id
        if self._storage.get(_LATEST) != latest:
            self._storage.set(_LATEST, latest)

    def open(self, match_id: str) -> Match:
        """Replay a saved match. Raises `BadRecord`."""
        match = record.loads(self._text(match_id))
        match.id = match_id
        return match

    def latest(self) -> Summary | None:
        """Return the match that was played last, unless it is over."""
        entry = self._entry(self._storage.get(_LATEST) or "")
        return entry if isinstance(entry, Summary) else None

    def entries(self) -> list[Summary | Damaged]:
        """List every match, the last played first."""
        keys = self._storage.keys()
        entries = (self._entry(key.removeprefix(_MATCH)) for key in keys if key.startswith(_MATCH))
        return sorted(entries, key=lambda entry: getattr(entry, "updated", ""), reverse=True)

    def _entry(self, match_id: str) -> Summary | Damaged:
        try:
            return record.summarise(self._text(match_id))._replace(id=match_id)
        except BadRecord as reason:
            return Damaged(match_id, reason)

    def _text(self, match_id: str) -> str:
        text = self._storage.get(_MATCH + match_id)
        if text is None:
            raise BadRecord("not-here", N_("that game isn't saved on this device"))
        return text
