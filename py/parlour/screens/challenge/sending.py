"""The dialogs that hand out a challenge, and that send a result back."""

from parlour.core.i18n import _
from parlour.exchange import challenge_links
from parlour.screens.commands import command
from parlour.screens.dialogs.share import ShareDialog
from parlour.screens.layout import Titled
from parlour.screens.screen import Screen
from parlour.ui.markup import h


class _Sending(ShareDialog):
    stays_awake = True

    def __init__(self, screen: Screen, digits: str, words: str) -> None:
        super().__init__(screen, challenge_links.address(digits))
        self._words, self.text = words, f"{words}\n{self.url}"

    @command("share")
    def on_share(self) -> None:
        self.screen.browser.sharing.send(self.text, lambda _outcome: None)


class SendChallenge(_Sending):
    """Its code can stay on a classroom's screen."""

    name = "send-challenge"

    def draw(self) -> Titled:
        return Titled(_("Send the challenge"), (h("p", self._words), self.offer()))


class SendResult(_Sending):
    """Says the result as the table will."""

    name = "send-result"

    def draw(self) -> Titled:
        too_long = h("small", _("This game is now too long for a QR code."))
        content = h("p", h("b", self._words)), self.offer(without_code=too_long)
        return Titled(_("Send my result"), content)
