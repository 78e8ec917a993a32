"""The home screen. The build also writes it into the page, to show before Python runs."""

from parlour.game import Game
from parlour.games import GAMES
from parlour.i18n import _, listed
from parlour.record import Summary
from parlour.screens import install
from parlour.screens.screen import Context, Screen, table_of
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import names_of
from parlour.ui.table import Scene
from parlour.ui.widgets import art, button, icon, link, picture


class Home(Screen):
    """The two games, and the match to continue."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._latest = self.shelf.latest()

    def view(self) -> Node:
        offer = install.update_offer() if self.browser.update_ready else None
        footer = offer, install.status(self.browser.offline)
        return view(_continue(self._latest) if self._latest else None, footer)


def view(to_continue: Node | None, footer: Child = None) -> Node:
    """Draw the home screen."""
    return h(
        "main.home",
        h(
            "header",
            picture("logo", art("logo")),
            h("h1", "Parlour", tabindex=-1),
            h("p", _("Two games for the whole table")),
        ),
        h("div.covers", map(_cover, GAMES.values())),
        to_continue,
        h(
            "nav",
            link(_("My games"), "#/games", symbol="list"),
            button(_("Settings"), "open settings", symbol="settings"),
            link(_("About"), "#/about", symbol="help"),
        ),
        h("footer", footer),
        key="home",
    )


def continue_card(board: Child, detail: str = "", **attributes: object) -> Node:
    """The way back to the last match."""
    words = h("span", h("b", _("Continue")), h("small", detail))
    return h(
        "a.card.continue",
        h("span.thumbnail", board),
        words,
        icon("play"),
        href="#/continue",
        **attributes,
    )


def _continue(match: Summary) -> Node:
    game = match.state.game
    board = table_of(game)(match.state, Scene(match.seats)).figure()
    return continue_card(board, f"{_(GAMES[game].title)} · {listed(names_of(match.seats))}")


def _cover(game: Game) -> Node:
    return h(
        f"a.card.cover.{game.name}",
        h(
            "svg",
            art(f"cover-{game.name}"),
            viewBox="0 0 600 400",
            preserveAspectRatio="xMidYMid slice",
            aria_hidden="true",
        ),
        h("span.words", h("b", _(game.title)), h("small", _(game.blurb))),
        h("span.button.round.primary", icon("play")),
        href=f"#/setup/{game.name}",
    )
