"""A second copy of the fields that the first release doesn't know.

A tab that still runs it drops them whenever it saves a match. It never touches this copy, from
which they are put back.
"""

import json
from contextlib import suppress

from parlour.core import limits
from parlour.errors import BadRecord
from parlour.record import Record

_OF_A_MATCH = ("notes", "script")
_OF_A_SEAT = ("picture", "player", "strength")


def gathered(fields: Record) -> str:
    """Write the copy of a game file's additions. Seed and levels say what they belong to."""
    seats = [
        {name: seat[name] for name in ("bot", *_OF_A_SEAT) if seat.get(name)}
        for seat in seats_of(fields)
    ]
    kept = {name: fields[name] for name in ("seed", *_OF_A_MATCH) if name in fields}
    return json.dumps(kept | {"seats": seats}, separators=(",", ":"))


def put_back(fields: Record, copy: str | None) -> Record:
    """Fill in what a game file has lost, if it is still the same match."""
    kept: object = None
    with suppress(BadRecord):
        kept = limits.read_json(copy) if copy else None
    if not isinstance(kept, dict) or kept.get("seed") != fields.get("seed"):
        return fields
    lost = {name: kept[name] for name in _OF_A_MATCH if name in kept and name not in fields}
    seats, kept_seats = seats_of(fields), seats_of(kept)
    if seats and len(seats) == len(kept_seats):
        lost["seats"] = [*map(_seat, seats, kept_seats)]
    return fields | lost


def seats_of(fields: Record) -> list[Record]:
    """Return a game file's seats, or none if they are missing or damaged."""
    seats = fields.get("seats")
    return seats if isinstance(seats, list) and all(isinstance(it, dict) for it in seats) else []


def _seat(seat: Record, kept: Record) -> Record:
    lost = {name: kept[name] for name in _OF_A_SEAT if name in kept and name not in seat}
    if seat.get("bot", 0) != kept.get("bot", 0):
        lost.pop("strength", None)
    return seat | lost
