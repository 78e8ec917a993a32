"""The board that is being set up, kept on the device with the steps that led to it."""

from collections.abc import Callable
from contextlib import suppress

from parlour.core.fields import Fields
from parlour.core.i18n import N_, _
from parlour.errors import BadPosition, Refusal
from parlour.game import State
from parlour.games import registry
from parlour.storage.settings import Settings
from parlour.storage.shelf import Storage

KEY = "editor"
STEPS_KEPT = 30
LONGEST_LINE = 2000


class Drafts:
    """One game's drafts, oldest first. There is always at least one."""

    def __init__(self, storage: Storage, game: str, parse: Callable[[Fields], State]) -> None:
        self._stored, self._game, self._parse = Settings(storage, KEY), game, parse
        self.unsaved = False
        """Whether the storage refused the last step."""
        self._lines: list[str] = []
        kept: list[object] = self._stored.get(game, [])
        for line in kept[-STEPS_KEPT:]:
            with suppress(Refusal):
                self._lines.append(self.read(str(line)).position())
        self._lines = self._lines or [self.read(game).position()]

    @property
    def latest(self) -> State:
        """The board as it was left."""
        return self.read(self._lines[-1])

    @property
    def can_undo(self) -> bool:
        """Whether there is a step to go back to."""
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
        if line != self._lines[-1]:
            self._lines.append(line)
            self._save()

    def undo(self) -> None:
        """Go back a step, if there is one."""
        if self.can_undo:
            self._lines.pop()
            self._save()

    def _save(self) -> None:
        self.unsaved = not self._stored.set(self._game, self._lines[-STEPS_KEPT:])


def _check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise BadPosition("too-long", N_("this is too long to be a position"))
