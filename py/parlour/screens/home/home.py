"""The home screen. The build also writes it into the page, to show before Python runs."""

from parlour.core.i18n import _, isolated, listed
from parlour.games.registry import GAMES
from parlour.record import Summary
from parlour.screens.dialogs.player_picker import whose
from parlour.screens.info import install
from parlour.screens.screen import Context, Screen, still_table
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import names_of
from parlour.ui.widgets import art, card_link, cover, icon_button, link, picture


class Home(Screen):
    """The two games, the match to continue, and who is playing."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stored_elsewhere()

    def stored_elsewhere(self) -> None:
        self._latest = self.saved_games.latest()
        self._first_visit = not (self.saved_games.ids() or self.context.players.everyone())

    @property
    def pointed(self) -> str:
        return f"#/setup/{next(iter(GAMES))}" if self._first_visit else ""

    def view(self) -> Node:
        offer = install.update_offer() if self.browser.offline.update_ready else None
        footer = offer, install.status(self.browser.offline.status)
        return view(_continue(self._latest) if self._latest else None, footer, whose(self.context))


def view(to_continue: Node | None, footer: Child = None, who: Child = None) -> Node:
    covers = (
        cover(name, game.cover(), _(game.title), _(game.blurb), f"#/setup/{name}")
        for name, game in GAMES.items()
    )
    return h(
        "main.home",
        h(
            "header",
            picture("logo", art("logo")),
            h("div", h("h1", "Parlour", tabindex=-1), h("p", _("Two games for the whole table"))),
            h("div.current-player", who),
        ),
        h("div.covers", covers),
        to_continue,
        h(
            "nav.doors",
            link(_("Learn"), "#/learn", symbol="learn", style=".green"),
            link(_("Puzzles"), "#/puzzles", symbol="puzzle", style=".red"),
            link(_("Album"), "#/album", symbol="star", style=".yellow"),
            link(_("My games"), "#/games", symbol="list", style=".blue"),
        ),
        h(
            "footer",
            icon_button(_("Settings"), "open settings", "settings"),
            footer,
            h("a.offline", _("About"), href="#/about"),
        ),
        key="home",
    )


def continue_card(board: Child, detail: str = "", **attributes: object) -> Node:
    return card_link(board, _("Continue"), detail, "#/continue", **attributes)


def _continue(match: Summary) -> Node:
    game = match.state.game
    title = isolated(match.name) or _(GAMES[game].title)
    board = still_table(match.state, match.seats).figure()
    return continue_card(board, f"{title} · {listed(names_of(match.seats))}")
