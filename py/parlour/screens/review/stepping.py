"""Moving through the turns: by a step, by the slider, or by playing them through."""

from parlour.core.i18n import _
from parlour.match.study import Move
from parlour.screens.commands import TakesCommands, command
from parlour.screens.review.host import Host

_PAUSE = 550


class Stepping(TakesCommands):
    """Someone who only watches is taken past chance; someone who explores stops there too."""

    def __init__(self, screen: Host) -> None:
        self._screen = screen

    @property
    def _here(self) -> Move:
        return self._screen.study.here

    @command("step")
    def on_step(self, by: int) -> None:
        move = self._next(by, past_chance=not self._screen.panel)
        self._screen.go(move, words=_("Taken back.") if move is self._here.parent else "")

    @command("undo")
    def on_undo(self) -> None:
        self.on_step(-1)

    @command("redo")
    def on_redo(self) -> None:
        self.on_step(1)

    @command("to_start")
    def on_to_start(self) -> None:
        screen = self._screen
        screen.go(screen.study.root if screen.panel else screen.chart.stops[0])

    @command("to_end")
    def on_to_end(self) -> None:
        self._screen.go([self._here, *self._here.onward()][-1])

    @command("go")
    def on_go(self, number: int) -> None:
        # The list is redrawn a moment after the board, and a quick tap may come between.
        for move in self._screen.study.outline.moves[number:][:1]:
            self._screen.go(move)

    @command("seek")
    def on_seek(self, stop: int) -> None:
        self._screen.go(self._screen.chart.stops[: stop + 1][-1])

    @command("side_line")
    def on_side_line(self, by: int) -> None:
        """Go to another move that was tried in place of this one."""
        if (here := self._here).parent:
            tried = here.parent.children
            self._screen.go(tried[(tried.index(here) + by) % len(tried)])

    @command("autoplay")
    def on_autoplay(self) -> None:
        if self._screen.playing:
            self._screen.go(self._here)
        else:
            self._play_from(self._here if self._here.children else self._screen.chart.stops[0])

    def _play_from(self, move: Move) -> None:
        """Any other move of the cursor ends the run, since the timer then lapses."""
        screen = self._screen
        screen.go(move, playing=bool(move.children))
        if self._screen.playing:
            onward = self._next(1, past_chance=True)
            screen.wait(screen.animation + _PAUSE, lambda: self._play_from(onward))

    def _next(self, by: int, *, past_chance: bool) -> Move:
        move = self._here
        while beside := (move.parent if by < 0 else next(iter(move.children), None)):
            move = beside
            if not (past_chance and move.state.awaited_chance):
                return move
        return self._here if by < 0 else move
