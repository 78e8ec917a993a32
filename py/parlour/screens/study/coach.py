"""The coach: who was ahead, the best turns, the missed chances, and how much was luck."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from parlour.analysis.review import Verdict
from parlour.core.i18n import _
from parlour.game import CHANCE
from parlour.games import registry
from parlour.match import Match, Step
from parlour.screens.commands import command
from parlour.screens.layout import page
from parlour.screens.play.table_screen import events_of
from parlour.screens.screen import Context, Screen, part_of, table_of
from parlour.screens.study import chart
from parlour.screens.study.reviewing import begin_review
from parlour.thinking.asking import Review
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import names_of, token
from parlour.ui.table import Scene
from parlour.ui.widgets import button, link

_MISSES = 3


class _Turn(NamedTuple):
    first: int
    """The number of actions before it."""
    steps: Sequence[Step]

    @property
    def seat(self) -> int:
        return self.steps[0].before.seat


class CoachReport(Screen):
    """Has the turns judged one by one, then reports."""

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self._match, game = match, match.start.game
        self._coach = part_of(game, registry.find(game).coach)
        begin_review(self.shelf, match)
        self._turns = _turns_of(match)
        self._verdicts: list[Verdict] = []
        self._report: Child = None
        self._go_on()

    @property
    def title(self) -> str:
        return _("Coach")

    @property
    def stays_awake(self) -> bool:
        return True

    def refresh(self) -> None:
        self._report = None

    def view(self) -> Node:
        if len(self._verdicts) < len(self._turns):
            bar = h("progress", max=len(self._turns), value=len(self._verdicts))
            return page(
                "prose.coach", self.title, h("label.card.working", _("Going over the game…"), bar)
            )
        if not self._turns:
            return page(
                "prose.coach", self.title, h("p.card.empty", _("No turn has been played yet."))
            )
        self._report = self._report or self._draw_report()
        return page("prose.coach", self.title, self._report)

    @command("retry_from")
    def on_retry_from(self, length: int) -> None:
        # A new entry, so that Back returns to the coach.
        self.browser.go(self.browser.address, quietly=True)
        self.context.start(self._match.branch(length, self.context.new_label()))

    def _go_on(self, *verdict: Verdict) -> None:
        self._verdicts += verdict
        if len(self._verdicts) == len(self._turns):
            self.browser.announce(_("The coach is ready."))
            return
        steps = self._turns[len(self._verdicts)].steps
        actions = tuple(step.action for step in steps)
        position = steps[0].before.position()
        self.ask(Review(position, actions), self._go_on)

    def _draw_report(self) -> list[Child]:
        match, judged = self._match, [*zip(self._turns, self._verdicts, strict=True)]
        people = [n for n, seat in enumerate(match.seats) if not seat.bot] or range(
            len(match.seats)
        )
        least = self._coach.worth_a_word(match.state)
        misses = [it for it in judged if it[0].seat in people and it[1].cost >= least]
        misses = sorted(misses, key=lambda it: -it[1].cost)[:_MISSES]
        marks = {self._turns.index(turn) + 1: str(n) for n, (turn, _it) in enumerate(misses, 1)}
        progress = [self._coach.progress(self._turns[0].steps[0].before)]
        progress += (verdict.progress for verdict in self._verdicts)
        best = (
            max(own, key=lambda it: (it[1].feat, -it[1].cost))
            for seat in range(len(match.seats))
            if (own := [it for it in judged if it[0].seat == seat and it[1].feat])
        )
        return [
            chart.view(match.seats, progress, marks),
            self._luck_and_choice(),
            h("h2", _("Missed chances")),
            [self._miss(n, *it) for n, it in enumerate(misses, 1)]
            or h("p.card.empty", _("None worth a word. Well played!")),
            h("h2", _("Best turns")),
            [self._best(*it) for it in best] or h("p.card.empty", _("None yet.")),
        ]

    def _luck_and_choice(self) -> Node:
        match, rows = self._match, []
        least = self._coach.worth_a_word(match.state)
        for number, (seat, name) in enumerate(zip(match.seats, names_of(match.seats), strict=True)):
            luck = sum(verdict.luck[number] for verdict in self._verdicts)
            judged = zip(self._turns, self._verdicts, strict=True)
            # Smaller costs are within the judge's own error, and would only add up to noise.
            cost = sum(it.cost for turn, it in judged if turn.seat == number and it.cost >= least)
            player = h("span.who", token(seat.colour, seat.bot), h("bdi", name))
            rows.append(
                h(
                    "tr",
                    h("th", player, scope="row"),
                    h("td", _signed(luck)),
                    h("td", _signed(-cost)),
                )
            )
        heads = (h("th", it, scope="col") for it in (_("Player"), _("Luck"), _("Choices")))
        note = _(
            "Luck is what chance gave beyond the average. Choices are judged against the best "
            "that could be seen at the time, however they turned out."
        )
        return h(
            "section.card.figures-card",
            h("h2", _("Luck or choice?")),
            h("table", h("thead", h("tr", heads)), h("tbody", rows)),
            h("small", f"{self._coach.unit(match.state)} {note}"),
        )

    def _miss(self, number: int, turn: _Turn, verdict: Verdict) -> Node:
        step = turn.steps[verdict.worst]
        table = table_of(step.before.game)(step.before, Scene(self._match.seats, open=True))
        table.controls.suggest(verdict.better)
        cost = _(
            "That gave away about {amount}.", amount=self._coach.about(step.before, verdict.cost)
        )
        words = h(
            "div.words",
            h("h3", h("span.mark", str(number)), self._heading(turn)),
            h("p", table.foretell(step.action), " ", cost),
            h("b", _("The better move")),
            h("p", table.counsel(verdict.better)),
            button(
                _("Try it again"),
                f"retry_from {turn.first + verdict.worst}",
                symbol="undo",
                style=".primary",
            ),
        )
        figure = h("figure", table.figure(), h("figcaption", _("The better move")))
        return h("section.card.topic.miss", words, figure)

    def _best(self, turn: _Turn, verdict: Verdict) -> Node:
        state = turn.steps[-1].after
        table = table_of(state.game)(state, Scene(self._match.seats, tuple(events_of(turn.steps))))
        lucky = verdict.luck[turn.seat] >= self._coach.worth_a_word(state)
        words = h(
            "div.words",
            h("h3", self._heading(turn)),
            h(
                "p",
                f"{self._coach.feat_in_words(verdict.feat)}. ",
                _("Luck lent a hand.") if lucky else _("It owed little to luck."),
            ),
            link(_("Watch"), f"#/replay/{self._match.id}/{turn.first}", symbol="play"),
        )
        return h("section.card.topic", words, h("figure", table.figure()))

    def _heading(self, turn: _Turn) -> Node:
        round_ = (turn.steps[0].before.turn - 1) // len(self._match.seats) + 1
        name = names_of(self._match.seats)[turn.seat]
        return h("span", _("{player}, turn {number}", player=name, number=round_))


def _turns_of(match: Match) -> list[_Turn]:
    """Split the history into turns, each from its first decision."""
    turns = []
    for _turn, group in groupby(
        enumerate(match.steps), lambda it: (it[1].before.turn, it[1].before.seat)
    ):
        numbered = [*group]
        while numbered and numbered[0][1].mover == CHANCE:
            del numbered[0]
        if numbered:
            turns.append(_Turn(numbered[0][0], [step for _number, step in numbered]))
    return turns


def _signed(amount: float) -> str:
    return f"{round(amount):+}".replace("-", "−") if round(amount) else "0"
