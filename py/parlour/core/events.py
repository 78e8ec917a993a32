"""Events are named tuples, so that they unpack, but they also know their kind."""

from typing import TypeVar

_Kind = TypeVar("_Kind", bound=type[tuple[object, ...]])
_KINDS: set[type] = set()


def event(kind: _Kind) -> _Kind:
    """Make a named tuple differ from events of other kinds that hold the same values."""
    _KINDS.add(kind)
    # Set afterwards, since a class that defines `__eq__` in its body loses its hash.
    for name, method in (("__eq__", _equal), ("__ne__", object.__ne__)):
        setattr(kind, name, method)
    return kind


def _equal(one: tuple[object, ...], other: object) -> bool:
    if type(other) is not type(one) and type(other) in _KINDS:
        return False
    return tuple.__eq__(one, other)
