"""What surrounds the board on the play screen."""

from parlour.core import i18n
from parlour.core.i18n import _
from parlour.game import State
from parlour.games import registry
from parlour.match import Match
from parlour.screens.layout import home_link
from parlour.screens.play import result
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.players import name_of, token
from parlour.ui.table import Table
from parlour.ui.widgets import button, icon_button, link, unseen


def bar(match: Match, title: str, *, can_hint: bool) -> Node:
    """Draw the row of buttons."""
    return _bar(title, can_undo=match.can_undo, can_redo=match.can_redo, can_hint=can_hint)


@i18n.cached
def _bar(title: str, *, can_undo: bool, can_redo: bool, can_hint: bool) -> Node:
    return h(
        "header.bar",
        home_link(),
        h("h1", title, tabindex=-1),
        icon_button(_("Undo"), "undo", "undo", enabled=can_undo),
        icon_button(_("Redo"), "redo", "redo", enabled=can_redo),
        icon_button(_("Hint"), "hint", "hint", enabled=can_hint),
        icon_button(_("What the pieces do"), "open legend", "help"),
        icon_button(_("Menu"), "open menu", "menu"),
    )


def back_bar(title: str, *buttons: Child) -> Node:
    """Draw the row of buttons of a table that isn't a match."""
    back = icon_button(_("Back"), "back", "back")
    return h("header.bar.plain", back, h("h1", title, tabindex=-1), buttons)


def players(table: Table[State], *, over: bool) -> Node:
    """Draw each seat with its score."""
    seats = (
        h(
            f"li.player.{seat.colour}" + when(to_move=number == table.state.seat and not over),
            token(seat.colour, seat.bot),
            h("bdi.name", table.scene.name(number), title=table.scene.name(number)),
            unseen(table.score(number)),
            table.holdings(number),
        )
        for number, seat in enumerate(table.scene.seats)
    )
    return h(f"ul.players.of-{len(table.scene.seats)}", seats, aria_label=_("Players"))


def prompt(match: Match, table: Table[State], text: str) -> Node:
    """Draw the one line that says whose turn it is and what they can do now."""
    if match.over:
        return h("div.prompt", h("p", h("b", result.verdict(table)[0])))
    seat = match.seats[match.state.seat]
    words = h("p", h("bdi.name", table.scene.name(match.state.seat)), h("span", text))
    return h(f"div.prompt.{seat.colour}", token(seat.colour, seat.bot), words, table.gauge())


def tray(match: Match, table: Table[State], *, result_hidden: bool, to_send: bool) -> Node:
    """Draw the game's own tray, with a way out of a game that has stalled."""
    if match.over:
        afterwards = (
            button(_("Result"), "result show") if result_hidden else None,
            link(_("Replay"), f"#/replay/{match.id}", symbol="" if result_hidden else "film"),
            link(_("Coach"), f"#/coach/{match.id}", symbol="" if result_hidden else "chart")
            if registry.find(match.start.game).coach
            else None,
        )
        return h("div.tray", h("div.actions", afterwards), key="over")
    if to_send:
        return h("div.tray", h("div.actions", _while_waiting(match)), key="send")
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
    if _all_sent(match):
        return _("Waiting for a link from {player}.", player=player)
    return _("{player} moves next: send the link.", player=player)


def _while_waiting(match: Match) -> Child:
    paste = link(_("Paste"), "#/games")
    if match.seating.watching:
        sit = button(_("Take a seat"), "open joining", symbol="people", style=".primary")
        return sit, paste, icon_button(_("Send the link"), "send", "send")
    words = _("Send it again") if _all_sent(match) else _("Send the link")
    send = button(words, "send", symbol="send", style=".primary")
    return send, paste, icon_button(_("Change seat"), "open joining", "people")


def _all_sent(match: Match) -> bool:
    return 0 < match.sent == len(match.steps)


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
