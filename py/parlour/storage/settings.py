"""What a device remembers of its players' choices."""

from typing import TypeVar

from parlour.storage.entries import Entry
from parlour.storage.store import Store

_Value = TypeVar("_Value")


class Settings:
    """A tab keeps the settings that it began with, so no other tab changes who is playing here."""

    def __init__(self, store: Store) -> None:
        self._entry = Entry(store, "settings")
        self._values = dict(self._entry.read())

    def get(self, name: str, default: _Value) -> _Value:
        """Return a setting. A missing or damaged one has its default."""
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        self._values[name] = value
        self._entry.set({name: value})
