"""How each finished match went. A result outlives the deletion of its match."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from parlour import record
from parlour.core import dates
from parlour.errors import BadRecord
from parlour.match import Match
from parlour.record import Record, Summary
from parlour.storage.shelf import NotSaved, Shelf, Storage

_RESULT = "result:"
_LONG_FIELDS = ("actions", "undone", "joined", "script")


class Results(NamedTuple):
    """Each is its match's game file without the actions, so it is read as a `Summary`."""

    storage: Storage
    heir: Callable[[str], str] = str
    """Says which id a player has now."""

    def note(self, match: Match) -> None:
        """Keep a match's result, or drop it if an undo has reopened the match."""
        if match.over:
            with suppress(NotSaved):
                self.keep(record.write(match))
        else:
            self.storage.remove(_RESULT + match.id)

    def note_entry(self, shelf: Shelf, entry: Summary) -> None:
        """Do the same for a saved match, which an older tab may have finished or reopened."""
        if not entry.over:
            self.storage.remove(_RESULT + entry.id)
            return
        with suppress(BadRecord, NotSaved):
            fields = shelf.fields(entry.id) | {"id": entry.id}
            whole = entry.tallies and fields.get("position") == entry.state.position()
            self.keep(fields if whole else record.write(shelf.open(entry.id)))

    def keep(self, fields: Record) -> None:
        """Keep a result from a game file's fields. Raises `NotSaved`."""
        short = {name: it for name, it in fields.items() if name not in _LONG_FIELDS}
        key, text = _RESULT + fields["id"], json.dumps(short, separators=(",", ":"))
        if self.storage.get(key) != text:
            self.storage.set(key, text)

    def has(self, match_id: str) -> bool:
        """Whether a match's result is here."""
        return self.storage.get(_RESULT + match_id) is not None

    def fields(self, match_id: str) -> Record:
        """Read a result as it is stored. Raises `BadRecord`."""
        return record.parse(self.storage.get(_RESULT + match_id) or "")

    def summaries(self) -> list[Summary]:
        """List the results, the oldest first."""
        found, heir = [], cache(self.heir)
        for key in self.storage.keys():  # noqa: SIM118
            if key.startswith(_RESULT):
                with suppress(BadRecord):
                    result = record.summarise(self.storage.get(key) or "")
                    seats = tuple(it._replace(player=heir(it.player)) for it in result.seats)
                    found.append(result._replace(seats=seats))
        return sorted(found, key=lambda it: dates.instant(it.updated))
