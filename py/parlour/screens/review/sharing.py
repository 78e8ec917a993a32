"""Keeping a study as it changes, and sending it or one of its positions to somebody."""

from parlour.core import dates
from parlour.core.i18n import N_, _
from parlour.errors import BadRecord, Refusal
from parlour.exchange import links, positions
from parlour.exchange.picture import svg
from parlour.games.registry import GAMES
from parlour.match import LONGEST_NAME
from parlour.match.study import Study
from parlour.screens.commands import command
from parlour.screens.layout import Dialog
from parlour.screens.screen import Context, Notice, Screen, copying_words
from parlour.storage import studies
from parlour.storage.versions import Outcome
from parlour.ui import forms, qr
from parlour.ui.markup import h
from parlour.ui.widgets import button, link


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


class Keeping(Screen):
    """The part of the study board that saves and shares. `begin_keeping` sets it up."""

    study: Study

    def begin_keeping(self) -> None:
        """Take the study as it stands: nothing is saved until it changes."""
        self._saved = studies.SavedStudies(self.context.database.store)
        self._kept_label, self._kept_text = self.study.label, self._saved.find(self.study.id)
        self._typed_name = self.study.name
        self._shared = self._shared_title = ""

    def keep(self) -> None:
        """Save the study if it has changed."""
        if self.study.label != self._kept_label:
            self._save_study()

    def study_replaced(self) -> None:
        """Catch up with `study`, which is now another tab's later version."""

    def stored_elsewhere(self) -> None:
        super().stored_elsewhere()
        if not self._changed_elsewhere:
            return
        try:
            theirs = open_study(self.context, self.study.id)
        except BadRecord:
            return  # It stays as it is, and our next change is saved beside it.
        theirs.go(self.study.path)
        self.study, self._kept_label, self._typed_name = theirs, theirs.label, theirs.name
        self._kept_text = self._saved.find(theirs.id)
        self.study_replaced()

    def view_sharing(self) -> Dialog | None:
        """Draw the open dialog, if it is one for keeping or sharing."""
        if self.dialog == "share":
            return self._share_dialog()
        return self._link_dialog() if self.dialog == "share_link" else None

    @command("study_name")
    def on_study_name(self, name: str) -> None:
        self._typed_name = name

    @command("keep")
    def on_keep(self, _typed: str = "") -> None:
        self.dialog = ""
        self.notice = Notice(_("Saved."), link(_("My games"), "#/games"), passing=True)
        self._take_name()
        if not self._saved.has(self.study.id):
            self._save_study()
        if self._saved.is_unsaved(self.study.id):
            self.notice = None

    @command("export_study")
    def on_export_study(self) -> None:
        self.dialog = ""
        self._take_name()
        self.export(f"study-{self.study.id}", studies.dumps(self.study))

    @command("study_link")
    def on_study_link(self) -> None:
        self.dialog = ""
        self._take_name()
        self._offer(_("Send this study"), links.study_address(self.study))

    @command("puzzle_link")
    def on_puzzle_link(self) -> None:
        self.dialog = ""
        if not isinstance(self.study.state.to_move, int):
            raise Refusal("no-puzzle", N_("a puzzle needs a position in which a player is to move"))
        self._offer(_("Share as a puzzle"), positions.puzzle_address(self.study.state))

    @command("picture")
    def on_picture(self) -> None:
        self.dialog, state = "", self.study.state
        name = f"{state.game}-{dates.local_day(self.context.clock())}.png"
        self.browser.sharing.save_picture(name, svg(state))

    @command("copy_position")
    def on_copy_position(self) -> None:
        self.dialog = ""
        self.copy(self.study.state.position())

    @command("copy_shared")
    def on_copy_shared(self) -> None:
        self.copy(self._shared)

    @command("send_shared")
    def on_send_shared(self) -> None:
        self.browser.sharing.share(self._shared)

    @property
    def _changed_elsewhere(self) -> bool:
        return self._saved.find(self.study.id) not in (None, self._kept_text)

    def _save_study(self) -> None:
        study = self.study
        study.relabel(study.label.played(self.context.clock()))
        if not self._changed_elsewhere:
            self._saved.save(study)
        elif (outcome := self._saved.take_in(study)[0]) is Outcome.DIFFERENT:
            self.notify(two_versions)
        elif not outcome.changes:
            self.stored_elsewhere()
            return
        self._kept_label, self._kept_text = study.label, self._saved.find(study.id)
        address = kept_address(study.start.game, study.id)
        # Only once it is stored would a reload find it there.
        if self.browser.history.address != address and not self._saved.is_unsaved(study.id):
            self.browser.history.go(address, replace=True)

    def _take_name(self) -> None:
        """A name that was typed goes out with the study, though nobody pressed Save."""
        typed, renamed = self._typed_name, self._typed_name != self.study.name
        self.stored_elsewhere()
        if renamed:
            self._typed_name = typed
            self.study.rename(typed)
        self.keep()

    def _offer(self, title: str, address: str) -> None:
        self._shared_title, self._shared = title, self.browser.history.site + address
        self.dialog, self.copied = "share_link", None

    def _share_dialog(self) -> Dialog:
        name = forms.field(
            _("Name"),
            "study_name",
            self._typed_name,
            type="text",
            maxlength=LONGEST_NAME,
            placeholder=study_title(self.study.start.game),
            data_enter="keep",
        )
        items = (
            button(_("Send this study"), "study_link", symbol="send"),
            button(_("Export this study"), "export_study", symbol="download"),
            button(_("Share as a puzzle"), "puzzle_link", symbol="star"),
            button(_("Save as a picture"), "picture", symbol="download"),
            button(_("Copy the position"), "copy_position", symbol="copy"),
        )
        naming = h("div.with-button", name, button(_("Save"), "keep"))
        return Dialog(_("Keep and share"), (naming, h("div.menu-items", items)))

    def _link_dialog(self) -> Dialog:
        url, can_share = self._shared, self.browser.sharing.can_share
        copying = "" if can_share else ".primary"
        buttons = (
            button(_("Share"), "send_shared", symbol="send", style=".primary")
            if can_share
            else None,
            button(_("Copy the link"), "copy_shared", symbol="copy", style=copying),
        )
        content = (
            h("div.actions", buttons),
            None if self.copied is None else h("p.copied", copying_words(self.copied)),
            qr.draw(url, _("The link, as a QR code")) if len(url) <= qr.LONGEST else None,
            h(
                "input",
                type="text",
                readonly=True,
                value=url,
                aria_label=_("The link"),
                data_link=True,
            ),
        )
        return Dialog(self._shared_title, content)
