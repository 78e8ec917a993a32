"""Dates: ISO text where they are kept, and instants where they are compared."""

from datetime import UTC, date, datetime

from parlour.core.i18n import _


def now() -> str:
    """The time in UTC, as game files write it."""
    return _text(datetime.now(UTC), "milliseconds")


def instant(time: str) -> datetime:
    """Read an ISO time, which is in UTC unless it says otherwise. Raises `ValueError`.

    >>> instant("2026-01-01T12:00:00+02:00") < instant("2026-01-01T11:00:00Z")
    True
    """
    moment = datetime.fromisoformat(time)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def milliseconds(time: str) -> float:
    """Read an ISO time as a number. Raises `ValueError`."""
    return instant(time).timestamp() * 1000


def local_day(time: str) -> date:
    """The date that this device's own calendar shows at an ISO time."""
    return instant(time).astimezone().date()


def written(day: date) -> str:
    """Write a date in figures, in the language's own order."""
    year, month, number = day.isoformat().split("-")
    # Translators: a date in figures.
    return _("{year}-{month}-{day}", year=year, month=month, day=number)


def tidy(time: str) -> str:
    """Spell an ISO time in the one way that every browser reads. Raises `ValueError`.

    >>> tidy("2026-01-01 12:00+0200")
    '2026-01-01T12:00:00+02:00'
    """
    return _text(datetime.fromisoformat(time), "milliseconds" if "." in time else "seconds")


def _text(moment: datetime, precision: str) -> str:
    return moment.isoformat(timespec=precision).replace("+00:00", "Z")
