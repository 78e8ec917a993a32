"""The buttons that send a move or a result, in the tray and on the result."""

from parlour.core.i18n import _
from parlour.match import Match, reactions
from parlour.screens.layout import tappable
from parlour.ui.markup import Node, h
from parlour.ui.reactions import NAMES, drawing
from parlour.ui.widgets import button, link


def controls(match: Match) -> Node:
    """Draw what there is to do while the move is on another device."""
    paste = link(_("Paste"), "#/games", symbol="copy")
    if match.seating.watching:
        sit = button(_("Take a seat"), "open joining", symbol="people", style=".primary")
        return h("div.actions.stacked", sit, paste, button(_("Send"), "send", symbol="send"))
    if match.all_sent:
        again = button(_("Send it again"), "send", symbol="send", data_send=True)
        seat = button(_("Change seat"), "open joining", symbol="people")
        return h("div.actions.stacked", again, paste, seat)
    return send_button(match, _("Send"))


def send_button(match: Match, words: str) -> Node:
    """Draw the one big button, and beside it the picture that goes with the move."""
    kind, label = reactions.chosen(match), _("Add a picture")
    react = tappable(
        ".button.round.react.chosen" if kind else ".button.round.react",
        "open reactions",
        drawing(kind or "laugh"),
        aria_label=_(NAMES[kind]) if kind else label,
        title=label,
    )
    send = button(words, "send", symbol="send", style=".primary.large", data_send=True)
    return h("div.sending", react, send)
