"""How each finished match went. A result outlives the deletion of its match."""

import json
from contextlib import suppress
from typing import NamedTuple

from parlour import record
from parlour.errors import BadRecord
from parlour.match import Match
from parlour.record import Summary
from parlour.storage.shelf import NotSaved, Storage

_RESULT = "result:"
_LONG_FIELDS = ("actions", "undone", "joined", "script")


class Results(NamedTuple):
    """Each is its match's game file without the actions, so it is read as a `Summary`."""

    storage: Storage

    def note(self, match: Match) -> None:
        """Keep a match's result, or drop it if an undo has reopened the match."""
        if not match.over:
            self.storage.remove(_RESULT + match.id)
            return
        fields = {name: it for name, it in record.write(match).items() if name not in _LONG_FIELDS}
        with suppress(NotSaved):
            self.storage.set(_RESULT + match.id, json.dumps(fields, separators=(",", ":")))

    def summaries(self) -> list[Summary]:
        """List the results, the oldest first."""
        found = []
        for key in self.storage.keys():  # noqa: SIM118
            if key.startswith(_RESULT):
                with suppress(BadRecord):
                    found.append(record.summarise(self.storage.get(key) or ""))
        return sorted(found, key=lambda it: it.updated)
