"""Every result, where one can be struck and old ones cleared."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache

from parlour.core import dates
from parlour.core.i18n import N_, _, ngettext
from parlour.match.credit import GameResult
from parlour.record import family_of
from parlour.screens.commands import command
from parlour.screens.games.rows import row
from parlour.screens.layout import Titled, page
from parlour.screens.long_lists import Scrolling
from parlour.screens.screen import Context, Dialog, Notice, Screen
from parlour.ui.markup import Node, h, when
from parlour.ui.widgets import art, button, empty, icon, icon_button

_YEAR, _MONTH = 365, 30


class ResultList(Screen):
    """A struck result counts for nothing, and can be counted again at any time."""

    heading = N_("Results")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._list = Scrolling(self)
        self.parts = (self._list,)
        self.stored_elsewhere()

    def stored_elsewhere(self) -> None:
        results, games = self.context.results, {*map(family_of, self.saved_games.ids())}
        self._results = results.all()[::-1]
        self._struck = results.struck()
        self._clearable = [it for it in self._results if family_of(it.id) not in games]
        self.refresh()

    def refresh(self) -> None:
        self._rows = cache(self._draw_row)

    def view(self) -> Node:
        if not self._results:
            none_yet = _("Finish a game, and it will be counted here.")
            return page("saved", self.title, empty(art("logo"), none_yet))
        tools = (
            h("p", _("A result that you strike no longer counts in the honours.")),
            button(_("Clear old results"), "open clearing", symbol="bin")
            if self._clearable
            else None,
        )
        return page(
            "saved",
            self.title,
            h("section.card.tools", tools),
            self._list.draw(len(self._results), self._row),
        )

    def dialogs(self) -> Sequence[Dialog]:
        return [_Clearing(self)]

    @command("strike")
    def on_strike(self, match_id: str, on: bool) -> None:
        self.context.results.strike(match_id, on=on)
        self._struck = self.context.results.struck()

    def older_than(self, days: int) -> list[str]:
        limit = dates.instant(self.context.clock()) - timedelta(days)
        return [it.id for it in self._clearable if not days or dates.instant(it.updated) < limit]

    def _row(self, number: int) -> Node:
        result = self._results[number]
        return self._rows(
            result, struck=family_of(result.id) in self._struck, pictured=self._list.pictured
        )

    def _draw_row(self, result: GameResult, *, struck: bool, pictured: bool) -> Node:
        seats = tuple(map(self.context.players.face, result.seats))
        if not (whole := self.context.results.whole(result._replace(seats=seats))):
            return h("li", hidden=True)
        label = _("Count this result again") if struck else _("Strike this result")
        return h(
            "li.card" + when(struck=struck),
            row(whole, self.browser.language.date(result.updated), opens=False, pictured=pictured),
            icon_button(
                label, f"strike {result.id} {int(not struck)}", "undo" if struck else "close"
            ),
            h("p.version", icon("close"), h("span", _("Struck: it doesn't count.")))
            if struck
            else None,
            key=result.id,
        )


class _Clearing(Dialog):
    """Asks how old the results to clear are."""

    name = "clearing"
    screen: ResultList

    def draw(self) -> Titled:
        ages = {_YEAR: _("Over a year old"), _MONTH: _("Over a month old"), 0: _("All of them")}
        choices = (
            button(f"{words} ({count})", f"age {days}")
            for days, words in ages.items()
            if (count := len(self.screen.older_than(days)))
        )
        why = h("p", _("The results of deleted games still take a little room."))
        return Titled(_("Clear old results"), (why, h("div.menu-items", choices)))

    @command("age")
    def on_age(self, days: int) -> None:
        self.screen.dialog = _ConfirmClearing(self.screen, days)


class _ConfirmClearing(Dialog):
    """Asked because clearing can't be undone."""

    name = "sure"
    screen: ResultList

    def __init__(self, screen: ResultList, days: int) -> None:
        super().__init__(screen)
        self._days = days

    def draw(self) -> Titled:
        count = len(self.screen.older_than(self._days))
        title = ngettext("Clear {n} result for good?", "Clear {n} results for good?", count)
        clear = button(_("Clear them"), "clear", symbol="bin")
        keep = button(_("Keep them"), "close", style=".primary")
        return Titled(title, h("div.actions", clear, keep))

    @command("clear")
    def on_clear(self) -> None:
        self.context.results.clear(ids := self.screen.older_than(self._days))
        self.close()
        self.screen.stored_elsewhere()
        words = ngettext("{n} result cleared.", "{n} results cleared.", len(ids))
        self.screen.notice = Notice(words, passing=True)
