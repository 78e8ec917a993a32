"""Notes, and the order of a study's lines. Any of these makes a review into a study."""

from typing import Literal

from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.screens.commands import TakesCommands, command
from parlour.screens.review.dialogs import ConfirmDelete
from parlour.screens.review.host import Host
from parlour.screens.review.keeper import StudyKeeper

_LONG_STUDY = 1000
"""From so many actions on, writing the whole file for each letter would slow the typing."""
_LULL = 500


class Editing(TakesCommands):
    """Each change is saved at once, apart from the letters of a very long study's note."""

    def __init__(self, screen: Host, keeper: StudyKeeper) -> None:
        self._screen, self._keeper = screen, keeper
        self.note = ""
        """As it was typed: the field keeps a last space, though the study doesn't."""
        self._unsaved: object = None
        """Stands for the last letter, while that waits to be saved."""

    def save_note(self) -> None:
        """Save any letters that are waiting."""
        if self._unsaved:
            self._unsaved = None
            self._keeper.keep()

    @command("note")
    def on_note(self, text: str) -> None:
        screen = self._screen
        screen.analyse()
        if screen.playing:
            screen.go(screen.study.here)
        screen.study.annotate(text)
        self.note, self._keeper.keeps = text, True
        self._unsaved = letter = object()
        if screen.study.size < _LONG_STUDY:
            self.save_note()
        else:
            screen.wait(_LULL, lambda: self.save_note() if letter is self._unsaved else None)

    @command("keep_line")
    def on_keep_line(self) -> None:
        self._screen.analyse()
        self._keeper.keep_and_say()

    @command("promote")
    def on_promote(self) -> None:
        screen = self._screen
        if not screen.study.in_side_line:
            raise Refusal("main-line", N_("this is the main line already"))
        screen.study.promote()
        self._keeper.keep()
        screen.browser.announce(_("This is now the main line."))

    @command("delete")
    def on_delete(self, agreed: Literal["", "agreed"] = "") -> None:
        screen, here = self._screen, self._screen.study.here
        if not here.parent:
            raise Refusal("no-move", N_("choose a move first"))
        if (here.children or here.note) and not agreed:
            screen.go(here)
            screen.dialog = ConfirmDelete(screen, here)
            return
        screen.dialog = None
        screen.study.delete()
        screen.go(here.parent, words=_("Deleted."))
        self._keeper.keep()
