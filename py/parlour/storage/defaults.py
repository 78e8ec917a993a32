"""A game file without the fields that have their default, to take less room, and back."""

import json
from functools import lru_cache

from parlour.errors import BadOption
from parlour.game import Options
from parlour.games import registry
from parlour.match import COLOURS
from parlour.record import JsonObject

_OF_A_MATCH: JsonObject = {
    "name": "",
    "take_backs": True,
    "relaxed": False,
    "finished_early": False,
    "elsewhere": [],
    "sent": 0,
    "par": 0,
    "inherited": 0,
    "undone": [],
}
_OF_A_SEAT: JsonObject = {"name": "", "bot": 0}


def without_defaults(fields: JsonObject) -> JsonObject:
    """Leave out of a sound game file whatever its reader would fill in."""
    short = without(without(fields, _OF_A_MATCH), {"elsewhere": ()})
    if "options" in fields:
        short["options"] = json.loads(_unusual(fields["game"], json.dumps(fields["options"])))
    if "seats" in fields:
        short["seats"] = [
            without(seat, _OF_A_SEAT | {"colour": colour})
            for seat, colour in zip(fields["seats"], COLOURS, strict=False)
        ]
    return short


def with_defaults(fields: JsonObject) -> JsonObject:
    """Spell out a sound game file, for programs that know no defaults. Raises `BadOption`."""
    whole = fields | {name: it for name, it in _OF_A_MATCH.items() if name not in fields}
    if "start" not in fields or "options" in fields:
        whole["options"] = _checked(fields["game"], json.dumps(fields.get("options", {}))).as_dict()
    return whole


def without(fields: JsonObject, usual: JsonObject) -> JsonObject:
    return {name: it for name, it in fields.items() if name not in usual or it != usual[name]}


@lru_cache(maxsize=64)
def _checked(game: str, chosen: str) -> Options:
    return registry.new_game(game, **json.loads(chosen)).options


@lru_cache(maxsize=64)
def _unusual(game: str, chosen: str) -> str:
    """Try leaving out each option in turn, since one's default may depend on another."""
    options = json.loads(chosen)
    wanted = _checked(game, chosen)
    for name in [*options]:
        fewer = {other: value for other, value in options.items() if other != name}
        try:
            if registry.new_game(game, **fewer).options == wanted:
                options = fewer
        except BadOption:
            continue
    return json.dumps(options)
