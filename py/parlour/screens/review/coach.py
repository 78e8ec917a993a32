"""The coach: who was ahead, the best turns, the missed chances, and how much was luck."""

from parlour.computer.verdicts import Verdict
from parlour.core.i18n import N_, _, isolated
from parlour.match import Match
from parlour.screens.addresses import match_study_address, may_study
from parlour.screens.commands import command
from parlour.screens.dialogs.player_picker import called, portrait
from parlour.screens.layout import page
from parlour.screens.play.table_screen import events_of
from parlour.screens.review import chart
from parlour.screens.review.judging import Judging, Miss, Turn
from parlour.screens.screen import Context, Screen, table_of
from parlour.storage.ledger import owner_of
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import names_of, token
from parlour.ui.table import Scene
from parlour.ui.widgets import button, link

_WORST = 3
"""How many misses are drawn, and how many of each person's become their puzzles."""


class CoachReport(Screen):
    """Has the turns judged one by one, then reports."""

    heading = N_("Coach")

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self._match = match
        self._judging = Judging(self, match, self._heard)
        self._coach = self._judging.coach
        self._report: Child = None
        self._puzzled: dict[str, int] = {}
        """Who has been given puzzles, and a seat of theirs."""
        self._heard()

    @property
    def stays_awake(self) -> bool:
        return True

    def refresh(self) -> None:
        self._report = None

    def view(self) -> Node:
        judging = self._judging
        if not judging.done:
            bar = h("progress", max=len(judging.turns), value=len(judging.verdicts))
            return page(
                "prose.coach", self.title, h("label.card.working", _("Going over the game…"), bar)
            )
        if not judging.turns:
            return page(
                "prose.coach", self.title, h("p.card.empty", _("No turn has been played yet."))
            )
        self._report = self._report or self._draw_report()
        return page("prose.coach", self.title, self._report)

    @command("retry_from")
    def on_retry_from(self, length: int) -> None:
        # A new entry, so that Back returns to the coach.
        self.browser.history.go(self.browser.history.address, quietly=True)
        self.context.start(self._match.branch(length, self.context.new_label()))

    @command("puzzles")
    def on_puzzles(self, seat: int) -> None:
        for owner, own_seat in self._puzzled.items():
            if own_seat == seat:
                self.context.players.choose(owner)
                self.browser.history.go("#/puzzles")

    def _heard(self) -> None:
        if self._judging.done:
            self._give_puzzles()
            self.browser.announce(_("The coach is ready."))

    def _worst_first(self) -> list[tuple[int, Miss]]:
        return sorted(self._judging.misses.items(), key=lambda it: -it[1].verdict.cost)

    def _give_puzzles(self) -> None:
        match = self._match
        # A solved puzzle leads to the study board.
        for seat in match.seating.people if may_study(match) else ():
            sat_down = match.marks.taken_over.get(seat, 0)
            own = [
                miss.state
                for _place, miss in self._worst_first()
                if miss.turn.seat == seat and miss.at >= sat_down
            ]
            if own and (owner := owner_of(self.context.database, match, seat)) is not None:
                progress = self.context.players.progress(owner)
                progress.note_missed(own[:_WORST], self.context.clock())
                self._puzzled.setdefault(owner, seat)

    def _draw_report(self) -> list[Child]:
        match, judging = self._match, self._judging
        people = match.seating.people or range(len(match.seats))
        worst = [it for it in self._worst_first() if it[1].turn.seat in people][:_WORST]
        labels = {place: str(number) for number, (place, _miss) in enumerate(worst, 1)}
        others = [miss for place, miss in judging.misses.items() if place not in labels]
        judged = [*zip(judging.turns, judging.verdicts, strict=True)]
        best = (
            max(own, key=lambda it: (it[1].feat, -it[1].cost))
            for seat in range(len(match.seats))
            if (own := [it for it in judged if it[0].seat == seat and it[1].feat])
        )
        ways_on = (
            link(_("Replay"), f"#/replay/{match.id}", symbol="film"),
            self._study(None),
        )
        puzzles = [self._puzzles(*it) for it in self._puzzled.items()]
        return [
            h(
                "section.card.figures-card",
                h("h2", chart.title(judging)),
                chart.view(judging, lambda length: length / len(match.steps), labels),
                chart.key(judging),
                h("div.actions.stacked", ways_on),
                h("div.actions", puzzles) if puzzles else None,
            ),
            self._luck_and_choice(),
            h("h2", _("Missed chances")),
            [self._miss(labels[place], miss) for place, miss in worst]
            or h("p.card.empty", _("None worth a word. Well played!")),
            self._others(others) if others else None,
            h("h2", _("Best turns")),
            [self._best(*it) for it in best] or h("p.card.empty", _("None yet.")),
        ]

    def _luck_and_choice(self) -> Node:
        match, judging, rows = self._match, self._judging, []
        for number, (seat, name) in enumerate(zip(match.seats, names_of(match.seats), strict=True)):
            luck = sum(verdict.luck[number] for verdict in judging.verdicts)
            cost = sum(it.cost for it in judging.misses.values() if it.turn.seat == number)
            player = h("span.who", token(seat.colour, seat.rung), h("bdi", name))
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

    def _miss(self, label: str, miss: Miss) -> Node:
        scene = Scene(self._match.seats, sketches=miss.sketches)
        table = table_of(miss.state.game)(miss.state, scene)
        cost = _("That gave away about {amount}.", amount=self._judging.price(miss))
        words = h(
            "div.words",
            h("h3", h("span.mark", label), h("span", miss.turn.heading(self._match))),
            h("p", h("b", self._judging.why(miss)), " ", cost),
            h(
                "dl.both-moves",
                h("dt.was-played", _("The move played")),
                h("dd", table.say(miss.played)),
                h("dt.was-better", _("The better move")),
                h("dd", table.say(miss.better)),
            ),
            h(
                "div.actions",
                button(_("Try it again"), f"retry_from {miss.at}", symbol="undo", style=".primary"),
                self._study(miss.at),
            ),
        )
        return h("section.card.topic.miss", words, h("figure", table.figure()))

    def _others(self, misses: list[Miss]) -> Node:
        """List the rest, the computer's too, so that the totals can be checked."""
        match = self._match
        rows = (
            h(
                "a",
                token(match.seats[miss.turn.seat].colour),
                h("span.said", miss.turn.heading(match)),
                h("b.cost", f"−{self._judging.price(miss)}"),
                href=f"#/replay/{match.id}/{miss.at}/still",
            )
            for miss in misses
        )
        return h(
            "section.card.figures-card",
            h("h3", _("Other missed chances")),
            h("ol.turn-list", (h("li", row) for row in rows)),
        )

    def _puzzles(self, owner: str, seat: int) -> Node:
        player, do = self.context.players.find(owner), f"puzzles {seat}"
        words = h("span", _("Puzzles for {player}", player=isolated(called(player))))
        return h("button.button.whose", portrait(player), words, type="button", key=do, data_do=do)

    def _study(self, at: int | None) -> Child:
        address = match_study_address(self._match, at)
        return link(_("Study"), address, symbol="search") if may_study(self._match) else None

    def _best(self, turn: Turn, verdict: Verdict) -> Node:
        state = turn.steps[-1].after
        table = table_of(state.game)(state, Scene(self._match.seats, tuple(events_of(turn.steps))))
        lucky = verdict.luck[turn.seat] >= self._coach.worth_a_word(state)
        words = h(
            "div.words",
            h("h3", turn.heading(self._match)),
            h(
                "p",
                f"{self._coach.feat_in_words(verdict.feat)}. ",
                _("Luck lent a hand.") if lucky else _("It owed little to luck."),
            ),
            link(_("Watch"), f"#/replay/{self._match.id}/{turn.first}", symbol="play"),
        )
        return h("section.card.topic", words, h("figure", table.figure()))


def _signed(amount: float) -> str:
    return f"{round(amount):+}".replace("-", "−") if round(amount) else "0"
