"""Credits, and what the page does with players' data."""

from parlour.core.i18n import N_, _
from parlour.games.registry import GAMES
from parlour.screens.layout import page, topic
from parlour.screens.screen import Screen
from parlour.ui.markup import Node
from parlour.ui.widgets import link


class About(Screen):
    """Who made the games, and who didn't."""

    heading = N_("About")

    def view(self) -> Node:
        unofficial = _(
            "Parlour is an unofficial adaptation, with no link to the designers or publishers. If "
            "you enjoy these games, look for the real boxes."
        )
        private = _("There is no account and no server. Your games stay on this device.")
        free = _(
            "The code, pictures, sounds and words are our own, under the MIT licence. Parlour is "
            "written in Python, and runs on PyScript and Pyodide."
        )
        keys = _(
            "Tab reaches the board, the arrow keys move over it, and Enter taps. Escape cancels, "
            "Ctrl+Z takes back, and / lets you type a move."
        )
        translations = _(
            "The translations were written by a language model. No native speaker has reviewed "
            "them."
        )
        return page(
            "prose",
            self.title,
            (
                topic(
                    _(game.title),
                    _(game.credit),
                    link(_("Rules"), f"#/rules/{name}", symbol="book"),
                )
                for name, game in GAMES.items()
            ),
            topic("Parlour", f"{unofficial} {private}"),
            topic(_("Keyboard"), keys),
            topic(_("Language"), translations),
            topic(_("Licences"), free, link(_("Read the licences"), "licences.txt")),
        )
