"""Players: adding, changing, merging and removing them."""

from collections.abc import Sequence
from itertools import accumulate
from operator import and_

from parlour.core.i18n import N_, _, cached
from parlour.screens.commands import command
from parlour.screens.dialogs.player_picker import called, grid, newcomer, portrait, tile
from parlour.screens.games.rows import file_picker
from parlour.screens.layout import page
from parlour.screens.long_lists import Filling
from parlour.screens.players.dialogs import Claiming, NewPlayer, Profile, find, unclaimed
from parlour.screens.players.progress_table import ProgressTable
from parlour.screens.screen import Context, Dialog, Notice, Screen
from parlour.storage.players import Player
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art, button, empty, icon, link

_IN_VIEW = 48


@cached
def _tile(player: Player) -> Node:
    return tile(portrait(player), called(player), f"choose {player.id}")


class PlayersScreen(Screen):
    """A change to a player is saved as it is made. A new one is saved by “Add”."""

    heading = N_("Players")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._faces, self._progress = Filling(self, _IN_VIEW), ProgressTable(self)
        self._table: Node | None = None

    def refresh(self) -> None:
        self._progress.forget()

    def run(self, name: str, words: Sequence[str]) -> None:
        # Only these change what anyone has done.
        if name in ("claim", "merge", "restore"):
            self.refresh()
        super().run(name, words)

    @property
    def helped(self) -> str:
        return self.dialog.draft.id if isinstance(self.dialog, Profile) else super().helped

    def stored_elsewhere(self) -> None:
        self.refresh()
        if isinstance(self.dialog, Profile):
            self.dialog.catch_up()

    def view(self) -> Node:
        everyone = self.context.players.everyone()
        removed = self.context.players.everyone(removed=True)
        shown = self._faces.of(everyone)
        if everyone:
            adding = tile(h("span.plus", icon("plus")), _("Add"), "new")
            faces = h("div.people", adding, map(_tile, shown))
            listed = h("section.card", faces, key="everyone")
        else:
            why = _("Each player has a face, a house and puzzles of their own.")
            add = button(_("New player"), "new", symbol="plus", style=".primary")
            listed = empty(art("logo"), why, add)
        # Counting is slow, and nobody sees the table behind a dialog or under faces still to come.
        if not self.dialog and len(shown) == len(everyone):
            self._table = self._progress.draw(everyone) if everyone else None
        tools = (
            link(_("Honours"), "#/honours", symbol="chart"),
            file_picker(),
            button(_("Export all"), "export_all", symbol="download"),
        )
        gone = h("summary", _("Removed players")), h("p", _("Tap a face to bring it back."))
        return page(
            "roster",
            self.title,
            self._unclaimed(everyone),
            listed,
            h("section.card.tools", h("div.tiles", tools), key="tools"),
            self._table,
            h("details.card", gone, grid(removed, "restore"), key="gone") if removed else None,
        )

    def dialogs(self) -> Sequence[Dialog]:
        return [Claiming(self)]

    @command("new")
    def on_new(self) -> None:
        self.dialog = NewPlayer(self, newcomer(self.context))

    @command("choose")
    def on_choose(self, player_id: str) -> None:
        self.dialog = Profile(self, find(self.context, player_id))

    @command("restore")
    def on_restore(self, player_id: str) -> None:
        self.context.players.restore(player_id)
        self.notice, self.dialog = None, None
        self.browser.focus(f'[data-do="choose {player_id}"]')

    @command("claim")
    def on_claim(self, player_id: str) -> None:
        self.context.database.claim(player_id)
        self.dialog = None
        self.notice = Notice(_("Lessons and puzzles are brought up to date."), passing=True)
        self.browser.announce(self.notice.text)

    def _unclaimed(self, everyone: list[Player]) -> Node | None:
        nobodys = accumulate((unclaimed(self.context, it.id) for it in everyone), and_)
        if not (everyone and all(nobodys)):
            return None
        words = h("p", _("Some lessons, puzzles or keepsakes belong to nobody yet."))
        ask = button(_("Whose are they?"), "open claiming", style=".primary")
        return h("section.card.unclaimed", icon("puzzle"), words, ask, key="unclaimed")
