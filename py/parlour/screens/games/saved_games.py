"""My games: every match and study on this device, and the way in and out for files and links."""

from collections import defaultdict
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from parlour import record
from parlour.core import lazy
from parlour.core.i18n import N_, _, ngettext
from parlour.errors import BadRecord, Refusal
from parlour.screens.commands import command
from parlour.screens.games.importer import Importer
from parlour.screens.games.rows import Entry, file_picker, row, title_of, version_label
from parlour.screens.layout import page
from parlour.screens.long_lists import Scrolling
from parlour.screens.screen import Context, Inbox, Incoming, Notice
from parlour.storage.bin import Binned
from parlour.storage.documents import Damaged
from parlour.storage.games import SavedGames
from parlour.storage.store import UNFINISHED
from parlour.storage.studies import SavedStudies
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import art, button, empty, icon, icon_button, link

# Loading these would hold up the list.
_take_in = lazy.function("parlour.screens.games.taking_in:take_in")
_words_for = lazy.function("parlour.screens.games.reports:of_import")
_bring_back = lazy.function("parlour.screens.games.bin:bring_back")
_entry_dialog = lazy.function("parlour.screens.games.entry_dialog:EntryDialog")


class _Listed(NamedTuple):
    """An entry, which is read only when it is drawn."""

    place: SavedGames | SavedStudies
    id: str


class _Deleted(NamedTuple):
    """What it takes to bring an entry back."""

    place: SavedGames | SavedStudies
    entry: Entry
    binned: Binned


def _interrupted() -> Notice:
    return Notice(_("An import didn't finish. Import the file again: nothing is added twice."))


class MyGames(Inbox):
    """Commands name an entry by its place in the list, since a damaged id may be any text."""

    heading = N_("My games")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._places = self.saved_games, SavedStudies(context.database.store)
        self._entries: list[_Listed | _Deleted] = []
        self._list = Scrolling(self)
        self.parts = (self._list,)
        self._importer: Importer = context.importer()
        self._importer.tell = self._report
        self._list_again()
        if self._importer.was_interrupted():
            self.notice = _interrupted()
        elif self._importer.finished and not self._importer.running:
            self._report()

    def refresh(self) -> None:
        self._binned = [it.study for it in self.context.database.bin.entries()]
        self._rows = cache(self._draw_row)
        self._families = defaultdict[object, list[str]](list)
        for it in self._entries:
            if isinstance(it, _Listed):
                self._families[it.place, record.family_of(it.id)].append(it.id)

    def stored_elsewhere(self) -> None:
        # The import may only have been another tab's, which is still at work.
        if (
            self.notice
            and self.notice.text == _interrupted().text
            and self.context.database.store.get(UNFINISHED)
        ):
            self.notice = None
        self._list_again()

    def view(self) -> Node:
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
            link(in_bin, "#/bin", symbol="bin") if self._binned else None,
            self._list.draw(len(self._entries), self._row)
            if self._entries or self._importer.running
            else empty(art("logo"), none_yet, link(_("Choose a game"), "#/", style=".primary")),
        )

    @command("choose")
    def on_choose(self, number: int) -> None:
        listed = self._entries[number]
        assert isinstance(listed, _Listed)
        place, entry = listed.place, listed.place.entry(listed.id)

        def deleted(binned: Binned) -> None:
            self._entries[number] = _Deleted(place, entry, binned)
            self.refresh()
            self.browser.focus(f'[data-do="restore {number}"]')

        self.dialog = _entry_dialog(self, entry, place, renamed=self.refresh, deleted=deleted)

    @command("restore")
    def on_restore(self, number: int) -> None:
        deleted = self._entries.pop(number)
        assert isinstance(deleted, _Deleted)
        name, words = _bring_back(self.context, deleted.binned)
        if name:
            self._entries.insert(number, _Listed(deleted.place, name))
            self.refresh()
        else:
            self.notice = Notice(words, passing=True)
            self._list_again()

    def receive(self, *contents: Incoming) -> None:
        if all(isinstance(it, str) and not it.strip() for it in contents):
            why = N_("paste a link, a game or a study into the box first")
            raise Refusal("nothing-pasted", why)
        if work := _take_in(self, *contents):
            self.notice = None
            self._importer.add(work)

    def _list_again(self) -> None:
        """Read the list afresh. Deleted games stay listed, and an open dialog keeps its game."""
        if self.dialog and self.dialog.name == "game":
            return
        with self.context.database.store.reading():
            times = {
                _Listed(place, name): time
                for place in self._places
                for name, time in place.last_changed().items()
            }
            deleted = (it for it in self._entries if isinstance(it, _Deleted))
            self._entries = [*deleted, *sorted(times, key=times.__getitem__, reverse=True)]
            self.refresh()

    def _report(self) -> None:
        """Say how the imports went. If this screen has been left, the next like it will."""
        if self.closed:
            return
        finished, self._importer.finished = self._importer.finished, []
        self.alert = next(filter(None, (it.refusal for it in finished)), None)
        words = " ".join(filter(None, (_words_for(it.report()) for it in finished)))
        if not (words or self.alert or any(it.total for it in finished)):
            words = _("This file holds no games.")
        self.notice = Notice(words, passing=True) if words else None
        self.browser.announce(words)
        self._list_again()

    def _tools(self) -> Node:
        if running := self._importer.running:
            bar = h("progress", max=running[0].total, value=running[0].done)
            return h("label.card.working", _("Importing…"), bar)
        buttons = (
            file_picker(),
            button(_("Export all"), "export_all", symbol="download"),
            link(_("Study"), "#/study", symbol="search"),
            link(_("Honours"), "#/honours", symbol="star"),
            link(_("Challenges"), "#/challenges", symbol="code"),
        )
        pasting = self.paste_box(_("Paste a link, a game or a study"), _("Open"))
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
        if any(isinstance(it, _Listed) and not it.place.is_unsaved(it.id) for it in self._entries):
            return _("There is no room left."), " ", _("Export some games, then delete them.")
        return _("Export all, to keep what this browser won't.")

    def _row(self, number: int) -> Node:
        listed = self._entries[number]
        if isinstance(listed, _Deleted):
            words = h("span", _("Deleted: {game}", game=title_of(listed.entry)))
            undo = button(_("Bring it back"), f"restore {number}", symbol="undo")
            return h("li.card.deleted", words, undo, key=listed)
        return self._rows(
            number, unsaved=listed.place.is_unsaved(listed.id), pictured=self._list.pictured
        )

    def _draw_row(self, number: int, *, unsaved: bool, pictured: bool) -> Node:
        listed = self._entries[number]
        assert isinstance(listed, _Listed)
        entry = listed.place.entry(listed.id)
        date = "" if isinstance(entry, Damaged) else self.browser.language.date(entry.updated)
        return h(
            "li.card",
            row(entry, date, pictured=pictured),
            icon_button(_("More for {game}", game=title_of(entry)), f"choose {number}", "more"),
            None if isinstance(entry, Damaged) else self._version(listed),
            h("p.unsaved", icon("oops"), h("span", _("Not saved"))) if unsaved else None,
            key=listed,
            aria_posinset=number + 1,
            aria_setsize=len(self._entries),
        )

    def _version(self, listed: _Listed) -> Node | None:
        """Where several versions of one game or study are kept, say which this is."""
        place, name = listed
        ids = self._families[place, record.family_of(name)]
        ids = sorted(it for it in ids if not isinstance(place.entry(it), Damaged))
        # Another tab may have deleted one.
        with suppress(BadRecord):
            if others := [place.outline(it) for it in ids if it != name]:
                return version_label(place.outline(name), others, ids.index(name) + 1)
        return None
