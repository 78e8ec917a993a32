"""Any position as a puzzle: find the best turn."""

from collections.abc import Mapping, Sequence

from parlour.computer.advice import Advice
from parlour.computer.lines import Line, goes_on
from parlour.computer.questions import Lines, Review
from parlour.computer.verdicts import Verdict
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.game import CHANCE, game_over
from parlour.games import registry
from parlour.learn.exercises import Puzzle
from parlour.match import Match, Step
from parlour.screens.addresses import find_address, study_address
from parlour.screens.commands import command
from parlour.screens.learn.attempt import Attempt
from parlour.screens.screen import Context, part_of
from parlour.ui.markup import Node, h
from parlour.ui.players import names_of
from parlour.ui.table import Scene
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import button, link

_CLUE, _FIRST_ACTION, _WHOLE_TURN = 1, 2, 3
_AS_GOOD = 0.25
"""The share of the least missed chance that a right turn may give away."""


class FindTheBest(Attempt):
    """The coach judges each choice with the odds, so luck neither solves it nor spoils it."""

    heading = N_("Puzzle")

    def __init__(self, context: Context, game: str, query: Mapping[str, str]) -> None:
        self._coach = part_of(game, registry.find(game).coach)
        self._start = Match(registry.from_position(query.get("position", "")), seed=0).state
        if self._start.game != game:
            raise Refusal("other-game", N_("this position is from another game"))
        if self._start.to_move is None:
            raise game_over()
        self._hints, self._clue = 0, ""
        self._cost: float | None = None
        """What the finished try gave away, once that is known."""
        super().__init__(context, Puzzle(0, self._start.position(), (), (), 0))
        self._list_others()
        self._think()
        self.browser.announce(self.words())

    @property
    def turn_is_over(self) -> bool:
        return not goes_on(self._start, self.match.state)

    def player_changed(self) -> None:
        query = {"position": self._start.position()}
        self.context.show(FindTheBest(self.context, self._start.game, query))

    def scene(self) -> Scene:
        return super().scene()._replace(unaided=True)

    def why_closed(self) -> Refusal | None:
        if self.turn_is_over and not (self.solved or self.failed):
            return Refusal("judging", N_("the coach is looking at your turn"))
        return super().why_closed()

    def judge(self) -> None:
        if not self.turn_is_over:
            self._cost = None
        elif self.on_track:
            self._cost = 0
        if self._cost is not None:
            self.solved = self._cost <= _AS_GOOD * self._coach.worth_a_word(self._start)
            self.failed = not self.solved
        if self.solved and self._hints < _FIRST_ACTION:
            self.context.progress.note_found(self._start)

    def changed(self, timeline: Timeline, steps: Sequence[Step]) -> str:
        self._think(after=timeline.length)
        return super().changed(timeline, steps)

    def words(self) -> str:
        if self.solved:
            return _("Solved!") if self._hints < _FIRST_ACTION else _("Solved with the answer")
        if self.turn_is_over:
            return _("Not quite. Try again!") if self.failed else _("Let's see…")
        if self._hints and self._clue:
            return _("Hint: {advice}", advice=self._clue)
        return _("Find the best turn for {player}.", player=self.table.scene.name(self._start.seat))

    def view(self) -> Node:
        heading = (
            h("span", _(registry.find(self._start.game).title)),
            button(_("Share"), "share", symbol="send"),
        )
        onward = (
            link(_("Study"), study_address(self._start), symbol="search"),
            link(_("Next"), find_address(self._others[0]), symbol="play", style=".primary")
            if self._others
            else link(_("Puzzles"), "#/puzzles", symbol="puzzle", style=".primary"),
        )
        return self.frame(heading, onward)

    @command("hint")
    def on_hint(self) -> None:
        self.expect_unsolved()
        self._hints = min(self._hints + 1, _WHOLE_TURN)
        self._show_hint()

    @command("share")
    def on_share(self) -> None:
        url = self.browser.history.site + find_address(self._start)
        (self.browser.sharing.share if self.browser.sharing.can_share else self.copy)(url)

    def _list_others(self) -> None:
        """Go round the player's own puzzles, so that one left unsolved comes up again last."""
        own = self.context.progress.own_puzzles()
        place = own.index(self._start) if self._start in own else -1
        self._others = own[place + 1 :] + own[: max(place, 0)]

    def _show_hint(self) -> None:
        if self._hints == _CLUE:
            self.browser.announce(self.words())
        elif self._hints and self.answer:
            self.point_out(1 if self._hints == _FIRST_ACTION else len(self.answer))

    def _think(self, *, after: float = 0) -> None:
        """Ask whatever isn't known yet. Every move drops the question before it."""
        if self.solved or self.failed:
            return
        if not self.answer:
            self.ask(Lines(self._start.position(), 1), self._hear_line)
        elif self.turn_is_over:
            self.ask(self._departure(), self._hear_verdict, after=after)
        elif tuple(self.played) == self.answer:
            # A line ends where chance moves, and what is best next depends on how it fell.
            self.ask(Lines(self.match.state.position(), 1), self._hear_line)

    def _departure(self) -> Review:
        """Ask about the try from where it left the best line."""
        steps = self.match.steps
        own = [number for number, step in enumerate(steps) if step.mover != CHANCE]
        pairs = zip(own, (*self.answer, ""), strict=False)
        first = next(number for number, best in pairs if steps[number].action != best)
        return Review(steps[first].before.position(), tuple(self.match.actions[first:]))

    def _hear_line(self, lines: list[Line]) -> None:
        if not self.answer:
            names = names_of(self.match.seats)
            self._clue = self._coach.clue(self._start, Advice(lines[0].plan), names)
        self.answer += lines[0].actions
        if self.turn_is_over:
            self.present(())
            return
        self._think()
        # A hint may have been asked for before there was one to give.
        if self._hints != _FIRST_ACTION or not self.played:
            self._show_hint()

    def _hear_verdict(self, verdict: Verdict) -> None:
        self._cost = verdict.cost
        self.present(())
