"""The shape that every game's positions share: its name, then `field=value` words."""

from collections.abc import Mapping

from parlour.core import options
from parlour.core.i18n import N_
from parlour.core.refusals import BadPosition, quote

LAST_TURN = 10**9


def write(
    game: str, chosen: Mapping[str, object], usual: Mapping[str, object], **fields: object
) -> str:
    """Write a position, leaving out usual options and empty fields."""
    unusual = {name: value for name, value in chosen.items() if value != usual[name]}
    texts = {name: options.to_text(value) for name, value in (unusual | fields).items()}
    return " ".join([game, *(f"{name}={text}" for name, text in texts.items() if text)])


class Fields:
    """The fields of a position, each taken once."""

    def __init__(self, words: list[str]) -> None:
        self._left: dict[str, str] = {}
        for word in words:
            name, equals, value = word.partition("=")
            require(bool(equals) and name not in self._left, name)
            self._left[name] = value

    def options(self, usual: Mapping[str, object]) -> dict[str, object]:
        """Take the fields that are options."""
        given = [name for name in usual if name in self._left]
        return {name: options.from_text(self.text(name), usual[name]) for name in given}

    def text(self, name: str) -> str:
        """Take a field, empty if it is missing."""
        return self._left.pop(name, "")

    def items(self, name: str) -> list[str]:
        """Take a comma-separated field."""
        return split(self.text(name))

    def number(self, name: str, low: int, high: int) -> int:
        """Take a number, which is `low` if it is missing."""
        return within(self.text(name) or str(low), low, high, name)

    def finish(self) -> None:
        """Refuse any field that wasn't taken."""
        for name in self._left:
            require(False, name)


def split(text: str) -> list[str]:
    """Split at commas; empty text has no items."""
    return text.split(",") if text else []


def within(text: str, low: int, high: int, field: str) -> int:
    """Read a number from `low` to `high` in `field`."""
    value = options.number(text)
    require(isinstance(value, int) and low <= value <= high, field)
    return int(value)


def require(holds: object, field: str) -> None:
    """Refuse the position, naming `field`, unless something holds."""
    if not holds:
        raise BadPosition(
            "bad-field", N_("“{field}” is wrong in this position"), field=quote(field)
        )
