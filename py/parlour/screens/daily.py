"""The daily deal: one solo game that is the same for everyone, and the computer's result on it."""

import time

from parlour import games
from parlour.i18n import _
from parlour.luck import SEEDS, SeededLuck
from parlour.match import Match
from parlour.questions import Question
from parlour.record import Summary
from parlour.screens import result
from parlour.screens.screen import Context, Screen, page, table_of
from parlour.ui.markup import Node, h
from parlour.ui.players import face
from parlour.ui.table import Scene
from parlour.ui.widgets import button, card_link, link

_DAY = 86_400
_UNHURRIED = 300
"""Seconds. A cap would give a slow device another result to beat."""


def today() -> int:
    """Count days from 1970 in UTC, so that everyone has the same day."""
    return int(time.time() // _DAY)


def deal(day: int) -> Match:
    """Start a day's match, of the first game that can be played alone."""
    game = next(name for name in games.GAMES if 1 in table_of(name).player_counts)
    match = Match(games.new_game(game, players=1), seed=SeededLuck(0, "day", day).randrange(SEEDS))
    date = time.strftime("%Y-%m-%d", time.gmtime(day * _DAY))
    match.id, match.name = f"daily-{date}", _("Deal of {date}", date=date)
    return match


def card() -> Node:
    """The way to today's deal."""
    note = _("Can you beat the computer?")
    return card_link(_figure(deal(today())), _("Today's deal"), note, "#/daily")


class Daily(Screen):
    """The computer plays the deal first, seeing no more of it than a person would."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._match = match = deal(today())
        self._begun = isinstance(self.shelf.entry(match.id), Summary)
        if self._begun:
            self._match = self.shelf.open(match.id)
        else:
            question = Question("par", match.start.position(), seed=match.seed, seconds=_UNHURRIED)
            self.ask(question, self._set_par)

    @property
    def title(self) -> str:
        return _("Today's deal")

    def view(self) -> Node:
        match = self._match
        table = table_of(match.start.game)(match.state, Scene(match.seats))
        if self._begun:
            action = link(
                _("Result") if match.over else _("Continue"),
                f"#/play/{match.id}",
                style=".primary.large",
            )
        elif match.par:
            action = button(_("Play"), "play", symbol="play", style=".primary.large")
        else:
            action = h("progress", aria_label=_("Thinking…"))
        words = h(
            "div.words",
            h(
                "p",
                _(
                    "Everyone gets the same cards today. Bring every cat home in as few turns as "
                    "you can."
                ),
            ),
            h("p.par", face(4), result.par(match) or _("The computer is playing it first…")),
            h("p", h("b", " ".join(result.verdict(table)))) if match.over else None,
            action,
        )
        return page(
            "prose.daily", self.title, h("section.card.topic", words, h("figure", table.figure()))
        )

    def on_play(self) -> None:
        # Another tab may have begun it meanwhile, or a damaged entry may hold its place.
        if self._match.id in self.shelf.ids():
            self.browser.go(f"#/play/{self._match.id}")
        else:
            self.start(self._match)

    def _set_par(self, turns: int) -> None:
        self._match.par = turns
        self.browser.announce(result.par(self._match))


def _figure(match: Match) -> Node:
    return table_of(match.start.game)(match.state, Scene(match.seats)).figure()
