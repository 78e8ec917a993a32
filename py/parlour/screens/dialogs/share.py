"""The dialog that hands out a link. It draws a QR code, so it is fetched on demand."""

from parlour.core.i18n import _
from parlour.screens.commands import command
from parlour.screens.screen import Dialog, Screen, copying_words
from parlour.ui import qr
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import button


class ShareDialog(Dialog):
    """Offers an address in every way that this device can. A subclass lays out the pieces."""

    def __init__(self, screen: Screen, address: str) -> None:
        super().__init__(screen)
        self.url = screen.browser.history.site + address
        self.text = self.url
        """What is copied."""
        self.copied: bool | None = None

    def offer(self, *, without_code: Child = None) -> Child:
        """Draw all the pieces, in their usual order."""
        can_share, label = self.screen.browser.sharing.can_share, _("The link")
        share = button(_("Share"), "share", symbol="send", style=".primary")
        return (
            h("div.actions", share if can_share else None, self.copy_button(primary=not can_share)),
            self.copy_outcome(),
            self.qr_code() or without_code,
            h(
                "input",
                type="text",
                readonly=True,
                value=self.url,
                aria_label=label,
                data_link=True,
            ),
        )

    def copy_button(self, *, primary: bool = False) -> Node:
        style = ".primary" if primary else ""
        return button(_("Copy the link"), "copy", symbol="copy", style=style)

    def copy_outcome(self) -> Node | None:
        """Say how copying went, once it has been tried."""
        return None if self.copied is None else h("p.copied", copying_words(self.copied))

    def qr_code(self) -> Node | None:
        """Draw the link as a code, unless it is too long."""
        fits = len(self.url) <= qr.LONGEST
        return qr.draw(self.url, _("The link, as a QR code")) if fits else None

    @command("share")
    def on_share(self) -> None:
        self.screen.browser.sharing.share(self.url)

    @command("copy")
    def on_copy(self) -> None:
        def done(worked: bool) -> None:
            self.copied = worked

        self.screen.copy(self.text, done)
