"""Keeping a study as it changes, and the place in it."""

from collections import deque
from time import monotonic
from urllib.parse import urlencode

from parlour.core.i18n import _
from parlour.errors import BadRecord
from parlour.games.registry import GAMES
from parlour.match import Match
from parlour.match.study import Study
from parlour.screens.addresses import review_address
from parlour.screens.review.host import Host
from parlour.screens.screen import Context, Notice
from parlour.storage import studies
from parlour.storage.versions import Outcome
from parlour.ui.widgets import link

_BURST, _BURST_SECONDS, _LULL = 20, 10, 400
"""Safari refuses a page that rewrites its address too often, so a burst waits for a lull."""


def kept_address(game: str, study_id: str) -> str:
    """The address of a study that is saved on this device."""
    return f"#/study/{game}?id={study_id}"


def study_title(game: str) -> str:
    """What to call a study that has no name."""
    return _("Study: {game}", game=_(GAMES[game].title))


def two_versions() -> Notice:
    """Say that a study was changed in two places."""
    words = _("There are two versions of a study: both are kept.")
    return Notice(words, link(_("My games"), "#/games"))


class StudyKeeper:
    """Holds the study that a screen shows. Nothing is saved until it changes."""

    def __init__(self, screen: Host, context: Context, study: Study, match: Match | None) -> None:
        self._screen, self.study, self._match = screen, study, match
        self.keeps = not match
        """Whether changes are saved. A match's side lines aren't, until someone keeps them."""
        self._played = {study.root, *study.root.onward()} if match else set()
        self._moment: int | None = None
        self._turned, self._kept_move = study.turned, study.here
        self._address = context.browser.history.address
        self._rewrites = deque([-float(_BURST_SECONDS)], maxlen=_BURST)
        self.saved = studies.SavedStudies(context.database.store)
        self._kept_label, self._kept_text = study.label, self.saved.find(study.id)

    def keep(self) -> None:
        """Save the study if it has changed."""
        if self.keeps and self.study.label != self._kept_label:
            self.save()
        else:
            self.note_place()

    def keep_and_say(self) -> None:
        """Save the study even if it hasn't changed, and say where it is."""
        self.keeps = True
        if not self.saved.has(self.study.id):
            self.save()
        if not self.saved.is_unsaved(self.study.id):
            self._screen.notice = Notice(_("Saved."), link(_("My games"), "#/games"), passing=True)

    def note_place(self, moment: int | None = None) -> None:
        """Have the address say where the cursor is, and on which moment, for a reload."""
        self._moment = moment
        history, address = self._screen.browser.history, self._place()
        # Any other address is that of a screen which is on its way.
        if address in ("", self._address) or history.address != self._address:
            return
        if len(self._rewrites) == _BURST and monotonic() < self._rewrites[0] + _BURST_SECONDS:
            self._screen.wait(_LULL, lambda: self._rewrite(self._place()))
        else:
            self._rewrite(address)

    def follow(self) -> bool:
        """Take up another tab's later version; return whether there was one."""
        if not self._changed_elsewhere:
            return False
        try:
            theirs = self.saved.open(self.study.id)
        except BadRecord:
            return False  # It stays as it is, and our next change is saved beside it.
        self._kept_move, self._turned = theirs.here, theirs.turned
        theirs.go(self.study.path)
        theirs.turned = self.study.turned
        self.study, self._kept_label = theirs, theirs.label
        self._kept_text = self.saved.find(theirs.id)
        return True

    def save(self) -> None:
        """Save the study, and give the screen its address."""
        study = self.study
        study.label = study.label.played(self._screen.context.clock())
        if not self._changed_elsewhere:
            self.saved.save(study)
        elif (outcome := self.saved.take_in(study)[0]) is Outcome.DIFFERENT:
            self._screen.notify(two_versions)
        elif not outcome.changes:
            self._screen.stored_elsewhere()
            return
        self._kept_label, self._kept_text = study.label, self.saved.find(study.id)
        self._kept_move, self._turned = study.here, study.turned
        self._rewrite(self._place())

    def _rewrite(self, address: str) -> None:
        history = self._screen.browser.history
        if address not in ("", self._address) and history.address == self._address:
            self._rewrites.append(monotonic())
            history.go(address, replace=True)
            self._address = history.address

    def _place(self) -> str:
        """Write the address of what is shown, or nothing if it has none of its own."""
        study, move = self.study, self.study.here
        query: dict[str, object] = {"turned": study.turned} if study.turned != self._turned else {}
        # Only once it is stored would a reload find it there.
        if self._kept_text is not None and not self.saved.is_unsaved(study.id):
            query |= {"at": study.outline.numbers[move]} if move is not self._kept_move else {}
            return f"{kept_address(study.start.game, study.id)}&{urlencode(query)}".rstrip("&")
        if not self._match:
            return ""
        while move not in self._played and move.parent:
            move = move.parent
        query |= {"line": ";".join(study.path[move.depth :])} if move is not study.here else {}
        query |= {} if self._moment is None else {"moment": self._moment}
        return f"{review_address(self._match.id)}/{move.depth}?{urlencode(query)}".rstrip("?")

    @property
    def _changed_elsewhere(self) -> bool:
        return self.saved.find(self.study.id) not in (None, self._kept_text)
