"""The play screen's dialogs."""

from parlour.computer import my_match
from parlour.core.i18n import _
from parlour.game import State
from parlour.match import Match
from parlour.screens.info import install
from parlour.screens.layout import Dialog
from parlour.screens.play.table_layout import FACE, TableLayout
from parlour.ui import forms
from parlour.ui.markup import Child, h
from parlour.ui.players import avatar, name_of
from parlour.ui.table import Table
from parlour.ui.widgets import button, link


def legend(table: Table[State]) -> Dialog:
    """Explain the pieces."""
    rules = link(_("All the rules"), f"#/rules/{table.state.game}", symbol="book")
    return Dialog(_("What the pieces do"), (table.legend(), rules))


def seats(match: Match) -> Dialog:
    """Hand any seat to the computer, or take it back."""
    rows = (
        h(
            "div.seat",
            avatar(seat),
            h("bdi.name", name_of(seat, match.seats)),
            h("small.promise", _(my_match.PROMISE))
            if seat.strength
            else forms.level(number, seat.bot),
            forms.switch(
                _("On another device"), f"elsewhere {number}", on=number in match.elsewhere
            )
            if match.sent or match.elsewhere
            else None,
        )
        for number, seat in enumerate(match.seats)
    )
    return Dialog(_("Who plays?"), h("div.seats", rows))


def edges(match: Match, asker: int) -> Dialog:
    """Face to face, let someone swap edges with another player, or move everyone on by one."""
    swaps = (
        h(
            "button.button",
            avatar(seat),
            h("span", _("Swap with {player}", player=name_of(seat, match.seats))),
            type="button",
            data_do=f"swap {asker} {number}",
        )
        for number, seat in enumerate(match.seats)
        if number != asker
    )
    everyone = button(_("Everyone moves round"), "turn", symbol="turn-board")
    return Dialog(_("Swap places"), h("div.menu-items", swaps, everyone))


def menu(match: Match, title: str, layout: TableLayout, *, update_ready: bool) -> Dialog:
    """Draw the match's menu."""
    items = (
        _round_the_table(match, layout),
        link(_("Rules"), f"#/rules/{match.start.game}", symbol="book"),
        button(_("Moves"), "open moves", symbol="list"),
        link(_("Replay"), f"#/replay/{match.id}", symbol="film"),
        button(_("Send to the other player"), "send", symbol="send"),
        button(_("Export this game"), "export", symbol="download"),
        button(_("Type a move"), "type", symbol="keys"),
        None if match.over else button(_("Who plays?"), "open seats", symbol="people"),
        button(_("Change seat"), "open joining", symbol="people")
        if match.seating.people and (match.sent or match.elsewhere) and not match.over
        else None,
        button(_("Settings"), "open settings", symbol="settings"),
        None
        if match.over or match.seating.watching
        else button(_("Finish now"), "open finish", symbol="flag"),
        link(_("New game"), f"#/setup/{match.start.game}", symbol="play"),
        install.update_offer() if update_ready else None,
    )
    return Dialog(title, h("div.menu-items.paired", items))


def _round_the_table(match: Match, layout: TableLayout) -> Child:
    """Offer the other way of sitting and, face to face, all that the missing bar would."""
    if not layout.face_to_face(match):
        face = button(_("Face to face"), f"seating {FACE}", symbol="face-to-face")
        turn = button(_("Turn the board"), "turn", symbol="turn-board")
        return face if layout.has_choice(match) else None, turn
    return (
        button(_("Side by side"), "seating", symbol="side-by-side"),
        button(_("Swap places"), "open edges" if match.seats[2:] else "turn", symbol="turn-board"),
        link(_("Home"), "#/", symbol="home"),
        button(_("Undo"), "undo", symbol="undo") if match.can_undo else None,
        button(_("Redo"), "redo", symbol="redo") if match.can_redo else None,
        button(_("Hint"), "hint", symbol="hint") if match.hints and not match.over else None,
        button(_("What the pieces do"), "open legend", symbol="help"),
    )


def question(name: str) -> Dialog | None:
    """Draw one of the questions that are asked before a weighty step."""
    if name == "undo":
        title = _("Take it back anyway?")
        note = _("You have seen what chance brought. The match will be marked as relaxed.")
        answers = _("Keep the move"), _("Take it back"), "undo agreed", "undo"
    elif name == "finish":
        title = _("Finish now?")
        note = _("The players are ranked as they stand. Undo reopens the match.")
        answers = _("Play on"), _("Finish now"), "finish", "flag"
    elif name == "post":
        title = _("Play on by link?")
        note = _(
            "The other player takes their turns on their own device. "
            "The moves so far can no longer be taken back."
        )
        answers = _("Stay on this screen"), _("Make the link"), "send agreed", "send"
    else:
        return None
    no, yes, command, symbol = answers
    buttons = h(
        "div.actions",
        button(no, "close", symbol="play"),
        button(yes, command, symbol=symbol, style=".primary"),
    )
    return Dialog(title, (h("p", note), buttons))
