"""Arriving by link: saying who is here, and watching the moves that were missed."""

import re
from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.exchange import receiving
from parlour.game import State
from parlour.match import Match, Score, Step
from parlour.screens.commands import command
from parlour.screens.play import joining, panel
from parlour.screens.play.play import Play
from parlour.screens.play.table_screen import events_of
from parlour.screens.screen import Context, Notice, table_of
from parlour.ui import reactions
from parlour.ui.markup import Node, h
from parlour.ui.players import avatar
from parlour.ui.table import Scene
from parlour.ui.widgets import button

_PAUSE = 900
"""Milliseconds of stillness before each move, so that a child can follow."""
_MOST_TOLD = 3
_UNANSWERED = "unanswered"
"""The setting that names the match in which nobody has yet said who is here."""
_ON_THE_BOARD = ("tap", "lift", "drop", "cancel")


class Invitation(joining.ChooseSeat):
    """Asks whoever has opened a link who they are. That may well be its sender."""

    name = "invitation"

    def __init__(self, screen: Play, likeliest: int | None, contested: Sequence[int]) -> None:
        super().__init__(screen)
        self.likeliest, self.contested = likeliest, contested
        self.groups = receiving.shared_devices(screen.match)

    @command("sit-together")
    def on_sit_together(self, number: int) -> None:
        match, group = self.screen.match, self.groups[number]
        match.seal({*match.seating.people} - {*group})
        for seat in group:
            joining.recognise(match, seat, self.context.players)
        self.close()


class CatchUp(Play):
    """The play screen, with a table that begins in the past. The match itself is saved whole.

    Until it has caught up, the address says how far it has come, so a reload carries on.
    """

    _past = False

    def __init__(self, context: Context, match: Match, known: int) -> None:
        super().__init__(context, match)
        self._known = self._first = known
        """How many actions have been seen: by now, and before the link came."""
        self._move: list[Step] = []
        """What the table has just shown."""
        self._coming: list[list[Step]] = []
        self._scoring: list[Step] = []
        self._asking = False

    def begin(self, free: Sequence[int] = (), contested: Sequence[int] = ()) -> None:
        """Save the match, ask who is here if need be, and then show what is new."""
        match = self.match
        self._save()
        unanswered = match.seating.watching and self.settings.get(_UNANSWERED, "") == match.id
        if unanswered:
            self._known = 0
        self._asking = bool(free or contested or unanswered)
        self._rewind()
        if self._asking:
            self.settings.set(_UNANSWERED, match.id)
            self.dialog = Invitation(self, free[0] if free and not match.over else None, contested)
            return
        self.ledger.collect()
        if self._coming:
            self.wait(_PAUSE, self._show_next)
        else:
            self.on_skip()

    @property
    def moment(self) -> object:
        return super().moment, self._past

    @property
    def pointed(self) -> str:
        return "" if self._past else super().pointed

    def run(self, name: str, words: Sequence[str]) -> None:
        if self._asking:
            super().run(name, words)
            if not self.dialog:
                self._answered(for_good=name != "close")
            return
        if self._past and name not in ("skip", "dismiss"):
            self.on_skip()
            # It was aimed at a board that has gone.
            if name in _ON_THE_BOARD:
                return
        super().run(name, words)

    def play(self, actions: Sequence[str], *, seen: bool = False) -> None:
        """Whoever lines up at their first turn sees the others' first moves after that."""
        lined_up = self.match.marks.lined_up
        super().play(actions, seen=seen)
        if self.match.marks.lined_up != lined_up:
            self._known = 0
            self.begin()

    def present(self, steps: Sequence[Step], *, seen: bool = False, words: str = "") -> None:
        # Taking a seat mustn't give the ending away.
        if not self._asking:
            super().present(steps, seen=seen, words=words)

    def lay_table(self) -> None:
        """Come back to the present, which another tab's move also does."""
        if self._past:
            self.dialog = None
            self._past = self._asking = False
            self.browser.history.go(f"#/play/{self.match.id}", replace=True)
        super().lay_table()

    def scene(self) -> Scene:
        if not self._past:
            return super().scene()
        score = Score.read(self.match.marks, self.match.seats)
        return super().scene()._replace(open=False, recent=(*events_of(self._move),), score=score)

    def view(self) -> Node:
        if not self._past:
            return super().view()
        match, table = self.match, self.table
        skip = button(_("Skip"), "skip", symbol="last")
        return h(
            f"main.play.{match.start.game}.seated.seats-{len(match.seats)}",
            panel.bar(match, self.title, can_hint=False),
            panel.players(table, over=False, mover=self._mover),
            panel.felt(table, over=False, mover=self._mover),
            self._caption(),
            h("div.tray", h("div.actions", skip), key="skip"),
            h("div.recent"),
            panel.command(),
            self._view.moves.view(),
            key=match.id,
        )

    @command("skip")
    def on_skip(self) -> None:
        if not self._past:
            return
        if not (self.notice or self._stand_in) and (self._scoring or self._reactions()):
            self.notify(self._news)
        self.arrive(())

    @property
    def _mover(self) -> int:
        return self._move[0].before.seat if self._move else self.table.state.seat

    def _caption(self) -> Node:
        seat = self.match.seats[self._mover]
        words = self.table.news(self._move) if self._move else _("While you were away…")
        return h(f"div.prompt.lit.{seat.colour}", avatar(seat), h("p", h("span", words)))

    def _news(self) -> Notice:
        """What is worth knowing even after a skip."""
        scored = " ".join(self.table.news([step]) for step in self._scoring)
        return Notice(scored, self._reactions(), passing=True)

    def _reactions(self) -> list[Node]:
        return reactions.latest(self.match, self._first)

    def _answered(self, *, for_good: bool) -> None:
        self.settings.set(_UNANSWERED, "")
        self.begin()
        if not for_good:
            self.settings.set(_UNANSWERED, self.match.id)

    def _rewind(self) -> None:
        self.forget()
        self._first = first = receiving.first_unseen(self.match, self._known)
        missed = [step for step in self.match.steps[first:] if not self.match.lines_up_late(step)]
        self._past, self._coming = True, [] if self._stand_in else _moves(missed)
        scoring = [it for it in missed if sum(it.after.scores) > sum(it.before.scores)]
        self._scoring = [] if self.match.over else scoring[-_MOST_TOLD:]
        self._show(self._coming[0][0].before if self._coming else self.match.state)

    def _show_next(self) -> None:
        self._known = len(self.match.steps) - sum(map(len, self._coming))
        self._move = self._coming.pop(0)
        self._show(self._move[-1].after)
        self.perform(timeline := self.table.animate(events_of(self._move)))
        self.browser.announce(" ".join(map(self.describe, self._move)))
        self.wait(timeline.length + _PAUSE, self._show_next if self._coming else self.on_skip)

    def _show(self, state: State) -> None:
        self.table = table_of(state.game)(state, self.scene())
        self.browser.history.go(f"#/news/{self.match.id}/{self._known}", replace=True)


def resume(context: Context, match: Match, known: str) -> CatchUp:
    """Carry on after a reload."""
    number = re.fullmatch("[0-9]{1,6}", known)
    screen = CatchUp(context, match, int(known) if number else len(match.steps))
    screen.begin()
    return screen


def _moves(steps: Sequence[Step]) -> list[list[Step]]:
    """Group each decision with what followed from it."""
    moves: list[list[Step]] = []
    for step in steps:
        if step.decided:
            moves.append([])
        if moves:
            moves[-1].append(step)
    return moves
