"""Naming a study, and sending it or one of its positions to somebody."""

from parlour.core import dates
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.exchange import links, positions
from parlour.exchange.picture import svg
from parlour.screens.commands import command
from parlour.screens.dialogs.share import ShareDialog
from parlour.screens.layout import Titled
from parlour.screens.review import looks
from parlour.screens.review.keeper import StudyKeeper, study_title
from parlour.screens.screen import Dialog, Screen
from parlour.storage import studies
from parlour.ui import forms
from parlour.ui.markup import h
from parlour.ui.widgets import button


class StudyLink(ShareDialog):
    """The link to a study, or to a puzzle from it."""

    name = "share_link"

    def __init__(self, screen: Screen, title: str, address: str) -> None:
        super().__init__(screen, address)
        self._title = title

    def draw(self) -> Titled:
        return Titled(self._title, self.offer())


class KeepAndShare(Dialog):
    """Every way out for a study."""

    name = "share"

    def __init__(self, screen: Screen, keeper: StudyKeeper) -> None:
        super().__init__(screen)
        self._keeper, self.typed_name = keeper, keeper.study.name

    def draw(self) -> Titled:
        name = forms.name_field(
            "study_name",
            self.typed_name,
            placeholder=study_title(self._keeper.study.start.game),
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
        return Titled(_("Keep and share"), (naming, h("div.menu-items", items)))

    @command("study_name")
    def on_study_name(self, name: str) -> None:
        self.typed_name = name

    @command("keep")
    def on_keep(self, _typed: str = "") -> None:
        self.close()
        self._take_name()
        self._keeper.keep_and_say()

    @command("export_study")
    def on_export_study(self) -> None:
        self.close()
        self._take_name()
        self.screen.export(f"study-{self._keeper.study.id}", studies.dumps(self._keeper.study))

    @command("study_link")
    def on_study_link(self) -> None:
        self.close()
        self._take_name()
        self._offer(_("Send this study"), links.study_address(self._keeper.study))

    @command("puzzle_link")
    def on_puzzle_link(self) -> None:
        self.close()
        if not isinstance(self._keeper.study.state.to_move, int):
            raise Refusal("no-puzzle", N_("a puzzle needs a position in which a player is to move"))
        address = positions.puzzle_address(self._keeper.study.state)
        self._offer(_("Share as a puzzle"), address + looks.query(self._keeper.study))

    @command("picture")
    def on_picture(self) -> None:
        self.close()
        study = self._keeper.study
        state = study.state
        name = f"{state.game}-{dates.local_day(self.context.clock())}.png"
        self.screen.browser.sharing.save_picture(
            name, svg(state, seats=study.seats, turned=study.turned)
        )

    @command("copy_position")
    def on_copy_position(self) -> None:
        self.close()
        self.screen.copy(self._keeper.study.state.position())

    def _take_name(self) -> None:
        """A name that was typed goes out with the study, though nobody pressed Save."""
        typed, renamed = self.typed_name, self.typed_name != self._keeper.study.name
        self.screen.stored_elsewhere()
        if renamed:
            self.typed_name, self._keeper.keeps = typed, True
            self._keeper.study.rename(typed)
        self._keeper.keep()

    def _offer(self, title: str, address: str) -> None:
        self.screen.dialog = StudyLink(self.screen, title, address)
