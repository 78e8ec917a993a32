"""What surrounds the study board: its bar, its prompt and its dialogs."""

from collections.abc import Sequence

from parlour.core.i18n import _, ngettext
from parlour.game import State
from parlour.games import registry
from parlour.match import Seat
from parlour.match.study import LONGEST_NOTE, Move
from parlour.screens.addresses import editor_address
from parlour.screens.layout import Titled, tool
from parlour.screens.play import panel
from parlour.screens.play.table_screen import Playable
from parlour.screens.screen import Dialog, Screen
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.players import avatar, name_of, token
from parlour.ui.table import Table
from parlour.ui.widgets import aria, button, cover_art, icon_button, link, repeating, unseen

ROLLING = "study.rolling"
"""The setting that leaves chance to luck."""


def bar(title: str, here: Move, *, listing: bool) -> Node:
    """Draw the row of buttons. A narrow screen shows either the moves or the best turns."""
    back, on = bool(here.parent), bool(here.children)
    steps = (
        icon_button(_("To the start"), "to_start", "first", enabled=back),
        repeating(icon_button(_("Step back"), "step -1", "previous", enabled=back)),
        repeating(icon_button(_("Step on"), "step 1", "next", enabled=on)),
        icon_button(_("To the end"), "to_end", "last", enabled=on),
    )
    moves = button(
        _("Moves"),
        "listing",
        symbol="list",
        style=".tool.listing" + when(forks=here.children[1:]),
        aria_pressed=aria(listing),
    )
    return h(
        "header.bar",
        tool(_("Back"), "back", "back"),
        h("h1", title, tabindex=-1),
        h("div.steps", steps),
        moves,
        tool(_("Menu"), "open menu", "menu"),
    )


def undealt(game: str) -> Node:
    """Draw the box's lid, where the board will be."""
    return h("div.felt", h(f"div.board.lid.{game}", cover_art(registry.find(game).cover())))


def prompt(table: Table[State], text: str) -> Node:
    """Say whose turn it is and what can be done, beside the scores."""
    state, seats = table.state, table.scene.seats
    scores = (
        h(
            "li",
            token(seat.colour),
            h("b", str(state.scores[number]), aria_hidden="true"),
            unseen(f"{table.scene.name(number)}: {table.score(number)}"),
            title=table.score(number),
        )
        for number, seat in enumerate(seats)
    )
    tally = h("ul.scores", scores, aria_label=_("Players"))
    if state.winners:
        return h("div.prompt", h("p", h("span", text)), tally)
    words = h("p", unseen(table.scene.name(state.seat)), h("span", text))
    lit = f"div.prompt.lit.{seats[state.seat].colour}"
    return h(lit, panel.mover_face(table), words, table.gauge(), tally)


def move_tools(here: Move, note: str) -> Node:
    """Draw what can be done to the move at the cursor."""
    field = h(
        "input",
        type="text",
        key=here,
        value=note,
        maxlength=LONGEST_NOTE,
        autocomplete="off",
        aria_label=_("Note on this move"),
        placeholder=_("Note on this move"),
        data_edit="note",
    )
    return h(
        "div.move-tools",
        field,
        icon_button(_("Make this the main line"), "promote", "promote", enabled=bool(here.fork)),
        icon_button(_("Delete from here"), "delete", "bin", enabled=bool(here.parent)),
    )


def ways_on(state: State) -> Child:
    """Draw the ways to take a position elsewhere."""
    return (
        button(_("Play on from here"), "offer_match", symbol="play"),
        link(_("Set up a position"), editor_address(state), symbol="pencil")
        if registry.find(state.game).editor
        else None,
        button(_("Keep and share"), "open share", symbol="send"),
    )


class Menu(Dialog):
    """The board's menu."""

    name = "menu"
    screen: Playable

    def draw(self) -> Titled:
        items = (
            ways_on(self.screen.state),
            button(_("Turn the board"), "turn", symbol="turn-board"),
            button(_("Type a move"), "type", symbol="keys"),
            button(_("What the pieces do"), "open legend", symbol="help"),
            button(_("Settings"), "open settings", symbol="settings"),
            link(_("Home"), "#/", symbol="home"),
            forms.switch(
                _("Leave chance to luck"), "rolling", on=self.context.settings.get(ROLLING, False)
            ),
            h(
                "small",
                _("A turn's value is the lead that its player can expect: higher is better."),
            ),
        )
        return Titled(self.screen.title, h("div.menu-items.paired", items))


class WhoPlays(Dialog):
    """Seats people or the computer, for a match from here."""

    name = "seats"

    def __init__(self, screen: Screen, seats: Sequence[Seat]) -> None:
        super().__init__(screen)
        self._seats = seats

    def draw(self) -> Titled:
        seats = self._seats
        rows = (
            h(
                "div.seat",
                avatar(seat),
                h("bdi.name", name_of(seat, seats)),
                forms.level(number, seat.bot),
            )
            for number, seat in enumerate(seats)
        )
        start = button(_("Play"), "play_on", symbol="play", style=".primary.large")
        return Titled(_("Who plays?"), (h("div.seats", rows), h("div.actions", start)))


class ConfirmDelete(Dialog):
    """Asked before more than one move is deleted."""

    name = "delete"

    def __init__(self, screen: Screen, here: Move) -> None:
        super().__init__(screen)
        self._here = here

    def draw(self) -> Titled:
        count = sum(1 for _move in self._here.walk())
        words = ngettext(
            "{n} move will be deleted, with its note.",
            "{n} moves will be deleted, with their notes.",
            count,
        )
        buttons = button(_("Cancel"), "close"), button(_("Delete"), "delete agreed", symbol="bin")
        return Titled(_("Delete from here"), (h("p", words), h("div.actions", buttons)))
