"""The home screen. The build also writes it into the page, to show before Python runs."""

from parlour.core import dates
from parlour.core.i18n import _, isolated, listed, ngettext
from parlour.games.registry import GAMES
from parlour.record import Summary
from parlour.screens.dialogs.player_picker import whose
from parlour.screens.home.tiles import Pictures, tiles
from parlour.screens.info import install
from parlour.screens.screen import Context, Screen, still_table
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import names_of
from parlour.ui.widgets import art, card_link, cover, icon, icon_button, link, picture

_MOST_WAITING = 5


class Home(Screen):
    """The two games, the match to continue, and the player's house, puzzle and deal."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._day = dates.local_day(context.clock())
        self._fetched = self._left = False
        self.stored_elsewhere()
        self.browser.prefetch_extras(self._extras_came, wanted=lambda: not self._left)

    def stored_elsewhere(self) -> None:
        self._latest = self.saved_games.latest()
        self._waiting = self.saved_games.waiting()
        self._first_visit = not (self.saved_games.ids() or self.context.players.everyone())
        self.refresh()

    def refresh(self) -> None:
        self._pictures: Pictures | None = None

    def time_passed(self) -> bool:
        before, self._day = self._day, dates.local_day(self.context.clock())
        if before != self._day:
            self.refresh()
        return before != self._day

    def forget(self) -> None:
        super().forget()
        self._left = True

    @property
    def pointed(self) -> str:
        return f"#/setup/{next(iter(GAMES))}" if self._first_visit else ""

    def view(self) -> Node:
        if self._fetched and not self._pictures:
            from parlour.screens.home import pictures  # noqa: PLC0415 - fetched on demand

            self._pictures = pictures.draw(self.context)
        offer = install.update_offer() if self.browser.offline.update_ready else None
        footer = offer, install.status(self.browser.offline.status)
        to_continue = _under_way(self._waiting, self._latest)
        return view(to_continue, self._pictures or Pictures(), footer, whose(self.context))

    def _extras_came(self) -> None:
        self._fetched = True


def view(to_continue: Child, pictures: Pictures, footer: Child = None, who: Child = None) -> Node:
    covers = (
        cover(name, game.cover(), _(game.title), _(game.blurb), f"#/setup/{name}")
        for name, game in GAMES.items()
    )
    doors = h(
        "nav.doors",
        link(_("Learn"), "#/learn", symbol="learn", style=".green"),
        link(_("Puzzles"), "#/puzzles", symbol="puzzle", style=".red"),
        link(_("My games"), "#/games", symbol="list", style=".blue"),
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
        h("div.under-way", to_continue),
        h("div.showcase", tiles(pictures), doors),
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


def _under_way(waiting: list[Summary], latest: Summary | None) -> list[Node]:
    """Draw the games by link that wait for this device, and the last one played."""
    shown = waiting if len(waiting) <= _MOST_WAITING else waiting[: _MOST_WAITING - 1]
    cards = [*map(_waiting_card, shown)]
    if more := len(waiting) - len(shown):
        words = ngettext("{n} more game", "{n} more games", more)
        cards.append(card_link(icon("list"), words, _("My games"), "#/games"))
    if latest and latest.id not in {it.id for it in shown}:
        cards.append(continue_card(_board(latest), _detail(latest)))
    return cards


def _waiting_card(match: Summary) -> Node:
    names = names_of(match.seats)
    others = listed([names[seat] for seat in match.elsewhere])
    detail = f"{others} · {_title(match)}"
    address = f"#/play/{match.id}"
    return card_link(_board(match), duty(match), detail, address, data_duty=True)


def duty(match: Summary) -> str:
    """Say what a game by link needs from this device, if anything."""
    if match.to_send:
        return _("Not sent yet")
    return _("Your move") if match.my_move else ""


def _board(match: Summary) -> Node:
    return still_table(match).figure()


def _title(match: Summary) -> str:
    return isolated(match.name) or _(GAMES[match.state.game].title)


def _detail(match: Summary) -> str:
    return f"{_title(match)} · {listed(names_of(match.seats))}"
