"""What surrounds the board on the play screen."""

from parlour.core import i18n
from parlour.core.i18n import _
from parlour.game import State
from parlour.match import Match
from parlour.screens.addresses import review_address
from parlour.screens.layout import home_link, tool
from parlour.screens.play import badges, challenging, result, send_buttons
from parlour.ui.markup import Child, Node, Soon, h, when
from parlour.ui.players import avatar, name_of
from parlour.ui.table import Table
from parlour.ui.widgets import button, link, unseen

LONG_NAME, LONGER_NAME = 7, 10
"""From so many letters on, a name is set smaller on a narrow card."""


def bar(match: Match, title: str, *, can_hint: bool) -> Node:
    """Draw the row of buttons."""
    return _bar(title, can_undo=match.can_undo, can_redo=match.can_redo, can_hint=can_hint)


@i18n.cached
def _bar(title: str, *, can_undo: bool, can_redo: bool, can_hint: bool) -> Node:
    return h(
        "header.bar",
        home_link(),
        h("h1", title, tabindex=-1),
        tool(_("Undo"), "undo", "undo", enabled=can_undo),
        tool(_("Redo"), "redo", "redo", enabled=can_redo),
        tool(_("Hint"), "hint", "hint", enabled=can_hint),
        tool(_("Pieces"), "open legend", "help", label=_("What the pieces do")),
        tool(_("Menu"), "open menu", "menu"),
    )


def back_bar(title: str, *buttons: Child) -> Node:
    """Draw the row of buttons of a table that isn't a match."""
    back = tool(_("Back"), "back", "back")
    return h("header.bar.plain", back, h("h1", title, tabindex=-1), buttons)


def felt(table: Table[State], *over_it: Child, over: bool, mover: int | None = None) -> Node:
    """Draw the board, framed in the mover's colour."""
    # The frame lies beside the board and not round it, so that its colour restyles no piece.
    mover = table.state.seat if mover is None else mover
    colour = "wood" if over else table.scene.seats[mover].colour
    return h("div.felt", Soon("i", lambda: h(f"i.rim.{colour}")), table.board(), over_it)


def players(table: Table[State], *, over: bool, mover: int | None = None) -> Node:
    """Draw each seat with its score."""
    mover = table.state.seat if mover is None else mover
    seats = (
        h(
            f"li.player.{seat.colour}" + when(to_move=number == mover and not over),
            holder(table, number),
        )
        for number, seat in enumerate(table.scene.seats)
    )
    return h(f"ul.players.of-{len(table.scene.seats)}", seats, aria_label=_("Players"))


def holder(table: Table[State], seat: int) -> Child:
    """Draw a seat's face and name, and what it holds."""
    player, in_full = table.scene.seats[seat], table.scene.name(seat)
    # Twin computers' faces show their colours, which there is no room to spell out.
    name = name_of(player)
    size = when(long=len(name) >= LONG_NAME, longer=len(name) >= LONGER_NAME)
    return (
        avatar(player, f"seat-{seat}"),
        h(f"bdi.name{size}", name, title=in_full),
        unseen(in_full.removeprefix(name)) if in_full != name else None,
        unseen(table.score(seat)),
        table.holdings(seat),
        badges.head_start(table.state, seat),
        badges.wins(table.scene.score, seat),
    )


def mover_face(table: Table[State]) -> Node:
    return avatar(table.scene.seats[table.state.seat])


def prompt(match: Match, table: Table[State], text: str) -> Node:
    """Draw the one line that says whose turn it is and what they can do now."""
    if match.over:
        return h("div.prompt", h("p", h("b", result.verdict(table)[0])))
    seat = match.seats[match.state.seat]
    words = h("p", h("bdi.name", table.scene.name(match.state.seat)), h("span", text))
    return h(f"div.prompt.lit.{seat.colour}", mover_face(table), words, table.gauge())


def tray(match: Match, table: Table[State], *, result_hidden: bool, to_send: bool) -> Node:
    """Draw the game's own tray, with a way out of a game that has stalled."""
    if match.over:
        afterwards = (
            button(_("Result"), "result show", symbol="star")
            if result_hidden
            else challenging.way_on(match),
            link(_("Review"), review_address(match.id), symbol="chart"),
        )
        return h("div.tray", h("div.actions", afterwards), key="over")
    if to_send:
        return h("div.tray", send_buttons.controls(match), key="send")
    finish = (
        button(_("Finish now"), "open finish", symbol="flag", style=".offer")
        if match.state.stalled and not table.controls.busy
        else None
    )
    return h("div.tray", table.tray(), finish)


def waiting(match: Match) -> str:
    """Say whose move it is, when that is on another device."""
    player = name_of(match.seats[match.state.seat], match.seats)
    if match.seating.watching:
        return _("You are watching. {player} moves next.", player=player)
    if match.all_sent:
        return _("Waiting for a link from {player}.", player=player)
    return _("{player} moves next: send the link.", player=player)


@i18n.cached
def command() -> Node:
    """Draw the box for typed actions, which shows while it has the focus."""
    return h(
        "input.command",
        type="text",
        data_command=True,
        data_enter="command",
        aria_label=_("Type a move"),
        placeholder=_("Type a move"),
        autocomplete="off",
        autocapitalize="none",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
    )
