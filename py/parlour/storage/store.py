"""The one way to write: an entry is stored, or else held in memory until there is room."""

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol, TypeAlias

from parlour.core.i18n import N_
from parlour.errors import Refusal

BINNED = ("bin:", "study-bin:")
"""What the keys of deleted entries begin with. The time of deletion follows."""
_RESERVE = "reserve"
_RESERVE_SIZE = 20_000
"""Characters that an import leaves free for the next few games."""
INDEX, UNFINISHED = "index", "importing"
_CACHES = (_RESERVE, "still", "counted", INDEX, UNFINISHED)
"""Entries that can be worked out again, and so are the first to go."""

Merge: TypeAlias = Callable[[str, str | None, str, str], tuple[str, str]]
"""Settles a clash between tabs. Takes a key, the text that both began from, ours and theirs.

Returns the key and the text to write. That is another key, if both must be kept.
"""


class KeyValueStore(Protocol):
    """Text kept under keys, such as the browser's local storage."""

    def get(self, key: str) -> str | None:
        """Return what is kept under `key`, if anything."""

    def set(self, key: str, text: str) -> None:
        """Keep `text`. Raises `NotSaved`."""

    def remove(self, key: str) -> None:
        """Forget what is kept under `key`."""

    def keys(self) -> Iterable[str]:
        """List every key."""

    def items(self) -> Iterable[tuple[str, str]]:
        """List every key with its text."""


class NotSaved(Refusal):
    """The storage is full, or blocked."""

    def __init__(self) -> None:
        super().__init__(
            "not-saved", N_("this browser isn't saving: its storage is full or blocked")
        )


class _Held(NamedTuple):
    text: str
    base: str | None
    """What the storage had in its place."""
    merge: Merge
    imported: bool = False


def _keep_ours(key: str, _base: str | None, ours: str, _theirs: str) -> tuple[str, str]:
    return key, ours


class Store:
    """One tab's view of the storage. What is held reads just like what is stored."""

    def __init__(self, storage: KeyValueStore) -> None:
        self._storage = storage
        self._held: dict[str, _Held] = {}
        self._importing: _Importing | None = None
        self.given_up = 0
        """How many entries have left the bin to make room."""

    def get(self, key: str) -> str | None:
        if key in self._held:
            self._merge_with_other_tabs(key)
        held = self._held.get(key)
        return held.text if held else self._storage.get(key)

    def keys(self, prefix: str | tuple[str, ...]) -> list[str]:
        if self._importing and isinstance(prefix, str):
            return self._importing.under(prefix)
        return sorted(
            {it for it in (*self._storage.keys(), *self.unsaved()) if it.startswith(prefix)}
        )

    def texts(self, prefix: str) -> dict[str, str]:
        """Read every entry under a prefix."""
        found = {key: text for key, text in self._storage.items() if key.startswith(prefix)}
        held = {key: self._held[key].text for key in self.unsaved() if key.startswith(prefix)}
        return dict(sorted((found | held).items()))

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Fetch everything once, for work that looks at hundreds of entries without a pause."""
        storage = self._storage
        self._storage = storage if isinstance(storage, _Copy) else _Copy(storage)
        try:
            yield
        finally:
            self._storage = storage

    def write(self, key: str, text: str, merge: Merge = _keep_ours) -> None:
        """Store an entry, or hold it. `merge` is for what other tabs store meanwhile."""
        if self._importing:
            self._importing.add(key)
            stored = self._importing.has_reserve and self._fits_without_index(key, text)
        else:
            stored = self._fits(key, text) or self._fit_all({key: text})
        if not stored:
            held = self._held.get(key)
            imported = bool(self._importing) and (not held or held.imported)
            self._held[key] = _Held(text, self._storage.get(key), merge, imported)
        elif self._held.pop(key, None) and not self._importing:
            self.catch_up()

    def write_if_room(self, key: str, text: str) -> None:
        """Store something that can be worked out again, at nothing else's expense."""
        assert key in _CACHES
        if not self._fits(key, text):
            self._storage.remove(key)

    def remove(self, key: str) -> None:
        """Forget an entry. `catch_up` then puts its room to use."""
        self._held.pop(key, None)
        self._storage.remove(key)
        if self._importing:
            self._importing.discard(key)

    def unsaved(self) -> list[str]:
        """Name the entries that would go with this page."""
        for key in [*self._held]:
            self._merge_with_other_tabs(key)
        return [*self._held]

    def is_held(self, key: str) -> bool:
        """Whether one entry would go with this page."""
        if key in self._held:
            self._merge_with_other_tabs(key)
        return key in self._held

    @property
    def held(self) -> dict[str, int]:
        """The size of each held entry, without a look at the storage."""
        return {key: len(it.text) for key, it in self._held.items()}

    def catch_up(self) -> None:
        """Store what is held, as far as there is room. What was made here comes first."""
        imported = {}
        for key in self.unsaved():
            if (held := self._held[key]).imported:
                imported[key] = held.text
            elif self._fit_all({key: held.text}):
                del self._held[key]
        # The file still has them, so the bin is given up only if that makes room for them all.
        if imported and self._fit_all(imported):
            self._held = {key: it for key, it in self._held.items() if key not in imported}
        elif imported:
            with self.importing():
                for key, text in imported.items():
                    self.write(key, text, self._held[key].merge)

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Write only into spare room, leaving some for play. `catch_up` sees to the rest."""
        keys = sorted({*self._storage.keys(), *self._held})
        self._importing = _Importing(keys, self._fits_without_index(_RESERVE, " " * _RESERVE_SIZE))
        try:
            yield
        finally:
            self._importing = None
            self._storage.remove(_RESERVE)

    def _fits(self, key: str, text: str) -> bool:
        try:
            self._storage.set(key, text)
        except NotSaved:
            return False
        return True

    def _fits_without_index(self, key: str, text: str) -> bool:
        if self._fits(key, text):
            return True
        self._storage.remove(INDEX)
        return self._fits(key, text)

    def _fit_all(self, entries: dict[str, str]) -> bool:
        """Store all or none, giving up the caches and then as little of the bin as will do."""
        storage, replaced = self._storage, dict[str, str | None]()
        spare = self._expendable(entries)
        for key, text in entries.items():
            before = storage.get(key)
            while not self._fits(key, text):
                if (next_to_go := next(spare, None)) is None:
                    self._put_back(replaced)
                    return False
                replaced[next_to_go] = storage.get(next_to_go)
                storage.remove(next_to_go)
            replaced[key] = before
        self.given_up += sum(key.startswith(BINNED) for key in replaced.keys() - entries.keys())
        return True

    def _expendable(self, wanted: dict[str, str]) -> Iterator[str]:
        yield from filter(self._storage.get, _CACHES)
        binned = (it for it in self._storage.keys() if it.startswith(BINNED))  # noqa: SIM118
        for key in sorted(binned, key=lambda it: it.partition(":")[2]):
            # A storage that is blocked wouldn't take it back.
            if key not in wanted and self._fits(key, self._storage.get(key) or ""):
                yield key

    def _put_back(self, replaced: dict[str, str | None]) -> None:
        for key, text in reversed(replaced.items()):
            if text is None:
                self._storage.remove(key)
            elif not self._fits(key, text) and key.startswith(BINNED):
                self.given_up += 1

    def _merge_with_other_tabs(self, key: str) -> None:
        held, stored = self._held[key], self._storage.get(key)
        if stored in (held.base, None):
            return
        del self._held[key]
        place, text = held.merge(key, held.base, held.text, stored)
        if place != key or text != stored:
            self._held[place] = held._replace(text=text, base=self._storage.get(place))


class _Copy(dict[str, str]):
    """Reads from memory, and writes through."""

    def __init__(self, storage: KeyValueStore) -> None:
        super().__init__(storage.items())
        self._storage = storage

    def set(self, key: str, text: str) -> None:
        self._storage.set(key, text)
        self[key] = text

    def remove(self, key: str) -> None:
        self._storage.remove(key)
        self.pop(key, None)


class _Importing(NamedTuple):
    keys: list[str]
    """In order. Listing them is slow, and an import looks among them for every game."""
    has_reserve: bool

    def under(self, prefix: str) -> list[str]:
        beyond = prefix + chr(sys.maxunicode)
        return self.keys[bisect_left(self.keys, prefix) : bisect_left(self.keys, beyond)]

    def add(self, key: str) -> None:
        self.keys[bisect_left(self.keys, key) : bisect_right(self.keys, key)] = [key]

    def discard(self, key: str) -> None:
        del self.keys[bisect_left(self.keys, key) : bisect_right(self.keys, key)]
