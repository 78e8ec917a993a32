"""Checking games apart from any storage, so that the worker can take half of a large import."""

import json
from contextlib import suppress

from parlour import record
from parlour.errors import BadRecord
from parlour.storage import defaults, result_index
from parlour.storage.entries import compact
from parlour.storage.games import SavedGames


def check(game: object, known: result_index.Known) -> str:
    """Replay a game, note its result, and return it as it would be stored. Raises `BadRecord`."""
    match = record.read(record.checked(game))
    text = compact(defaults.without_defaults(dict(record.write(match))))
    known[SavedGames.prefix + match.id] = result_index.checksum(text), record.result_of(match)
    return text


def answer(batch: str) -> str:
    """In the worker: check games by their numbers. The page finds out why any is left out."""
    texts, known = {}, result_index.Known()
    for number, game in json.loads(batch).items():
        with suppress(BadRecord):
            texts[number] = check(game, known)
    return compact([texts, result_index.written(known)])


def read(reply: str, known: result_index.Known) -> dict[int, str]:
    """Take what `answer` found."""
    texts, results = json.loads(reply)
    known.update(result_index.read(results))
    return {int(number): text for number, text in texts.items()}
