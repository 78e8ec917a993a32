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

Known = dict[str, tuple[int, GameResult | None]]
"""By key, the checksum of an entry's text, and its result if it is a finished game."""


class ResultIndex:
    """Only a cache: each line is checked against its entry, whoever may have written that."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.known = Known()
        """Whoever has just checked a game may add it."""
        self._stored: Known | None = None

    def results(self, *prefixes: str) -> list[GameResult]:
        """List the finished games under all these prefixes, in that order."""
        store, current = self._store, Known()
        with store.reading():
            if self._stored is None:
                self._stored = read(store.get(INDEX) or "")
            known = self._stored | self.known
            for prefix in prefixes:
                for key, text in store.texts(prefix).items():
                    line, stamp = known.get(key), checksum(text)
                    current[key] = (
                        line if line and line[0] == stamp else (stamp, _result(key, text))
                    )
        self.known = current.copy()
        changes = sum(self._stored.get(key) != line for key, line in current.items())
        changes += len(self._stored.keys() - current.keys())
        if changes >= _WORTH_STORING and not store.held:
            store.write_if_room(INDEX, written(current))
            self._stored = current
        return [result for _stamp, result in current.values() if result]

    def build(self, *prefixes: str) -> Iterator[None]:
        """If a device with many games has no index, make it one game at a time."""
        keys = self._store.keys((INDEX, *prefixes))
        if INDEX in keys or len(keys) < _WORTH_STORING:
            return
        for key in keys:
            if key not in self.known and (text := self._store.get(key)):
                self.known[key] = checksum(text), _result(key, text)
                yield
        self.results(*prefixes)


def checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass"), _EDITION)


def _result(key: str, text: str) -> GameResult | None:
    with suppress(BadRecord):
        return record.result_of(record.summarise(text)._replace(id=key.partition(":")[2]))
    return None


def written(known: Known) -> str:
    """Spell an index. Few seats and credits differ, so a line only gives their numbers."""
    seats: dict[Seat, int] = {}
    kinds: dict[Credit, int] = {}

    def line(result: GameResult) -> Iterator[object]:
        yield from (result.updated, result.game, result.even)
        yield kinds.setdefault(result.credit, len(kinds))
        yield [seats.setdefault(seat, len(seats)) for seat in result.seats]

    lines = {key: [stamp, it and [*line(it)]] for key, (stamp, it) in known.items()}
    body = compact([lines, [*seats], [(it.why_not and it.why_not.name, *it[1:]) for it in kinds]])
    return f"{checksum(body)} {body}"


def read(text: str) -> Known:
    """Read what `written` wrote. Anything else is empty."""
    stamp, _space, body = text.partition(" ")
    if not body or stamp != str(checksum(body)):
        return {}
    lines, seat_fields, credit_fields = json.loads(body)
    seat = [*map(Seat._make, seat_fields)].__getitem__
    kinds = [
        Credit._make([why_not and Uncounted[why_not], *map(tuple, numbers), contest])
        for why_not, *numbers, contest in credit_fields
    ]
    known: Known = {}
    for key, (stamp, line) in lines.items():
        result = None
        if line:
            updated, game, even, credit, seats = line
            name = key.partition(":")[2]
            result = GameResult(name, updated, game, tuple(map(seat, seats)), kinds[credit], even)
        known[key] = stamp, result
    return known
