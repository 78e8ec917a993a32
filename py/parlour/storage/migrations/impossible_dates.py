"""The first release checked a date only for its shape."""

from contextlib import suppress

from parlour.core import dates
from parlour.record import JsonObject

_LONG_AGO = "1970-01-01T00:00:00Z"


def with_real_dates(fields: JsonObject) -> JsonObject:
    """Return a stored game's fields as they would be stored today."""
    stored = {name: fields.get(name) for name in ("created", "updated")}
    return fields | {name: _real(date) for name, date in stored.items() if isinstance(date, str)}


def _real(date: str) -> str:
    """Keep the day, or else the month."""
    for part in (date, f"{date[:10]}T00:00Z", f"{date[:7]}-01T00:00Z"):
        with suppress(ValueError):
            return dates.tidy(part)
    return _LONG_AGO
