"""What the shelf and the drawer keep their entries in."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from parlour.core.i18n import N_
from parlour.errors import Refusal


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


class Held(NamedTuple):
    """An entry that the storage refused."""

    text: str
    stored: str | None
    """What the storage had in its place."""
