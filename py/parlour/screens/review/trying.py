"""Finding the best turn: in one of the coach's moments, or in any position."""

from parlour.computer.advice import Advice
from parlour.computer.coach import Coach
from parlour.computer.lines import Line, goes_on
from parlour.computer.moments import Moment
from parlour.computer.questions import Lines, Review
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.match.study import Move
from parlour.screens.addresses import find_address
from parlour.screens.commands import TakesCommands, command
from parlour.screens.review import moment_words, panel
from parlour.screens.review.host import Host
from parlour.storage.progress import Progress
from parlour.ui import sounds
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.players import names_of
from parlour.ui.table import Sketch
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import button, link

_CLUE, _ANSWER = 1, 2


class Trying(TakesCommands):
    """A try is a side line. It is judged with the odds, so luck neither solves it nor spoils it."""

    def __init__(
        self, screen: Host, coach: Coach, progress: Progress | None, to_beat: int = 0
    ) -> None:
        """Begin at the cursor. `progress` is the solver's; `to_beat`, what their miss achieved."""
        self._screen, self._coach, self._progress, self._to_beat = screen, coach, progress, to_beat
        self.start = screen.study.here
        self._hints = 0
        self._best: Line | None = None
        self._verdict: list[Moment] | None = None
        """A finished try's mistake, or none if it is right."""
        own, state = progress.own_puzzles() if progress else [], self.start.state
        place = own.index(state) if state in own else -1
        # The player's own puzzles go round, so that one left unsolved comes up again last.
        self._others = own[place + 1 :] + own[: max(place, 0)]

    @property
    def solved(self) -> bool:
        return self._verdict == []

    def covers(self, move: Move) -> bool:
        """Whether a move is the start, or part of the turn that begins there."""
        while move is not self.start and move.parent and move.before.turn == self.start.state.turn:
            move = move.parent
        return move is self.start

    def why_closed(self) -> Refusal | None:
        if not self._finished:
            return None
        if self._verdict is None:
            return Refusal("judging", N_("the coach is looking at your turn"))
        if self.solved:
            return Refusal("solved", N_("well done! Go on to the next one"))
        return Refusal("failed", N_("try again from the start"))

    def clear(self) -> None:
        self._best = self._verdict = None

    def think(self, after: float = 0) -> None:
        """Ask whatever the position shown needs. The question lapses once the cursor moves."""
        screen, state = self._screen, self.start.state
        if self._finished:
            actions = screen.study.path[self.start.depth :]
            question = Review(state.position(), actions, state.seat, "try", to_beat=self._to_beat)
            screen.ask(question, self._hear_verdict, after=after)
        elif self._hints:
            screen.ask(Lines(screen.state.position(), 1), self._hear_line)

    def words(self) -> str:
        """Say what to do, or how it went."""
        screen, names = self._screen, names_of(self._screen.study.seats)
        if self._verdict:
            steps = self._screen.study.here.history()[self.start.depth + self._verdict[0].at :]
            start, end = steps[0].before, screen.state
            why = moment_words.caption(self._coach, self._verdict[0], start, end, names)
            return " ".join([_("Not quite."), why])
        if self.solved:
            return _("Solved!") if self._hints < _ANSWER else _("Solved with the answer")
        if self._finished:
            return _("Let's see…")
        if not self._best:
            return _("Find the best turn for {player}.", player=names[self.start.state.seat])
        if self._hints == _CLUE:
            clue = self._coach.clue(screen.state, Advice(self._best.plan), names)
            return _("Hint: {advice}", advice=clue)
        return _("Hint: {advice}", advice=screen.table.say(self._best.plan))

    def sketches(self) -> tuple[Sketch, ...]:
        state = self._screen.state
        if self._verdict:
            return moment_words.reply(self._coach, self._verdict[0], state)
        if self._best and self._hints == _CLUE:
            return (Sketch(self._best.plan, "clue"),)
        return (self._coach.sketch(state, self._best.plan),) if self._best else ()

    def view(self) -> Node:
        words = h("p" + when(solved=self.solved), self.words())
        return panel.moments(self._tools(), words, None)

    @command("restart")
    def on_restart(self) -> None:
        self._screen.go(self.start)

    @command("hint")
    def on_hint(self) -> None:
        if self.solved:
            self._screen.expect_open()
        self._hints = min(self._hints + 1, _ANSWER)
        self._screen.go(self.start if self._finished else self._screen.study.here)

    @property
    def _finished(self) -> bool:
        state = self._screen.state
        return not (goes_on(self.start.state, state) or state.awaited_chance)

    def _tools(self) -> list[Child]:
        style, moved = ".moment", self._screen.study.here is not self.start
        if not self.solved:
            again = style + when(primary=self._verdict)
            return [
                button(_("Try it again"), "restart", symbol="undo", style=again) if moved else None,
                button(_("Hint"), "hint", symbol="hint", style=style),
            ]
        style += ".primary"
        if self._screen.match:
            return [button(_("Next"), "next_moment", symbol="play", style=style)]
        if self._others:
            return [link(_("Next"), find_address(self._others[0]), symbol="play", style=style)]
        return [link(_("Puzzles"), "#/puzzles", symbol="puzzle", style=style)]

    def _hear_line(self, lines: list[Line]) -> None:
        self._best = lines[0]
        self._tell()

    def _hear_verdict(self, misses: list[Moment]) -> None:
        self._verdict = misses
        if self.solved:
            timeline = Timeline()
            timeline.sound(sounds.WIN)
            self._screen.perform(timeline)
            if self._progress and self._hints < _ANSWER:
                self._progress.note_found(self.start.state)
        self._screen.alert = None
        self._screen.browser.focus(".moments .primary")
        self._tell()

    def _tell(self) -> None:
        self._screen.table.restage(self._screen.scene())
        self._screen.browser.announce(self.words())
