"""The bin: games and studies that were deleted, and can still be brought back."""

from functools import cache

from parlour import record
from parlour.core.i18n import N_, _, ngettext
from parlour.errors import BadRecord
from parlour.exchange import deleting
from parlour.screens.commands import command
from parlour.screens.games import reports
from parlour.screens.games.rows import Entry, row, title_of
from parlour.screens.layout import page
from parlour.screens.long_lists import Scrolling
from parlour.screens.screen import Context, Notice, Screen
from parlour.storage import studies
from parlour.storage.bin import DAYS, Binned
from parlour.storage.documents import Damaged
from parlour.storage.versions import Outcome
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art, empty, icon_button, link


def bring_back(context: Context, binned: Binned) -> tuple[str | None, str]:
    """Take an entry out of the bin. Return its id, if it is just as it was, and what to say."""
    outcome, name = deleting.restore(context.database, binned)
    if outcome is Outcome.NEW:
        return name, _("It is back.")
    return None, reports.of_arrivals("study" if binned.study else "game", outcome, 1)


class BinScreen(Screen):
    """Nothing here destroys a game: only time does, or a full storage."""

    heading = N_("Bin")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._list = Scrolling(self)
        self.parts = (self._list,)
        self.stored_elsewhere()

    def stored_elsewhere(self) -> None:
        self._entries = self.context.database.bin.entries()
        self.refresh()

    def refresh(self) -> None:
        self._rows = cache(self._row)

    def view(self) -> Node:
        note = _(
            "Deleted games and studies stay here for {days} days, while there is room.", days=DAYS
        )
        return page(
            "saved",
            self.title,
            h("p.card.tools", note) if self._entries else empty(art("logo"), note),
            self._list.draw(
                len(self._entries), lambda it: self._rows(it, pictured=self._list.pictured)
            ),
        )

    @command("restore")
    def on_restore(self, number: int) -> None:
        words = bring_back(self.context, self._entries[number])[1]
        self.stored_elsewhere()
        self.notice = Notice(words, link(_("My games"), "#/games"), passing=True)

    def _row(self, number: int, *, pictured: bool) -> Node:
        binned = self._entries[number]
        entry: Entry
        try:
            entry = (
                studies.summarise(binned.id, binned.text)
                if binned.study
                else record.summarise(binned.text)
            )
        except BadRecord as reason:
            entry = Damaged(binned.id, reason)
        days = binned.days_left(self.context.clock())
        note = ngettext("{n} day left", "{n} days left", days)
        label = _("Bring back {game}", game=title_of(entry))
        restore = icon_button(label, f"restore {number}", "undo")
        return h(
            "li.card", row(entry, note, opens=False, pictured=pictured), restore, key=binned.key
        )
