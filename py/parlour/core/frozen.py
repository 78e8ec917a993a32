"""Changed copies of frozen dataclasses that have slots."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

_Value = TypeVar("_Value")


def replace(value: _Value, /, **changes: object) -> _Value:
    """Like `dataclasses.replace`, but without `__init__`, which was half the cost of an action."""
    kind: type = type(value)
    copy: _Value = object.__new__(kind)
    setters = _setters(kind)
    for name, put in setters.items():
        put(copy, getattr(value, name))
    for name, changed in changes.items():
        setters[name](copy, changed)
    return copy


@cache
def _setters(kind: type) -> dict[str, Callable[[object, object], None]]:
    return {field.name: getattr(kind, field.name).__set__ for field in fields(kind)}


def thawed(kind: type) -> Callable[[], Any]:
    """Give a maker of blank values, to be filled in and then frozen by setting `__class__`.

    It is several times as quick as `replace`, for the one place where that matters.
    """
    plain = ("__init__", "__setattr__", "__delattr__")
    members = {name: getattr(object, name) for name in plain}
    return type(kind.__name__, (kind,), {"__slots__": (), **members})
