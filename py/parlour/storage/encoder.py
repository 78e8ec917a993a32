"""Writing a game file after every move, without encoding all its actions each time."""

import json
from collections.abc import Mapping
from typing import Any

_compact = json.JSONEncoder(separators=(",", ":")).encode


class GameEncoder:
    """Remembers the text of the last game's actions, which the next one usually begins with."""

    def __init__(self) -> None:
        self._actions: list[str] = []
        self._text = ""

    def encode(self, fields: Mapping[str, Any]) -> str:
        """Write a game file's fields as compact JSON."""
        actions = fields["actions"]
        if actions[: len(self._actions)] != self._actions:
            self._actions, self._text = [], ""
        if added := actions[len(self._actions) :]:
            self._text += "," * bool(self._actions) + _compact(added)[1:-1]
            self._actions += added
        before, _empty, after = _compact({**fields, "actions": []}).rpartition('"actions":[]')
        return f'{before}"actions":[{self._text}]{after}'
