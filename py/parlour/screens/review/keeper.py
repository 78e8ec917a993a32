"""Keeping a study as it changes."""

from parlour.core.i18n import _
from parlour.errors import BadRecord
from parlour.games.registry import GAMES
from parlour.match.study import Study
from parlour.screens.screen import Context, Notice, Screen
from parlour.storage import studies
from parlour.storage.versions import Outcome
from parlour.ui.widgets import link


def open_study(context: Context, study_id: str) -> Study:
    """Replay a saved study. Raises `BadRecord`."""
    return studies.SavedStudies(context.database.store).open(study_id)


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

    def __init__(self, screen: Screen, context: Context, study: Study) -> None:
        self._screen, self.study = screen, study
        self.saved = studies.SavedStudies(context.database.store)
        self._kept_label, self._kept_text = study.label, self.saved.find(study.id)

    def keep(self) -> None:
        """Save the study if it has changed."""
        if self.study.label != self._kept_label:
            self.save()

    def follow(self) -> bool:
        """Take up another tab's later version; return whether there was one."""
        if not self._changed_elsewhere:
            return False
        try:
            theirs = self.saved.open(self.study.id)
        except BadRecord:
            return False  # It stays as it is, and our next change is saved beside it.
        theirs.go(self.study.path)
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
        address = kept_address(study.start.game, study.id)
        # Only once it is stored would a reload find it there.
        if self._screen.browser.history.address != address and not self.saved.is_unsaved(study.id):
            self._screen.browser.history.go(address, replace=True)

    @property
    def _changed_elsewhere(self) -> bool:
        return self.saved.find(self.study.id) not in (None, self._kept_text)
