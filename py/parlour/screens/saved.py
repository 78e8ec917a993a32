"""The list of saved games."""

from parlour.games import GAMES
from parlour.i18n import _, listed
from parlour.record import Summary
from parlour.screens import result
from parlour.screens.screen import Context, Screen, page, table_of
from parlour.shelf import Damaged
from parlour.ui.markup import Node, h
from parlour.ui.players import names_of
from parlour.ui.table import Scene
from parlour.ui.widgets import icon, link, sentence


class Saved(Screen):
    """Every match on this device, the last played first."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._entries = self.shelf.entries()

    @property
    def title(self) -> str:
        return _("My games")

    def view(self) -> Node:
        if not self._entries:
            empty = h("p", _("No games yet. They are saved here as you play."))
            return page(
                "saved",
                self.title,
                h("div.card.empty", empty, link(_("Choose a game"), "#/", style=".primary")),
            )
        rows = (_damaged(it) if isinstance(it, Damaged) else self._row(it) for it in self._entries)
        return page("saved", self.title, h("ul.matches", rows))

    def _row(self, match: Summary) -> Node:
        state = match.state
        table = table_of(state.game)(state, Scene(match.seats))
        status = (
            result.verdict(table)[0]
            if match.over
            else _("{player} to play.", player=table.scene.name(state.seat))
        )
        words = h(
            "span",
            h("b", _(GAMES[state.game].title)),
            h("span", listed(names_of(match.seats))),
            h("small", f"{self.browser.date(match.updated)} · {status}"),
        )
        return h(
            "li", h("a.card.match", words, icon("play"), href=f"#/play/{match.id}"), key=match.id
        )


def _damaged(entry: Damaged) -> Node:
    words = h("span", h("b", _("A game that can't be opened")), h("small", sentence(entry.reason)))
    return h("li", h("div.card.match", words), key=entry.id)
