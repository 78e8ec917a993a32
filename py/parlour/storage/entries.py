"""Entries that are JSON objects, in which the changes of two tabs merge field by field."""

import json
from collections.abc import Mapping
from typing import Any, TypeAlias, TypeVar

from parlour.core import limits
from parlour.errors import BadRecord
from parlour.storage.store import Store
from parlour.storage.versions import Dated, Outcome, compare

Fields: TypeAlias = dict[str, Any]
_Value = TypeVar("_Value")
_VERSION = {"version": 1}
_CHANGED = "changed"


def parsed(text: str | None) -> Fields:
    """Read a JSON object. Anything else counts as an empty one."""
    try:
        fields = limits.read_json(text) if text else {}
    except BadRecord:
        return {}
    return fields if isinstance(fields, dict) else {}


def compact(content: object) -> str:
    return json.dumps(content, separators=(",", ":"))


class Entry:
    """Named values under one key. A change writes only what it names."""

    def __init__(self, store: Store, key: str) -> None:
        self._store, self.key = store, key
        self._text: str | None = None
        self._fields: Fields = {}

    def read(self) -> Fields:
        """Return the fields as they are now, in any tab. They must not be changed."""
        if (text := self._store.get(self.key)) != self._text:
            self._text, self._fields = text, parsed(text)
        return self._fields

    def get(self, name: str, default: _Value) -> _Value:
        """Return a value, if it is of the same type as `default`."""
        value = self.read().get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, values: Mapping[str, object]) -> None:
        self._write(self.read() | dict(values))

    def _write(self, fields: Fields) -> None:
        if _VERSION | fields != self.read():
            self._store.write(self.key, compact(_VERSION | fields), self._settle)

    def _settle(self, key: str, base: str | None, ours: str, theirs: str) -> tuple[str, str]:
        return key, compact(self._merged(parsed(base), parsed(ours), parsed(theirs)))

    def _merged(self, base: Fields, ours: Fields, theirs: Fields) -> Fields:
        return theirs | {name: it for name, it in ours.items() if it != base.get(name)}


class ListsEntry(Entry):
    """Its values are lists that grow, so what either tab adds is kept."""

    def _merged(self, base: Fields, ours: Fields, theirs: Fields) -> Fields:
        merged = super()._merged(base, ours, theirs)
        for name, items in ours.items():
            if isinstance(items, list) and isinstance(others := theirs.get(name), list):
                known = {*map(str, others), *map(str, base.get(name) or ())}
                merged[name] = others + [it for it in items if str(it) not in known]
        return merged


class DatedEntry(Entry):
    """Notes when each value was changed, so that an older copy never undoes a later change.

    An object's values are dated one by one, and lists are joined.
    """

    def change(self, values: Mapping[str, object], now: float) -> None:
        """Change some values, at a time in milliseconds."""
        ours = _dated(self.read())
        changes = {
            # Later than what it replaces, whatever another device's clock said.
            path: Dated(it.content, max(int(now), ours.get(path, _UNSET).changed + 1))
            for path, it in _dated(values).items()
            if it.content != ours.get(path, _UNSET).content
        }
        self._write(_undated(ours | changes))

    def take_in(self, theirs: Mapping[str, object]) -> None:
        """Merge another copy into this."""
        self._write(self._merged({}, self.read(), dict(theirs)))

    def _merged(self, base: Fields, ours: Fields, theirs: Fields) -> Fields:
        return merged_copies(ours, theirs)


def merged_copies(ours: Fields, theirs: Fields) -> Fields:
    """Join two copies of a `DatedEntry`."""
    merged = _dated(ours)
    for path, version in _dated(theirs).items():
        own = merged.setdefault(path, version)
        if isinstance(own.content, list) and isinstance(version.content, list):
            merged[path] = Dated(sorted({*map(str, own.content + version.content)}), 0)
        elif compare(own, version) is Outcome.NEWER:
            merged[path] = version
        else:
            merged[path] = own._replace(changed=max(own.changed, version.changed))
    return _undated(merged)


_UNSET = Dated(None, 0)


def _dated(fields: Mapping[str, Any]) -> dict[str, Dated]:
    """List the values by path, such as `name` or `help/aloud`."""
    times = found if isinstance(found := fields.get(_CHANGED), dict) else {}
    values: Fields = {}
    for name, value in fields.items():
        if name != _CHANGED and isinstance(value, dict):
            values |= {f"{name}/{inner}": it for inner, it in value.items()}
        elif name != _CHANGED:
            values[name] = value
    return {
        path: Dated(value, time if type(time := times.get(path)) is int else 0)
        for path, value in values.items()
    }


def _undated(values: dict[str, Dated]) -> Fields:
    fields: Fields = {}
    for path, (value, time) in values.items():
        name, _slash, inner = path.partition("/")
        if inner and isinstance(fields.setdefault(name, {}), dict):
            fields[name][inner] = value
        elif not inner:
            fields[name] = value
        if time:
            fields.setdefault(_CHANGED, {})[path] = time
    return fields
