"""The shape that every game's positions share: its name, then `field=value` words."""

from collections.abc import Container, Iterable, Mapping

from parlour.core import options
from parlour.core.i18n import N_, _
from parlour.errors import BadPosition, quote

LAST_TURN = 10**9


class BadField(BadPosition):
    """What is wrong with one field of a position, and at which `places` on the table."""

    def __init__(
        self, field: str, why: str, places: Iterable[str] = (), /, **values: object
    ) -> None:
        super().__init__("bad-field", why, field=quote(field))
        self.why, self.places, self._values = why, tuple(places), values

    @property
    def reason(self) -> str:
        """What is wrong, with no word of notation."""
        return _(self.why, **self._values)

    def __str__(self) -> str:
        cause = f"{self.reason} ({quote(', '.join(self.places))})" if self.places else self.reason
        return _("“{field}” is wrong in this position: {cause}", cause=cause, **self.details)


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
            require(bool(equals) and name not in self._left, name, N_("write it once, with “=”"))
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
        for name in self._left:
            raise BadField(name, N_("there is no such field"))


def split(text: str) -> list[str]:
    """Split at commas; empty text has no items."""
    return text.split(",") if text else []


def within(text: str, low: int, high: int, field: str) -> int:
    """Read a number from `low` to `high` in `field`."""
    value = options.number(text)
    if not isinstance(value, int) or not low <= value <= high:
        why = N_("“{value}” is not a number from {low} to {high}")
        raise BadField(field, why, value=quote(text), low=low, high=high)
    return value


def one_of(text: str, known: Container[str], field: str, *places: str) -> str:
    require(text in known, field, N_("“{value}” means nothing here"), places, value=quote(text))
    return text


def one_each(count: int, players: int, field: str) -> None:
    """Refuse a field unless it has an entry for each seat."""
    require(count == players, field, N_("it needs one entry for each player"))


def require(
    holds: object,
    field: str,
    why: str = N_("no game can reach this"),
    places: Iterable[str] = (),
    **values: object,
) -> None:
    """Refuse the position unless something holds. `why` is not yet translated."""
    if not holds:
        raise BadField(field, why, places, **values)


def forbid(places: Iterable[str], field: str, why: str) -> None:
    """Refuse the position if there are any such places."""
    if found := tuple(places):
        raise BadField(field, why, found)
