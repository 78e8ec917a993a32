"""Checking a game's options, and writing them as text for addresses and positions."""

import re
from collections.abc import Iterable

from parlour.core.i18n import N_
from parlour.errors import BadOption, quote

_LONGEST_NUMBER = 20
_COMMAS = ",;\uff0c\uff1b\u3001\u060c\u061b"
"""Also as Chinese, Japanese and Arabic keyboards type them."""
_FLAGS = {"0": False, "false": False, "1": True, "true": True}


def only(known: Iterable[str], given: Iterable[object]) -> None:
    """Refuse any name in `given` that isn't `known`."""
    known = tuple(known)
    for name in given:
        if name not in known:
            raise BadOption(
                "unknown-name",
                N_("“{name}” is not one of these: {known}"),
                name=quote(name),
                known=", ".join(known),
            )


def whole(name: str, value: object, low: int, high: int) -> int:
    """Return `value` if it is a whole number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise BadOption(
            "out-of-range",
            N_("“{name}” takes a whole number from {low} to {high}")
            if value == ""
            else N_("“{name}” takes a whole number from {low} to {high}, not “{value}”"),
            name=name,
            low=low,
            high=high,
            value=quote(value),
        )
    return value


def per_seat(name: str, value: object, players: int, low: int, high: int) -> tuple[int, ...]:
    """Return `value` if it lists a whole number from `low` to `high` for each seat.

    >>> per_seat("bonus", [2, 0], 2, 0, 5)
    (2, 0)
    """
    if not isinstance(value, list | tuple) or len(value) != players:
        raise BadOption(
            "not-per-seat",
            N_("“{name}” takes one number for each seat ({players} in all), not “{value}”"),
            name=name,
            players=players,
            value=quote(to_text(value) if isinstance(value, list | tuple) else value),
        )
    return tuple(whole(name, each, low, high) for each in value)


def integer(name: str, value: object) -> int:
    """Return `value` if it is a whole number of any size."""
    if isinstance(value, bool) or not isinstance(value, int):
        raise BadOption(
            "not-a-number",
            N_("“{name}” takes a whole number, not “{value}”"),
            name=name,
            value=quote(value),
        )
    return value


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise BadOption(
            "not-a-flag",
            N_("“{name}” takes true or false, not “{value}”"),
            name=name,
            value=quote(value),
        )
    return value


def to_text(value: object) -> str:
    """Write an option's value.

    >>> to_text(True), to_text([3, 4]), to_text({"elbow": 8, "tee": 12})
    ('1', '3,4', 'elbow:8,tee:12')
    """
    if isinstance(value, dict):
        return ",".join(f"{key}:{count}" for key, count in value.items())
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)


def from_text(text: str, like: object) -> object:
    """Read a value of the same kind as `like`. What can't be read stays text, for its check."""
    if isinstance(like, bool):
        return _FLAGS.get(text.lower(), text)
    if isinstance(like, list):
        return [number(item) for item in items(text)]
    if isinstance(like, dict):
        pairs = [item.partition(":") for item in items(re.sub(r"\s?:\s*", ":", text))]
        counts = {key: number(count) for key, _colon, count in pairs}
        return counts if len(counts) == len(pairs) else text
    return number(text)


def items(text: str) -> list[str]:
    """Split a list as people type it. Nothing between two commas is an item left out.

    >>> items("3 4; 5,")
    ['3', '4', '5']
    """
    tidy = " ".join(text.split()).rstrip(_COMMAS + " ")
    return re.split(f" ?[{_COMMAS}] ?| ", tidy)


def number(text: str) -> int | str:
    """Read the digits of any script as a number, and leave anything else as it is."""
    digits = text.strip()
    plain = digits.isdecimal() and len(digits) <= _LONGEST_NUMBER
    return int(digits) if plain else text
