"""What saved games and saved studies have in common: a file under each key."""

import re
from abc import ABC, abstractmethod
from math import inf
from typing import ClassVar, Generic, NamedTuple, TypeVar

from parlour import record
from parlour.core import dates
from parlour.errors import BadRecord
from parlour.record import JsonObject
from parlour.storage.entries import compact, parsed
from parlour.storage.store import Store
from parlour.storage.versions import Outcome, Version, compare

_Version = TypeVar("_Version", bound=Version)
_UPDATED = r'"updated":\s*"([^"]*)"'


class Damaged(NamedTuple):
    """A saved entry that can't be opened. It is left as it is."""

    id: str
    reason: BadRecord
    study: bool = False


class Documents(ABC, Generic[_Version]):
    """Files of one kind, by id."""

    prefix: ClassVar[str]
    missing: ClassVar[str]
    """Why an id that isn't here is refused, not yet translated."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @staticmethod
    @abstractmethod
    def version(fields: JsonObject) -> _Version:
        """Find a file's version, without replaying it. Raises `BadRecord`."""

    @abstractmethod
    def outline(self, name: str) -> list[str]:
        """List what an entry holds, for people to tell versions apart. Raises `BadRecord`."""

    @abstractmethod
    def exported(self, name: str) -> JsonObject | str:
        """Return an entry as a whole file's fields, or one that can't be read as its text."""

    def file(self, name: str) -> str:
        """Write an entry as a file. Raises `BadRecord`."""
        exported = self.exported(name)
        return exported if isinstance(exported, str) else compact(exported)

    def find(self, name: str) -> str | None:
        return self._store.get(self.prefix + name)

    def text(self, name: str) -> str:
        """Return an entry as it is stored. Raises `BadRecord`."""
        if (text := self.find(name)) is None:
            raise BadRecord("not-here", self.missing)
        return text

    def has(self, name: str) -> bool:
        return self.find(name) is not None

    def is_unsaved(self, name: str) -> bool:
        """Whether an entry would go with this page."""
        return self._store.is_held(self.prefix + name)

    def ids(self, beginning: str = "") -> list[str]:
        return [key.removeprefix(self.prefix) for key in self._store.keys(self.prefix + beginning)]

    def texts(self) -> dict[str, str]:
        """Read every entry as it is stored, by its id."""
        texts = self._store.texts(self.prefix)
        return {key.removeprefix(self.prefix): text for key, text in texts.items()}

    def last_changed(self) -> dict[str, float]:
        """Date every entry without parsing any. One that is cut short or undated is the latest."""
        times, search = {}, re.compile(_UPDATED).search
        for name, text in self.texts().items():
            found = text.rstrip().endswith("}") and search(text)
            try:
                times[name] = dates.milliseconds(found[1]) if found else inf
            except ValueError:
                times[name] = inf
        return times

    def relatives(self, name: str) -> list[str]:
        """Name every version of one game or study."""
        family = record.family_of(name)
        found = {it for it in self.ids(family) if record.family_of(it) == family}
        return sorted(found | {name} if self.has(name) else found)

    def free_id(self, name: str) -> str:
        """Return that id, or if it is taken a new one of the same family."""
        return record.branch_id(name) if self.has(name) else name

    def put(self, name: str, text: str) -> None:
        """Keep an entry as it is."""
        self._store.write(self.prefix + name, text, self._settle)

    def remove(self, name: str) -> None:
        self._store.remove(self.prefix + name)

    def _settle(self, key: str, base: str | None, ours: str, theirs: str) -> tuple[str, str]:
        """Keep the newer of two tabs' versions, or else both. A new name is kept in any case."""
        here, there = parsed(ours), parsed(theirs)
        try:
            outcome = compare(self.version(here), self.version(there))
        except BadRecord:
            outcome = Outcome.SAME if ours == theirs else Outcome.DIFFERENT
        if outcome is Outcome.DIFFERENT:
            return self.prefix + record.branch_id(key.removeprefix(self.prefix)), ours
        renamer = here if here.get("name", "") != parsed(base).get("name", "") else there
        text, newer = (ours, here) if outcome is Outcome.OLDER else (theirs, there)
        name = renamer.get("name", "")
        return key, text if name == newer.get("name", "") else compact(newer | {"name": name})
