"""What a device remembers of its players' choices."""

import json
from typing import TypeVar

from parlour.core import limits
from parlour.errors import BadRecord
from parlour.storage.shelf import NotSaved, Storage

_VERSION = 1
_Value = TypeVar("_Value")


class Settings:
    """Named values in one JSON object. A missing or damaged one has its default."""

    def __init__(self, storage: Storage, key: str = "settings") -> None:
        self._key = key
        self._storage = storage
        self._values = self._stored()

    def get(self, name: str, default: _Value) -> _Value:
        """Return a setting, if it is of the same type as `default`."""
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> bool:
        """Change a setting, and say whether it was stored. If not, it holds for this visit."""
        # Another tab may have changed other settings meanwhile.
        self._values |= self._stored() | {"version": _VERSION, name: value}
        try:
            self._storage.set(self._key, json.dumps(self._values))
        except NotSaved:
            return False
        return True

    def _stored(self) -> dict[str, object]:
        try:
            values = limits.read_json(self._storage.get(self._key) or "{}")
        except BadRecord:
            return {}
        return values if isinstance(values, dict) else {}
