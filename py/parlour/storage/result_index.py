"""The result of every stored game, remembered so that counting them reads no position."""

import json
from collections.abc import Iterator
from contextlib import suppress
from zlib import crc32

from parlour import record
from parlour.errors import BadRecord
from parlour.match import Seat
from parlour.match.credit import Credit, GameResult, Uncounted
from parlour.storage.entries import compact
from parlour.storage.store import INDEX, Store

_EDITION = 1
"""Raise this when a result's fields change, or what `credit` makes of a game."""
_WORTH_STORING = 20
"""With fewer changes than this, reading those games again is quicker than writing the index."""

Known = tuple[int, GameResult | None]
"""The checksum of an entry's text, and its result if it is a finished game."""


class ResultIndex:
    """Only a cache: each line is checked against its entry, whoever may have written that."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Known] = {}
        self._loaded = False
        self._changes = 0

    def results(self, *prefixes: str) -> list[GameResult]:
        """List the finished games under all these prefixes, in that order."""
        store, current = self._store, {}
        with store.reading():
            if not self._loaded:
                self._known, self._loaded = _read(store.get(INDEX) or "") | self._known, True
            for prefix in prefixes:
                for key, text in store.texts(prefix).items():
                    known = self._known.get(key)
                    if not known or known[0] != _checksum(text):
                        self.note(key, text, _result(key, text))
                    current[key] = self._known[key]
        self._changes += len(self._known) - len(current)
        self._known = current
        if self._changes >= _WORTH_STORING and not store.held:
            store.write_if_room(INDEX, _written(current))
            self._changes = 0
        return [result for _checksum, result in current.values() if result]

    def note(self, key: str, text: str, result: GameResult | None) -> None:
        """Remember the result of an entry that has just been checked."""
        self._known[key] = _checksum(text), result
        self._changes += 1


def _checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass"), _EDITION)


def _result(key: str, text: str) -> GameResult | None:
    with suppress(BadRecord):
        return record.result_of(record.summarise(text)._replace(id=key.partition(":")[2]))
    return None


def _written(known: dict[str, Known]) -> str:
    """Few seats and credits differ, so each is written once, and a line gives its number."""
    seats: dict[Seat, int] = {}
    kinds: dict[Credit, int] = {}

    def line(result: GameResult) -> Iterator[object]:
        yield from (result.updated, result.game, result.even)
        yield kinds.setdefault(result.credit, len(kinds))
        yield [seats.setdefault(seat, len(seats)) for seat in result.seats]

    lines = {key: [checksum, it and [*line(it)]] for key, (checksum, it) in known.items()}
    body = compact([lines, [*seats], [(it.why_not and it.why_not.name, *it[1:]) for it in kinds]])
    return f"{_checksum(body)} {body}"


def _read(text: str) -> dict[str, Known]:
    checksum, _space, body = text.partition(" ")
    if not body or checksum != str(_checksum(body)):
        return {}
    lines, seat_fields, credit_fields = json.loads(body)
    seat = [*map(Seat._make, seat_fields)].__getitem__
    kinds = [
        Credit._make([why_not and Uncounted[why_not], *map(tuple, numbers), contest])
        for why_not, *numbers, contest in credit_fields
    ]
    known: dict[str, Known] = {}
    for key, (checksum, line) in lines.items():
        result = None
        if line:
            updated, game, even, credit, seats = line
            name = key.partition(":")[2]
            result = GameResult(name, updated, game, tuple(map(seat, seats)), kinds[credit], even)
        known[key] = checksum, result
    return known
