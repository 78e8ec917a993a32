"""What shows after an error that nobody foresaw."""

from traceback import format_exception

from parlour.core.i18n import N_, _
from parlour.screens.commands import command
from parlour.screens.screen import Context, Screen
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art, button, link, picture


class Trouble(Screen):
    """Needs nothing that is stored, so no stored value can break it too."""

    heading = N_("Something went wrong")

    def __init__(self, context: Context, error: Exception) -> None:
        super().__init__(context)
        self._details = "".join(format_exception(error))

    def view(self) -> Node:
        buttons = (
            button(_("Carry on"), "retry", symbol="play", style=".primary"),
            link(_("My games"), "#/games", symbol="list"),
        )
        details = h(
            "details",
            h("summary", _("Details, for a bug report")),
            h("pre", self._details, tabindex=0),
            button(_("Copy the details"), "copy", symbol="copy"),
        )
        words = h("p", _("Parlour ran into an error. Your games are safe."), role="alert")
        card = h(
            "div.card.empty",
            picture("mascot", art("logo")),
            h("h1", self.title, tabindex=-1),
            words,
            h("div.actions", buttons),
            details,
        )
        return h("main.page.trouble", card, key="trouble")

    @command("copy")
    def on_copy(self) -> None:
        self.copy(self._details)
