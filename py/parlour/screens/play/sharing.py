"""The dialog that offers a match's link."""

from parlour.core.i18n import _, listed
from parlour.screens.dialogs.share import ShareDialog
from parlour.screens.layout import Titled
from parlour.screens.play.table_screen import TableScreen
from parlour.ui.markup import h
from parlour.ui.players import names_of
from parlour.ui.widgets import button


class SendDialog(ShareDialog):
    """Also says whose move it is, and who plays on this device."""

    name = "send"
    screen: TableScreen

    def draw(self) -> Titled:
        match = self.screen.match
        here = [name for n, name in enumerate(names_of(match.seats)) if n not in match.elsewhere]
        change = button(_("Who plays?"), "open seats", symbol="people")
        mover = names_of(match.seats)[match.state.seat]
        content = (
            None if match.over else h("p", h("b", _("{player} to play.", player=mover))),
            h("p", _("The whole game is in this link. Its moves can no longer be taken back.")),
            self.offer(without_code=h("small", _("This game is now too long for a QR code."))),
            h(
                "div.with-button",
                h("p", _("This device plays: {players}.", players=listed(here))),
                change,
            )
            if match.elsewhere and here
            else None,
        )
        return Titled(_("Send to the other player"), content)
