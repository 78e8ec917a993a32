"""Handing a match's message to the share sheet, or else showing it. Fetched on demand."""

from parlour.core.i18n import _
from parlour.exchange import by_link
from parlour.screens.commands import command
from parlour.screens.dialogs.share import ShareDialog
from parlour.screens.layout import Titled
from parlour.screens.play import message
from parlour.screens.play.table_screen import TableScreen
from parlour.ui.markup import h
from parlour.ui.widgets import button


class SendDialog(ShareDialog):
    """Shows the message, and its link as a QR code. Making one marks the match as sent."""

    name = "send"

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen, by_link.send(screen.match))
        self.text = message.write(screen.match, screen.table, self.url)

    def draw(self) -> Titled:
        share = button(_("Share"), "share", symbol="send", style=".primary")
        content = (
            h("p.copied", _("Copied. Paste it into a message."))
            if self.copied
            else self.copy_outcome(),
            h("textarea", self.text, readonly=True, aria_label=_("The message"), rows=6),
            h(
                "div.actions",
                share if self.screen.browser.sharing.can_share else None,
                button(_("Copy the message"), "copy", symbol="copy"),
            ),
            self.qr_code() or h("small", _("This game is now too long for a QR code.")),
        )
        return Titled(_("Send"), content)

    @command("share")
    def on_share(self) -> None:
        self.screen.browser.sharing.send(self.text, lambda _outcome: None)
