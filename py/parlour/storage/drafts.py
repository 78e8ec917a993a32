"""The board that is being set up, kept on the device with the steps that led to it."""

from collections.abc import Callable
from contextlib import suppress

from parlour.core.fields import Fields
from parlour.core.i18n import N_, _
from parlour.errors import BadPosition, Refusal
from parlour.game import State
from parlour.games import registry
from parlour.storage.entries import ListsEntry
from parlour.storage.store import Store

KEY = "editor"
STEPS_KEPT = 30
LONGEST_LINE = 2000


class Drafts:
    """One game's drafts, oldest first. Every tab works on the same board."""

    def __init__(self, store: Store, game: str, parse: Callable[[Fields], State]) -> None:
        self._entry, self._game, self._parse = ListsEntry(store, KEY), game, parse

    @property
    def latest(self) -> State:
        """The board as it was left, passing over any line that can't be read."""
        for line in reversed(self._lines):
            with suppress(Refusal):
                return self.read(line)
        return self.read(self._game)

    @property
    def can_undo(self) -> bool:
        return len(self._lines) > 1

    def read(self, line: str) -> State:
        """Read a position line, possible or not. Raises a `Refusal` if it can't be drawn."""
        _check_length(line)
        name, *words = line.split() or [""]
        if name != self._game:
            title = _(registry.find(self._game).title)
            raise BadPosition("other-game", N_("this is not a position of {game}"), game=title)
        fields = Fields(words)
        state = self._parse(fields)
        fields.finish()
        return state

    def add(self, state: State) -> None:
        """Keep a step, if it changed anything. Raises a `Refusal` if it couldn't be read back."""
        _check_length(line := state.position())
        if line != (latest := self.latest.position()):
            self._entry.set({self._game: [*(self._lines or [latest]), line][-STEPS_KEPT:]})

    def undo(self) -> None:
        if self.can_undo:
            self._entry.set({self._game: self._lines[:-1]})

    @property
    def _lines(self) -> list[str]:
        return [*map(str, self._entry.get(self._game, []))]


def _check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise BadPosition("too-long", N_("this is too long to be a position"))
