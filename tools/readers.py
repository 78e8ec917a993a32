"""Every way that outside input comes in, for fuzzing. Only a `Refusal` may come out of one."""

import base64
import zlib
from contextlib import suppress
from functools import cache

import parlour
from parlour import record
from parlour.exchange import by_link
from parlour.games.registry import GAMES
from parlour.screens.library.importing import Import
from parlour.screens.screen import table_of
from parlour.storage.shelf import Shelf
from tools.players import long_match


class Memory(dict[str, str]):
    """Storage with no browser."""

    def set(self, key: str, text: str) -> None:
        """Keep `text`."""
        self[key] = text

    def remove(self, key: str) -> None:
        """Forget what is kept under `key`."""
        self.pop(key, None)


def read_file(content: bytes) -> None:
    """Import a file. Whatever is accepted must open again."""
    shelf = Shelf(Memory())
    with suppress(parlour.Refusal):
        work = Import(shelf, [content])
        while not work.advance():
            pass
        str(work.refusal)
    for match_id in shelf.ids():
        shelf.open(match_id)


def read_entry(content: bytes) -> None:
    """List a stored entry."""
    with suppress(parlour.Refusal):
        record.summarise(content.decode(errors="replace"))


def read_link(content: bytes) -> None:
    """Open a link: as it is, and well packed around the content."""
    for packed in (content, base64.urlsafe_b64encode(zlib.compress(content))):
        with suppress(parlour.Refusal):
            by_link.receive(Shelf(Memory()), "#/link/" + packed.decode(errors="replace"))


def read_action(content: bytes) -> None:
    """Type an action, at several moments of each game."""
    for state in _states():
        with suppress(parlour.Refusal):
            state.play(table_of(state.game).spell(content.decode(errors="replace")))


@cache
def _states() -> list[parlour.State]:
    matches = (long_match(parlour.new_game(game), 12) for game in GAMES)
    return [step.before for match in matches for step in match.steps]


READERS = (read_file, read_entry, read_link, read_action)
