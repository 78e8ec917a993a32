"""What the page shows before Python runs. The build writes it in, with each language's words."""

from parlour.core.i18n import N_, _
from parlour.games.registry import GAMES
from parlour.screens.home import home
from parlour.screens.home.tiles import Pictures
from parlour.screens.setup.setup import unanswered
from parlour.ui.markup import Node, h
from parlour.ui.widgets import button

_TROUBLES = {
    "old": N_(
        "This browser is too old for Parlour. Update it, or use Safari 16.4, Chrome 112, "
        "Firefox 121 or newer."
    ),
    "wasm": N_(
        "Parlour needs WebAssembly, which is missing or switched off here. Allow it (on an iPad, "
        "turn off Lockdown Mode for this site), or use another browser."
    ),
    "file": N_(
        "Parlour can't start when it is opened as a file. Run “parlour serve” or “make serve”, "
        "or put this folder on a web host."
    ),
    "download": N_("The download broke off. Check the connection, then try again."),
    "slow": N_(
        "Nothing has arrived for a while. Check the connection; you can wait, or try again."
    ),
    "python": N_(
        "Parlour couldn't start. Close other tabs to free some memory, then try again. Your games "
        "are safe."
    ),
}


def view() -> list[Node]:
    """Draw home, each game's first question, a place for the last board, and the messages."""
    troubles = (h("p", _(text), data_why=why, hidden=True) for why, text in _TROUBLES.items())
    questions = (h("template", unanswered(it, known=False), data_game=it) for it in GAMES)
    return [
        h("div", home.view(home.continue_card(None, hidden=True), Pictures()), id="app"),
        h("div", id="question"),
        *questions,
        h("div", id="still", inert=True),
        h("label", _("Setting the table…"), h("progress", value=0), id="start-up", hidden=True),
        h(
            "div.card",
            troubles,
            button(_("Try again"), "reload", style=".primary"),
            id="trouble",
            hidden=True,
        ),
    ]


def without_scripts() -> str:
    """Say what to do when not even the shell can run."""
    return _("Parlour needs JavaScript. Switch it on for this site, then reload the page.")


def language_name() -> str:
    # Translators: the name of your own language, as its speakers write it.
    return _("English")
