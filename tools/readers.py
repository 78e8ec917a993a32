"""Every way that outside input comes in, for fuzzing.

Each reader returns what it made of the input, or the refusal. None may raise.
"""

import base64
import zlib
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import parlour
from parlour import Refusal, record
from parlour.exchange import links, receiving
from parlour.exchange.importing import Import
from parlour.games.registry import GAMES
from parlour.match import Match
from parlour.screens.screen import table_of
from parlour.storage.database import Database
from parlour.storage.documents import Damaged
from tools.players import long_match

_Input = TypeVar("_Input")
_Made = TypeVar("_Made")


class Memory(dict[str, str]):
    """Storage with no browser."""

    def set(self, key: str, text: str) -> None:
        """Keep `text`."""
        self[key] = text

    def remove(self, key: str) -> None:
        """Forget what is kept under `key`."""
        self.pop(key, None)


def read_file(content: bytes) -> list[Match | Refusal]:
    """Import a file, and open again whatever is accepted."""
    database = Database.on(Memory())
    saved_games, work = database.saved_games, Import(database, [content])
    while not work.advance():
        pass
    return [*map(saved_games.open, saved_games.ids()), *filter(None, [work.refusal])]


def read_entry(content: bytes) -> list[record.Summary | Refusal]:
    """List a stored entry."""
    saved_games = Database.on(
        Memory({"match:fuzzed": content.decode(errors="replace")})
    ).saved_games
    entries = map(saved_games.entry, saved_games.last_changed())
    return [entry.reason if isinstance(entry, Damaged) else entry for entry in entries]


def read_link(content: bytes) -> list[Match | Refusal]:
    """Open a link: as it is, and well packed around the content."""
    packings = (content, base64.urlsafe_b64encode(zlib.compress(content)))
    # Version 2: the content as the header, and as the bits after a good one.
    headers = (content, b'{"game":"gype","actions":12}')
    bodies = (zlib.compress(header, wbits=-zlib.MAX_WBITS) + content for header in headers)
    addresses = [links.around(body).encode() for body in bodies]
    addresses += [b"#/link/" + packed for packed in packings]
    return [_tried(_receive, address) for address in addresses]


def read_action(content: bytes) -> list[parlour.State | Refusal]:
    """Type an action, at several moments of each game."""
    typed = content.decode(errors="replace")
    return [_tried(state.play, table_of(state.game).spell(typed)) for state in _states()]


def _receive(link: bytes) -> Match:
    return receiving.receive(Database.on(Memory()).saved_games, link).match


def _tried(read: Callable[[_Input], _Made], given: _Input) -> _Made | Refusal:
    try:
        return read(given)
    except Refusal as refusal:
        return refusal


@cache
def _states() -> list[parlour.State]:
    matches = (long_match(parlour.new_game(game), 12) for game in GAMES)
    return [step.before for match in matches for step in match.steps]


READERS = (read_file, read_entry, read_link, read_action)
