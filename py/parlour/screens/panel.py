"""What surrounds the board on the play screen."""

from parlour import i18n
from parlour.game import State
from parlour.i18n import _
from parlour.match import Match
from parlour.screens import install, result
from parlour.screens.screen import Dialog, home_link
from parlour.ui.markup import Node, h, when
from parlour.ui.table import Table
from parlour.ui.widgets import button, icon_button, link, token, unseen


def bar(match: Match, title: str) -> Node:
    """Draw the row of buttons."""
    return _bar(title, can_undo=match.can_undo, can_redo=match.can_redo)


@i18n.cached
def _bar(title: str, *, can_undo: bool, can_redo: bool) -> Node:
    return h(
        "header.bar",
        home_link(),
        h("h1", title, tabindex=-1),
        icon_button(_("Undo"), "undo", "undo", enabled=can_undo),
        icon_button(_("Redo"), "redo", "redo", enabled=can_redo),
        icon_button(_("What the pieces do"), "open legend", "help"),
        icon_button(_("Menu"), "open menu", "menu"),
    )


def players(match: Match, table: Table[State]) -> Node:
    """Draw each seat with its score."""
    seats = (
        h(
            f"li.player.{seat.colour}"
            + when(to_move=number == match.state.seat and not match.over),
            token(seat.colour),
            h("bdi.name", table.scene.name(number), title=table.scene.name(number)),
            unseen(table.score(number)),
            table.holdings(number),
        )
        for number, seat in enumerate(match.seats)
    )
    return h(f"ul.players.of-{len(match.seats)}", seats, aria_label=_("Players"))


def status(match: Match, table: Table[State]) -> str:
    """Say whose turn it is and what they can do, or how the match ended."""
    if match.over:
        return " ".join(result.verdict(table))
    player = table.scene.name(match.state.seat)
    return _("{player} to play.", player=player) + " " + table.controls.prompt()


def prompt(match: Match, table: Table[State]) -> Node:
    """Draw the one line that says whose turn it is and what they can do now."""
    if match.over:
        return h("div.prompt", h("p", h("b", result.verdict(table)[0])))
    seat = match.state.seat
    colour = match.seats[seat].colour
    words = h("p", h("bdi.name", table.scene.name(seat)), h("span", table.controls.prompt()))
    return h(f"div.prompt.{colour}", token(colour), words, table.gauge())


def tray(match: Match, table: Table[State], *, result_hidden: bool) -> Node:
    """Draw the game's own tray, with a way out of a game that has stalled."""
    if match.over:
        again = (
            button(_("Result"), "result show"),
            button(_("Rematch"), "rematch", symbol="play", style=".primary"),
        )
        return h("div.tray", h("div.actions", again) if result_hidden else None, key="over")
    finish = (
        button(_("Finish now"), "open finish", symbol="flag", style=".offer")
        if match.state.stalled and not table.controls.busy
        else None
    )
    return h("div.tray", table.tray(), finish)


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


def menu(match: Match, title: str, *, update_ready: bool) -> Dialog:
    """Draw the match's menu."""
    items = (
        link(_("Rules"), f"#/rules/{match.start.game}", symbol="book"),
        button(_("Moves"), "open moves", symbol="list"),
        button(_("Type a move"), "type", symbol="keys"),
        button(_("Settings"), "open settings", symbol="settings"),
        None if match.over else button(_("Finish now"), "open finish", symbol="flag"),
        link(_("New game"), f"#/setup/{match.start.game}", symbol="play"),
        install.update_offer() if update_ready else None,
    )
    return Dialog(title, h("div.menu-items", items))


def question(name: str) -> Dialog | None:
    """Draw one of the questions that are asked before a weighty step."""
    if name == "undo":
        title = _("Take it back anyway?")
        note = _("You have seen what chance brought. The match will be marked as relaxed.")
        answers = _("Keep the move"), _("Take it back"), "undo agreed"
    elif name == "finish":
        title = _("Finish now?")
        note = _("The players are ranked as they stand. Undo reopens the match.")
        answers = _("Play on"), _("Finish now"), "finish"
    else:
        return None
    no, yes, command = answers
    buttons = h("div.actions", button(no, "close"), button(yes, command, style=".primary"))
    return Dialog(title, (h("p", note), buttons))
