"""Dates: ISO text where they are kept, and instants where they are compared."""

from datetime import UTC, datetime


def now() -> str:
    """The time in UTC, as game files write it."""
    return _text(datetime.now(UTC), "milliseconds")


def instant(date: str) -> datetime:
    """Read an ISO time, which is in UTC unless it says otherwise. Raises `ValueError`.

    >>> instant("2026-01-01T12:00:00+02:00") < instant("2026-01-01T11:00:00Z")
    True
    """
    moment = datetime.fromisoformat(date)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def tidy(date: str) -> str:
    """Spell an ISO time in the one way that every browser reads. Raises `ValueError`.

    >>> tidy("2026-01-01 12:00+0200")
    '2026-01-01T12:00:00+02:00'
    """
    return _text(datetime.fromisoformat(date), "milliseconds" if "." in date else "seconds")


def _text(moment: datetime, precision: str) -> str:
    return moment.isoformat(timespec=precision).replace("+00:00", "Z")
