"""The daily deal: one solo game that is the same for everyone, and the computer's result on it."""

import time
from collections.abc import Sequence
from functools import partial

from parlour.core.i18n import _
from parlour.core.luck import SEEDS, SeededLuck
from parlour.games import registry
from parlour.match import Match
from parlour.record import Summary
from parlour.screens.play import result
from parlour.screens.screen import Context, Screen, page, still_table, table_of
from parlour.thinking.questions import UNHURRIED, Question
from parlour.ui.markup import Node, h
from parlour.ui.players import face
from parlour.ui.widgets import button, card_link, link

_DAY = 86_400
_BEGUN = "daily"
"""The setting that holds the id of this device's own try, since a friend's may be here too."""


def today() -> int:
    """Count days from 1970 in UTC, so that everyone has the same day."""
    return int(time.time() // _DAY)


def deal(day: int) -> Match:
    """Start a day's match, of the first game that can be played alone."""
    game = next(name for name in registry.GAMES if 1 in table_of(name).player_counts)
    match = Match(
        registry.new_game(game, players=1), seed=SeededLuck(0, "day", day).randrange(SEEDS)
    )
    match.id, match.name = _prefix(day) + match.id, _("Deal of {date}", date=_date(day))
    return match


def card() -> Node:
    """The way to today's deal."""
    match = deal(today())
    board = still_table(match.state, match.seats).figure()
    return card_link(board, _("Today's deal"), _("Can you beat the computer?"), "#/daily")


class Daily(Screen):
    """The computer plays the deal first, seeing no more of it than a person would."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._day = today()
        self._match = deal(self._day)
        begun = self.settings.get(_BEGUN, "")
        self._begun = begun.startswith(_prefix(self._day)) and isinstance(
            self.shelf.entry(begun), Summary
        )
        if self._begun:
            self._match = self.shelf.open(begun)
        else:
            self._play_ahead(deal(self._day))

    @property
    def title(self) -> str:
        return _("Today's deal")

    def view(self) -> Node:
        match = self._match
        table = still_table(match.state, match.seats)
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
        self.settings.set(_BEGUN, self._match.id)
        self.start(self._match)

    def _play_ahead(self, rehearsal: Match, plan: Sequence[str] = ()) -> None:
        if plan:
            rehearsal.play(plan[0])
        if rehearsal.over:
            self._match.par = rehearsal.state.turn
            self.browser.announce(result.par(self._match))
        else:
            question = Question("plan", rehearsal.state.position(), seconds=UNHURRIED)
            self.ask(question, partial(self._play_ahead, rehearsal))


def _date(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(day * _DAY))


def _prefix(day: int) -> str:
    return f"daily-{_date(day)}-"
