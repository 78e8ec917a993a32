"""What can be done with one of My games."""

from collections.abc import Callable

from parlour.core.i18n import _
from parlour.exchange import deleting
from parlour.record import Summary
from parlour.screens.addresses import review_address
from parlour.screens.commands import command
from parlour.screens.games.rows import Entry, is_study, title_of
from parlour.screens.layout import Titled
from parlour.screens.screen import Dialog, Screen
from parlour.storage import studies
from parlour.storage.bin import Binned
from parlour.storage.documents import Damaged
from parlour.storage.games import SavedGames
from parlour.storage.rematch import rematch
from parlour.ui import forms
from parlour.ui.markup import Child, h
from parlour.ui.widgets import button, link


class EntryDialog(Dialog):
    """Renames, exports or deletes a game or a study, and tells the list."""

    name = "game"

    def __init__(
        self,
        screen: Screen,
        entry: Entry,
        place: SavedGames | studies.SavedStudies,
        *,
        renamed: Callable[[], None],
        deleted: Callable[[Binned], None],
    ) -> None:
        super().__init__(screen)
        self._entry, self._place, self._renamed, self._deleted = entry, place, renamed, deleted
        self._draft = getattr(entry, "name", "")

    def draw(self) -> Titled:
        entry = self._entry
        items: list[Child] = [
            button(
                _("Export this study") if is_study(entry) else _("Export this game"),
                "export",
                symbol="download",
            ),
            button(_("Delete"), "delete", symbol="bin"),
        ]
        if isinstance(entry, Damaged):
            return Titled(title_of(entry), h("div.menu-items", items))
        name = forms.name_field(
            "draft", self._draft, placeholder=title_of(entry._replace(name="")), data_enter="rename"
        )
        if isinstance(entry, Summary):
            items[:0] = [
                link(_("Review"), review_address(entry.id), symbol="chart"),
                button(_("Rematch"), "rematch", symbol="play"),
            ]
        renaming = h("div.with-button", name, button(_("Rename"), "rename"))
        return Titled(title_of(entry), (renaming, h("div.menu-items", items)))

    @command("draft")
    def on_draft(self, name: str) -> None:
        self._draft = name

    @command("rename")
    def on_rename(self, _typed: str = "") -> None:
        self.close()
        if isinstance(self._place, SavedGames):
            match = self._place.open(self._entry.id)
            match.rename(self._draft)
            self._place.save(match, playing=False)
        else:
            study = self._place.open(self._entry.id)
            study.rename(self._draft)
            self._place.save(study)
        self._renamed()

    @command("rematch")
    def on_rematch(self) -> None:
        self.close()
        context, match = self.context, self.context.saved_games.open(self._entry.id)
        context.start(rematch(context.database, match, context.new_label()))

    @command("export")
    def on_export(self) -> None:
        self.close()
        self.screen.export(self._entry.id, self._place.file(self._entry.id))

    @command("delete")
    def on_delete(self) -> None:
        self.close()
        entry = self._entry
        self._deleted(deleting.delete(self.context.database, entry.id, study=is_study(entry)))
