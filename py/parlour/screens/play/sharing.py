"""The dialog that offers a match's link."""

from parlour.core.i18n import _, listed
from parlour.match import Match
from parlour.screens.layout import Dialog
from parlour.screens.screen import copying_words
from parlour.ui import qr
from parlour.ui.markup import h
from parlour.ui.players import names_of
from parlour.ui.widgets import button


def dialog(match: Match, url: str, *, can_share: bool, copied: bool | None) -> Dialog:
    """Offer a link in every way that this device can."""
    code = qr.draw(url, _("The link, as a QR code")) if len(url) <= qr.LONGEST else None
    buttons = (
        button(_("Share"), "share", symbol="send", style=".primary") if can_share else None,
        button(_("Copy the link"), "copy", symbol="copy", style="" if can_share else ".primary"),
    )
    here = [name for n, name in enumerate(names_of(match.seats)) if n not in match.elsewhere]
    change = button(_("Who plays?"), "open seats", symbol="people")
    mover = names_of(match.seats)[match.state.seat]
    content = (
        None if match.over else h("p", h("b", _("{player} to play.", player=mover))),
        h("p", _("The whole game is in this link. Its moves can no longer be taken back.")),
        h("div.actions", buttons),
        None if copied is None else h("p.copied", copying_words(copied)),
        code or h("small", _("This game is now too long for a QR code.")),
        h("input", type="text", readonly=True, value=url, aria_label=_("The link"), data_link=True),
        h(
            "div.with-button",
            h("p", _("This device plays: {players}.", players=listed(here))),
            change,
        )
        if match.elsewhere and here
        else None,
    )
    return Dialog(_("Send to the other player"), content)
