"""My games: every match and study on this device, and the way in and out for files and links."""

from functools import partial
from typing import NamedTuple

from parlour import record
from parlour.core import dates
from parlour.core.i18n import N_, _, ngettext
from parlour.errors import BadPosition, Refusal
from parlour.exchange import files, links, positions
from parlour.games.registry import GAMES
from parlour.match import LONGEST_NAME
from parlour.record import Summary
from parlour.screens.album import earlier
from parlour.screens.commands import command
from parlour.screens.layout import Dialog, page
from parlour.screens.library.adopting import catch_up, count
from parlour.screens.library.importing import Import
from parlour.screens.library.opening import open_link
from parlour.screens.library.rows import Entry, file_picker, is_study, row, title_of
from parlour.screens.play.rematch import rematch
from parlour.screens.screen import Context, Inbox, Incoming, Notice
from parlour.storage import drawer, studies
from parlour.storage.bin import Binned
from parlour.storage.shelf import Damaged, Shelf
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import art, button, empty, icon, icon_button, link

_PAGE = 12


class _Deleted(NamedTuple):
    """What it takes to bring an entry back."""

    entry: Entry
    binned: Binned
    to_continue: bool


class Saved(Inbox):
    """Commands name an entry by its place in the list, since a damaged id may be any text."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        catch_up(context)
        self._entries: list[Entry | _Deleted] = [*self._listed()]
        self._shown = _PAGE
        self._rows: dict[Entry, Child] = {}
        self._chosen = 0
        self._draft = self._pasted = ""
        self._import: Import | None = None
        self._count_binned()

    @property
    def title(self) -> str:
        return _("My games")

    def refresh(self) -> None:
        self._rows.clear()

    def stored_elsewhere(self) -> None:
        self._list_again()

    def view(self) -> Node:
        shown, unsaved = self._entries[: self._shown], self.shelf.unsaved()
        rows = (self._row(number, it, unsaved) for number, it in enumerate(shown))
        left = len(self._entries) - self._shown
        more = ngettext("Show more: {n} older game", "Show more: {n} older games", left)
        in_bin = ngettext("Bin: {n} game", "Bin: {n} games", self._binned)
        none_yet = _("No games yet. They are saved here as you play.")
        return page(
            "saved",
            self.title,
            self._tools(),
            h("ul.matches", rows)
            if self._entries
            else empty(art("logo"), none_yet, link(_("Choose a game"), "#/", style=".primary")),
            button(more, "more") if left > 0 else None,
            link(in_bin, "#/bin", symbol="bin") if self._binned else None,
        )

    def view_dialog(self) -> Dialog | None:
        if self.dialog != "game":
            return None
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
            return Dialog(title_of(entry), h("div.menu-items", items))
        name = forms.field(
            _("Name"),
            "draft",
            self._draft,
            type="text",
            maxlength=LONGEST_NAME,
            placeholder=title_of(entry._replace(name="")),
            data_enter="rename",
        )
        if isinstance(entry, Summary):
            items[:0] = [
                link(_("Replay"), f"#/replay/{entry.id}", symbol="film"),
                link(_("Coach"), f"#/coach/{entry.id}", symbol="chart")
                if GAMES[entry.state.game].coach
                else None,
                button(_("Rematch"), "rematch", symbol="play"),
            ]
        renaming = h("div.with-button", name, button(_("Rename"), "rename"))
        return Dialog(title_of(entry), (renaming, h("div.menu-items", items)))

    @command("more")
    def on_more(self) -> None:
        self._shown += 2 * _PAGE

    @command("choose")
    def on_choose(self, number: int) -> None:
        self._chosen, self.dialog = number, "game"
        self._draft = getattr(self._entry, "name", "")

    @command("draft")
    def on_draft(self, name: str) -> None:
        self._draft = name

    @command("rename")
    def on_rename(self, _typed: str = "") -> None:
        self.dialog = ""
        if is_study(self._entry):
            study = studies.load(self.shelf.studies, self._entry.id)
            study.rename(self._draft)
            text = studies.dumps(study)
            self._entries[self._chosen] = studies.summarise(study.id, text)
            self.shelf.studies.put(study.id, text)
            return
        match = self.shelf.open(self._entry.id)
        match.rename(self._draft)
        try:
            self.shelf.save(match, playing=False)
        finally:
            self._entries[self._chosen] = self.shelf.entry(match.id)

    @command("rematch")
    def on_rematch(self) -> None:
        self.dialog = ""
        self.context.start(rematch(self.context, self.shelf.open(self._entry.id)))

    @command("export")
    def on_export(self) -> None:
        self.dialog = ""
        self.export(self._entry.id, self._place(self._entry).text(self._entry.id))

    @command("export_all")
    def on_export_all(self) -> None:
        self.export("all", files.everything(self.context.household))

    @command("delete")
    def on_delete(self) -> None:
        self.dialog = ""
        entry, latest = self._entry, self.shelf.latest()
        study = is_study(entry)
        to_continue = not study and latest is not None and latest.id == entry.id
        if not study:
            if isinstance(now := self.shelf.entry(entry.id), Summary):
                self.context.results.note_entry(self.shelf, now)
            earlier.count(self.context, entry.id)
        binned = self.context.bin.take(self.shelf, entry.id, self.context.clock(), study=study)
        self._entries[self._chosen] = _Deleted(entry, binned, to_continue)
        self._count_binned()
        self.browser.focus(f'[data-do="restore {self._chosen}"]')

    @command("restore")
    def on_restore(self, number: int) -> None:
        deleted = self._entries.pop(number)
        assert isinstance(deleted, _Deleted)
        entry = deleted.entry
        self.context.bin.drop(deleted.binned)
        self._count_binned()
        # An import or another tab may have put a game in its place.
        if entry.id in self._place(entry).ids():
            if not isinstance(entry, Damaged):
                self.receive(deleted.binned.text)
                return
            entry = entry._replace(id=record.branch_id(entry.id))
        self._entries.insert(number, entry)
        self._place(entry).put(entry.id, deleted.binned.text)
        if deleted.to_continue:
            self.shelf.continue_with(entry.id)

    @command("pasted")
    def on_pasted(self, text: str) -> None:
        self._pasted = text

    @command("open_pasted")
    def on_open_pasted(self, _typed: str = "") -> None:
        if not self._pasted.strip():
            raise Refusal("nothing-pasted", N_("paste a link or a game into the box first"))
        self.receive(self._pasted)
        self._pasted = self._pasted if self.alert else ""

    def receive(self, *contents: Incoming) -> None:
        match contents:
            case [bytes() | str() as content] if links.is_link(content):
                self.context.show(open_link(self.context, content))
                return
            case [bytes() | str() as content] if address := self._address_in(content):
                self.browser.go(address)
                return
        self.notice, work = (
            None,
            Import(self.context.household, contents, partial(count, self.context)),
        )
        self._go_on_importing(work)

    @property
    def _entry(self) -> Entry:
        """The game whose dialog is open."""
        entry = self._entries[self._chosen]
        assert not isinstance(entry, _Deleted)
        return entry

    def _address_in(self, content: bytes | str) -> str | None:
        try:
            return positions.address_in(content)
        except BadPosition as refusal:
            if address := positions.mending_address(refusal):
                offer = link(_("Set up a position"), address)
                self.notice = Notice(_("You can mend it on the board."), offer, passing=True)
            raise

    def _place(self, entry: Entry) -> Shelf | drawer.Drawer:
        return self.shelf.studies if is_study(entry) else self.shelf

    def _listed(self) -> list[Entry]:
        """Damaged entries, then games and studies together, the last changed first."""
        entries: list[Entry] = [*self.shelf.entries(), *studies.entries(self.shelf.studies)]
        sound = [it for it in entries if not isinstance(it, Damaged)]
        sound.sort(key=lambda it: dates.instant(it.updated), reverse=True)
        return [*(it for it in entries if isinstance(it, Damaged)), *sound]

    def _count_binned(self) -> None:
        self._binned = len(self.context.bin.entries(self.context.clock()))

    def _list_again(self) -> None:
        """Read the shelf afresh. Deleted games stay listed, and an open dialog keeps its game."""
        if self.dialog != "game":
            deleted = (it for it in self._entries if isinstance(it, _Deleted))
            self._entries = [*deleted, *self._listed()]

    def _go_on_importing(self, work: Import) -> None:
        self._import = work
        if not work.advance():
            # Not `self.wait`: the import goes on even if this screen is left.
            self.browser.wait(10, lambda: self._go_on_importing(work))
            return
        self._import, self.alert = None, work.refusal
        self.notice = Notice(work.report, passing=True) if work.report else None
        self.browser.announce(work.report)
        if work.report:
            self._list_again()

    def _tools(self) -> Node:
        if self._import:
            bar = h("progress", max=self._import.total, value=self._import.done)
            return h("label.card.working", _("Importing…"), bar)
        box = forms.field(
            _("Paste a link or a game"),
            "pasted",
            self._pasted,
            type="text",
            autocapitalize="none",
            spellcheck="false",
            data_enter="open_pasted",
        )
        buttons = (
            file_picker(),
            button(_("Export all"), "export_all", symbol="download"),
            link(_("Honours"), "#/honours", symbol="star"),
        )
        pasting = h("div.with-button", box, button(_("Open"), "open_pasted"))
        return h("section.card.tools", h("div.tiles", buttons), pasting)

    def _row(self, number: int, entry: Entry | _Deleted, unsaved: list[str]) -> Node:
        if isinstance(entry, _Deleted):
            words = h("span", _("Deleted: {game}", game=title_of(entry.entry)))
            undo = button(_("Bring it back"), f"restore {number}", symbol="undo")
            return h("li.card.deleted", words, undo, key=entry)
        if entry not in self._rows:
            date = "" if isinstance(entry, Damaged) else self.browser.date(entry.updated)
            self._rows[entry] = row(entry, date)
        more = icon_button(_("More for {game}", game=title_of(entry)), f"choose {number}", "more")
        warning, key = None, drawer.PREFIX * is_study(entry) + entry.id
        if key in unsaved:
            words = h("span", _("Not saved: export it, or delete other games to make room."))
            warning = h("p.unsaved", icon("oops"), words)
        return h("li.card", self._rows[entry], more, warning, key=key)
