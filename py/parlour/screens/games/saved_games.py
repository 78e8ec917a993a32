"""My games: every match and study on this device, and the way in and out for files and links."""

from contextlib import suppress
from typing import NamedTuple

from parlour import record
from parlour.core import dates, lazy
from parlour.core.i18n import N_, _, ngettext
from parlour.errors import BadPosition, BadRecord, Refusal
from parlour.exchange import challenge_links, links, positions
from parlour.exchange.importing import Import
from parlour.screens.commands import command
from parlour.screens.games import reports
from parlour.screens.games.bin import bring_back
from parlour.screens.games.entry_dialog import EntryDialog
from parlour.screens.games.open_link import open_link
from parlour.screens.games.rows import Entry, file_picker, is_study, row, title_of, version_label
from parlour.screens.layout import page
from parlour.screens.screen import Context, Inbox, Incoming, Notice
from parlour.storage import studies
from parlour.storage.bin import Binned
from parlour.storage.documents import Damaged
from parlour.storage.games import SavedGames
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import art, button, empty, icon, icon_button, link

_PAGE = 12
_open_challenge = lazy.function("parlour.screens.challenge.table:open_links")


class _Deleted(NamedTuple):
    """What it takes to bring an entry back."""

    entry: Entry
    binned: Binned


class MyGames(Inbox):
    """Commands name an entry by its place in the list, since a damaged id may be any text."""

    heading = N_("My games")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._studies = studies.SavedStudies(context.database.store)
        self._entries: list[Entry | _Deleted] = [*self._listed()]
        self._shown = _PAGE
        self._rows: dict[Entry, tuple[Node, Child]] = {}
        self._pasted = ""
        self._import: Import | None = None
        self._count_binned()

    def refresh(self) -> None:
        self._rows.clear()

    def stored_elsewhere(self) -> None:
        self._list_again()
        self._count_binned()

    def view(self) -> Node:
        rows = (self._row(*it) for it in enumerate(self._entries[: self._shown]))
        left = len(self._entries) - self._shown
        more = _("Show more ({count})", count=left)
        games, kept = self._binned.count(False), self._binned.count(True)
        counts = (
            games and ngettext("{n} game", "{n} games", games),
            kept and ngettext("{n} study", "{n} studies", kept),
        )
        in_bin = _("Bin: {contents}", contents=", ".join(it for it in counts if it))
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

    @command("more")
    def on_more(self) -> None:
        self._shown += 2 * _PAGE

    @command("choose")
    def on_choose(self, number: int) -> None:
        entry = self._entries[number]
        assert not isinstance(entry, _Deleted)
        place = self._place(entry)

        def renamed() -> None:
            self._entries[number] = place.entry(entry.id)

        def deleted(binned: Binned) -> None:
            self._entries[number] = _Deleted(entry, binned)
            self._changed()
            self.browser.focus(f'[data-do="restore {number}"]')

        self.dialog = EntryDialog(self, entry, place, renamed=renamed, deleted=deleted)

    @command("restore")
    def on_restore(self, number: int) -> None:
        deleted = self._entries.pop(number)
        assert isinstance(deleted, _Deleted)
        name, words = bring_back(self.context, deleted.binned)
        if name:
            self._entries.insert(number, self._place(deleted.entry).entry(name))
        else:
            self.notice = Notice(words, passing=True)
            self._list_again()
        self._changed()

    @command("pasted")
    def on_pasted(self, text: str) -> None:
        self._pasted = text

    @command("open_pasted")
    def on_open_pasted(self, _typed: str = "") -> None:
        if not self._pasted.strip():
            raise Refusal(
                "nothing-pasted", N_("paste a link, a game or a study into the box first")
            )
        self.receive(self._pasted)
        self._pasted = self._pasted if self.alert else ""

    def receive(self, *contents: Incoming) -> None:
        if all(isinstance(it, bytes | str) and challenge_links.is_in(it) for it in contents):
            self.context.show(_open_challenge(self.context, *contents))
            return
        match contents:
            case [bytes() | str() as content] if links.is_link(content):
                self.context.show(open_link(self.context, content))
                return
            case [bytes() | str() as content] if address := self._address_in(content):
                self.browser.history.go(address)
                return
        self.notice = None
        self._go_on_importing(Import(self.context.database, contents))

    def _address_in(self, content: bytes | str) -> str | None:
        try:
            return positions.address_in(content)
        except BadPosition as refusal:
            if address := positions.mending_address(refusal):
                offer = link(_("Set up a position"), address)
                self.notice = Notice(_("You can mend it on the board."), offer, passing=True)
            raise

    def _place(self, entry: Entry) -> SavedGames | studies.SavedStudies:
        return self._studies if is_study(entry) else self.saved_games

    def _listed(self) -> list[Entry]:
        """Damaged entries, then games and studies together, the last changed first."""
        entries: list[Entry] = [
            *self.saved_games.entries(),
            *map(self._studies.entry, self._studies.ids()),
        ]
        sound = [it for it in entries if not isinstance(it, Damaged)]
        sound.sort(key=lambda it: dates.instant(it.updated), reverse=True)
        return [*(it for it in entries if isinstance(it, Damaged)), *sound]

    def _count_binned(self) -> None:
        self._binned = [it.study for it in self.context.database.bin.entries()]

    def _changed(self) -> None:
        self._count_binned()
        self.refresh()

    def _list_again(self) -> None:
        """Read the list afresh. Deleted games stay listed, and an open dialog keeps its game."""
        if not isinstance(self.dialog, EntryDialog):
            deleted = (it for it in self._entries if isinstance(it, _Deleted))
            self._entries = [*deleted, *self._listed()]
            self.refresh()

    def _go_on_importing(self, work: Import) -> None:
        self._import = work
        if not work.advance():
            # Not `self.wait`: the import goes on even if this screen is left.
            self.browser.wait(10, lambda: self._go_on_importing(work))
            return
        self._import, self.alert = None, work.refusal
        words = reports.of_import(work.report())
        if not (words or work.total or work.refusal):
            words = _("This file holds no games.")
        self.notice = Notice(words, passing=True) if words else None
        self.browser.announce(words)
        self._list_again()
        self._count_binned()

    def _tools(self) -> Node:
        if self._import:
            bar = h("progress", max=self._import.total, value=self._import.done)
            return h("label.card.working", _("Importing…"), bar)
        box = forms.field(
            _("Paste a link, a game or a study"),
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
            link(_("Study"), "#/study", symbol="search"),
            link(_("Honours"), "#/honours", symbol="star"),
            link(_("Challenges"), "#/challenges", symbol="code"),
        )
        pasting = h("div.with-button", box, button(_("Open"), "open_pasted"))
        full = h("p.unsaved", icon("oops"), h("span", self._how_to_make_room()))
        held = self.context.database.store.held
        return h("section.card.tools", h("div.tiles", buttons), pasting, full if held else None)

    def _how_to_make_room(self) -> Child:
        if self.context.results.stored_ids():
            return (
                _("There is no room left."),
                " ",
                h("a", _("Clear old results"), href="#/results"),
            )
        if any(
            not self._place(it).is_unsaved(it.id)
            for it in self._entries
            if not isinstance(it, _Deleted)
        ):
            return _("There is no room left."), " ", _("Export some games, then delete them.")
        return _("Export all, to keep what this browser won't.")

    def _row(self, number: int, entry: Entry | _Deleted) -> Node:
        if isinstance(entry, _Deleted):
            words = h("span", _("Deleted: {game}", game=title_of(entry.entry)))
            undo = button(_("Bring it back"), f"restore {number}", symbol="undo")
            return h("li.card.deleted", words, undo, key=entry)
        if entry not in self._rows:
            date = "" if isinstance(entry, Damaged) else self.browser.language.date(entry.updated)
            self._rows[entry] = row(entry, date), self._version(entry)
        more = icon_button(_("More for {game}", game=title_of(entry)), f"choose {number}", "more")
        (drawn, version), place, warning = self._rows[entry], self._place(entry), None
        if place.is_unsaved(entry.id):
            warning = h("p.unsaved", icon("oops"), h("span", _("Not saved")))
        return h("li.card", drawn, more, version, warning, key=place.prefix + entry.id)

    def _version(self, entry: Entry) -> Node | None:
        """Where several versions of one game or study are kept, say which this is."""
        family, place = record.family_of(entry.id), self._place(entry)
        alike = (
            it for it in self._entries if type(it) is type(entry) and not isinstance(it, _Deleted)
        )
        ids = sorted(
            it.id for it in alike if it.id.startswith(family) and record.family_of(it.id) == family
        )
        # Another tab may have deleted one.
        with suppress(BadRecord):
            if others := [place.outline(it) for it in ids if it != entry.id]:
                return version_label(place.outline(entry.id), others, ids.index(entry.id) + 1)
        return None
