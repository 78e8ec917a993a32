"""The daily deal: one solo game that is the same for everyone, and the computer's result on it."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial

from parlour.computer.questions import UNHURRIED, Plan
from parlour.core import dates
from parlour.core.i18n import N_, _
from parlour.core.luck import SEEDS, SeededLuck
from parlour.games import registry
from parlour.learn.daily import DailyDeal
from parlour.match import Match
from parlour.record import Summary
from parlour.screens.commands import command
from parlour.screens.dialogs.player_picker import whose
from parlour.screens.layout import page
from parlour.screens.play import result
from parlour.screens.play.challenging import Challenging, make_button
from parlour.screens.screen import Context, Screen, still_table
from parlour.storage import known_deals
from parlour.ui.markup import Node, h
from parlour.ui.players import level_face
from parlour.ui.widgets import button, card_link, link

_FIRST_DAY = date(1970, 1, 1)
_BEGUN = "daily"
"""The setting that holds the id of the guest's own try, since a friend's may be here too."""


def today(context: Context) -> int:
    """Count days from 1970 to the player's own date, so that a day begins at their midnight."""
    return (dates.local_day(context.clock()) - _FIRST_DAY).days


def deal(context: Context, day: int, notes: Mapping[str, int] | None = None) -> Match:
    """Start a day's match, for the current player."""
    name = _("Deal of {date}", date=dates.written(_date(day)))
    label = context.new_label(prefix=_prefix(day), name=name)
    seed = SeededLuck(0, "day", day).randrange(SEEDS)
    player = context.players.current_player
    seats = [player.seat()] if player else None
    return Match(_offer().start(), seed=seed, seats=seats, label=label, notes=notes or {})


def board(context: Context, day: int) -> Node:
    """Draw a day's deal as it begins."""
    return still_table(deal(context, day)).figure()


def card(context: Context) -> Node:
    """The way to today's deal, which says how far the current player has come with it."""
    day = today(context)
    if not (tried := own_try(context, day)):
        note = _("Can you beat the computer?")
    elif tried.over:
        note, _reason = result.verdict(still_table(tried))
    else:
        note = _("Continue")
    return card_link(board(context, day), _("Today's deal"), note, "#/daily")


class Daily(Screen):
    """The computer plays the deal first, seeing no more of it than a person would."""

    heading = N_("Today's deal")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._day = today(context)
        self._match = deal(context, self._day)
        self.parts = (Challenging(self, lambda: self._match),)
        self._begun = own_try(context, self._day)
        if self._begun:
            self._match = self.saved_games.open(self._begun.id)
        else:
            self._play_ahead(deal(context, self._day))

    def player_changed(self) -> None:
        self.context.show(Daily(self.context))

    def time_passed(self) -> bool:
        if new_day := today(self.context) != self._day:
            self.context.show(Daily(self.context))
        return new_day

    def view(self) -> Node:
        match = self._match
        table = still_table(match)
        if self._begun:
            action = link(
                _("Result") if match.over else _("Continue"),
                f"#/play/{match.id}",
                symbol="play",
                style=".primary.large",
            )
        elif table.remark(match.notes):
            action = button(_("Play"), "play", symbol="play", style=".primary.large")
        else:
            action = h("progress", aria_label=_("Thinking…"))
        words = h(
            "div.words",
            h("p", _offer().invitation()),
            h(
                "p.par",
                level_face(4),
                result.remark(match, table) or _("The computer is playing it first…"),
            ),
            h("p", h("b", " ".join(result.verdict(table)))) if match.over else None,
            action,
            make_button() if match.over else None,
        )
        sheet = h("section.card", h("figure", table.figure()), words)
        return page("daily", self.title, whose(self.context), sheet)

    @command("play")
    def on_play(self) -> None:
        if self.time_passed():
            return
        if not self._match.seats[0].player:
            self.settings.set(_BEGUN, self._match.id)
        known_deals.mark(self.context.database, self._match)
        self.context.start(self._match)

    def _play_ahead(self, rehearsal: Match, plan: Sequence[str] = ()) -> None:
        if plan:
            rehearsal.play(plan[0])
        if rehearsal.over:
            self._match = match = deal(self.context, self._day, _offer().notes(rehearsal.state))
            self.browser.announce(still_table(match).remark(match.notes))
        else:
            question = Plan(rehearsal.state.position(), seconds=UNHURRIED)
            self.ask(question, partial(self._play_ahead, rehearsal))


def own_try(context: Context, day: int) -> Summary | None:
    """Find the current player's match of that day, if they have begun one."""
    players, saved_games = context.players, context.saved_games
    for match_id in saved_games.ids():
        if match_id.startswith(_prefix(day)) and isinstance(
            it := saved_games.entry(match_id), Summary
        ):
            seated = it.seats[0].player
            ours = seated or match_id == context.settings.get(_BEGUN, "")
            if ours and players.merged_into(seated) == players.current:
                return it
    return None


def _offer() -> DailyDeal:
    """The first game that has a daily deal gives it."""
    return next(game.daily for game in registry.GAMES.values() if game.daily)()


def _date(day: int) -> date:
    return _FIRST_DAY + timedelta(day)


def _prefix(day: int) -> str:
    return f"daily-{_date(day)}-"
