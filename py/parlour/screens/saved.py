"""My games: every match on this device, and the way in and out for files and links."""

from parlour import files, links
from parlour.errors import BadRecord, Refusal
from parlour.games import GAMES
from parlour.i18n import N_, _, listed, ngettext
from parlour.match import LONGEST_NAME
from parlour.record import Summary
from parlour.screens import forms, result, sharing
from parlour.screens.importing import Import
from parlour.screens.screen import Context, Dialog, Notice, Screen, page, still_table
from parlour.shelf import Damaged
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import names_of
from parlour.ui.widgets import button, icon, icon_button, link, sentence

_PAGE = 12


class Saved(Screen):
    """Commands name an entry by its place in the list, since a damaged id may be any text."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._entries = self.shelf.entries()
        self._shown = _PAGE
        self._rows: dict[Summary | Damaged, Child] = {}
        self._deleted: dict[str, str] = {}
        self._chosen = 0
        self._draft = self._pasted = ""
        self._import: Import | None = None

    @property
    def title(self) -> str:
        return _("My games")

    def refresh(self) -> None:
        self._rows.clear()

    def stored_elsewhere(self) -> None:
        self._list_again()

    def view(self) -> Node:
        rows = (self._row(number, it) for number, it in enumerate(self._entries[: self._shown]))
        left = len(self._entries) - self._shown
        more = ngettext("Show more: {n} older game", "Show more: {n} older games", left)
        empty = h("p", _("No games yet. They are saved here as you play."))
        return page(
            "saved",
            self.title,
            self._tools(),
            h("ul.matches", rows)
            if self._entries
            else h("div.card.empty", empty, link(_("Choose a game"), "#/", style=".primary")),
            button(more, "more") if left > 0 else None,
        )

    def view_dialog(self) -> Dialog | None:
        if self.dialog != "game":
            return None
        entry = self._entries[self._chosen]
        items = [
            button(_("Export this game"), "export", symbol="download"),
            button(_("Delete"), "delete", symbol="bin"),
        ]
        if isinstance(entry, Damaged):
            return Dialog(_("A game that can't be opened"), h("div.menu-items", items))
        name = forms.field(
            _("Name"),
            "draft",
            self._draft,
            type="text",
            maxlength=LONGEST_NAME,
            placeholder=_(GAMES[entry.state.game].title),
            data_enter="rename",
        )
        items[:0] = [
            link(_("Replay"), f"#/replay/{entry.id}", symbol="film"),
            link(_("Coach"), f"#/coach/{entry.id}", symbol="chart"),
            button(_("Rematch"), "rematch", symbol="play"),
        ]
        renaming = h("div.with-button", name, button(_("Rename"), "rename"))
        return Dialog(_title(entry), (renaming, h("div.menu-items", items)))

    def on_more(self) -> None:
        self._shown += 2 * _PAGE

    def on_choose(self, number: str) -> None:
        self._chosen, self.dialog = int(number), "game"
        self._draft = getattr(self._entries[self._chosen], "name", "")

    def on_draft(self, name: str) -> None:
        self._draft = name

    def on_rename(self, _typed: str = "") -> None:
        self.dialog = ""
        match = self.shelf.open(self._chosen_id)
        match.rename(self._draft)
        try:
            self.shelf.save(match, playing=False)
        finally:
            self._entries[self._chosen] = self.shelf.entry(match.id)

    def on_rematch(self) -> None:
        self.dialog = ""
        self.start(self.shelf.open(self._chosen_id).rematch())

    def on_export(self) -> None:
        self.dialog = ""
        self.export(self._chosen_id, self.shelf.text(self._chosen_id))

    def on_export_all(self) -> None:
        self.export("all", files.everything(self.shelf, self.context.progress))

    def on_delete(self) -> None:
        self.dialog = ""
        self._deleted[self._chosen_id] = self.shelf.text(self._chosen_id)
        self.shelf.remove(self._chosen_id)
        self.browser.focus(f'[data-do="restore {self._chosen}"]')

    def on_restore(self, number: str) -> None:
        match_id = self._entries[int(number)].id
        text = self._deleted.pop(match_id)
        # Another tab may have played on, and saved it again.
        if match_id not in self.shelf.ids():
            self.shelf.put(match_id, text)

    def on_pasted(self, text: str) -> None:
        self._pasted = text

    def on_open_pasted(self, _typed: str = "") -> None:
        if not self._pasted.strip():
            raise Refusal("nothing-pasted", N_("paste a link or a game into the box first"))
        self.receive(self._pasted)
        self._pasted = self._pasted if self.alert else ""

    def receive(self, *contents: bytes | str | BadRecord) -> None:
        """Take in a link, or the games of some files. Raises `BadRecord`."""
        if len(contents) == 1 and links.is_link(text := files.decode(contents[0])):
            self.context.show(sharing.open_link(self.context, text))
            return
        self.notice, work = None, Import(self.shelf, contents)
        self.context.progress.add(work.progress)
        self._go_on_importing(work)

    @property
    def _chosen_id(self) -> str:
        return self._entries[self._chosen].id

    def _list_again(self) -> None:
        """Read the shelf afresh. Deleted games stay listed, and an open dialog keeps its game."""
        if self.dialog != "game":
            entries = self.shelf.entries()
            for entry in entries:
                self._deleted.pop(entry.id, None)
            self._entries = [it for it in self._entries if it.id in self._deleted] + entries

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
        picker = h(
            "label.button.picker",
            icon("upload"),
            h("span", _("Import")),
            h("input", type="file", multiple=True),
        )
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
            picker,
            button(_("Export all"), "export_all", symbol="download"),
            link(_("Honours"), "#/honours", symbol="star"),
        )
        pasting = h("div.with-button", box, button(_("Open"), "open_pasted"))
        return h("section.card.tools", pasting, h("div.tiles", buttons))

    def _row(self, number: int, entry: Summary | Damaged) -> Node:
        if entry.id in self._deleted:
            words = h("span", _("Deleted: {game}", game=_title(entry)))
            undo = button(_("Bring it back"), f"restore {number}", symbol="undo")
            return h("li.card.deleted", words, undo, key=(entry.id, "deleted"))
        if entry not in self._rows:
            self._rows[entry] = (
                self._match(entry) if isinstance(entry, Summary) else _damaged(entry)
            )
        more = icon_button(_("More for {game}", game=_title(entry)), f"choose {number}", "more")
        return h("li.card", self._rows[entry], more, key=entry.id)

    def _match(self, match: Summary) -> Node:
        state = match.state
        table = still_table(state, match.seats)
        status = (
            result.verdict(table)[0]
            if match.over
            else _("{player} to play.", player=table.scene.name(state.seat))
        )
        words = h(
            "span",
            h("b", h("bdi", _title(match))),
            h("span", listed(names_of(match.seats))),
            h("small", status),
            h("small", self.browser.date(match.updated)),
        )
        return h("a.match", h("span.thumbnail", table.figure()), words, href=f"#/play/{match.id}")


def _title(entry: Summary | Damaged) -> str:
    if isinstance(entry, Damaged):
        return _("A game that can't be opened")
    return entry.name or _(GAMES[entry.state.game].title)


def _damaged(entry: Damaged) -> Node:
    words = h("span", h("b", _title(entry)), h("small", sentence(entry.reason)))
    return h("div.match", h("span.thumbnail", icon("oops")), words)
