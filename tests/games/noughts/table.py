"""Noughts and crosses on a screen."""

from parlour.ui import canvas, table
from parlour.ui.canvas import CELL
from parlour.ui.markup import h
from parlour.ui.sounds import knock
from parlour.ui.timeline import AT_REST, HIDDEN, Timeline
from tests.games.noughts.rules import CELLS, EMPTY, MARKS, State

ART = {
    "X": h("path", d="M-30-30 30 30M30-30-30 30", stroke="crimson", stroke_width=12),
    "O": h("circle", r=30, fill="none", stroke="navy", stroke_width=12),
}
_BOX = (0, 0, 3 * CELL, 3 * CELL)
_GRID = h("path", d="M100 0V300M200 0V300M0 100H300M0 200H300", stroke="grey", stroke_width=4)
_PLACES = {cell: (number % 3, number // 3) for number, cell in enumerate(CELLS)}


class Controls(table.Controls):
    """One tap is a whole move, so nothing is ever selected or dragged."""

    busy = False

    def tap(self, target):
        return table.Reply((target,) if target in CELLS else ())

    def lift(self, source):
        pass

    def drop(self, source, target):
        return table.Reply()

    def suggest(self, plan):
        return ()

    def towards(self, action):
        return action

    def prompt(self):
        return "Tap an empty cell."


class Table(table.Table[State]):
    player_counts = range(2, 3)
    switches = ()
    controls = Controls()

    @staticmethod
    def variants():
        return ()

    @staticmethod
    def who_starts():
        return "Who plays crosses?"

    @staticmethod
    def spell(typed):
        return table.squeezed(typed)

    @staticmethod
    def describe(step, scene):
        return " ".join(f"{scene.name(seat)} marks {cell}." for seat, cell in step.events)

    def board(self):
        return canvas.board(State.game, _BOX, "The grid", self._layers(), self._targets)

    def figure(self, label=None):
        return canvas.figure(State.game, _BOX, self._layers(), label)

    def tray(self):
        return None

    def gauge(self):
        return None

    def holdings(self, seat):
        return MARKS[seat]

    def legend(self):
        return h("p", "Crosses go first.")

    def explain_plan(self, plan):
        return "It may help to make a line."

    def score(self, seat):
        return "A line" if self.state.scores[seat] else "No line"

    def verdict(self):
        winner, *others = self.state.winners
        if others:
            return "A draw", "The grid is full."
        return f"{self.scene.name(winner)} wins", "Three in a line."

    def animate(self, events, *, seen=False):
        timeline = Timeline()
        for _seat, cell in events:
            timeline.move(cell, 200, HIDDEN, AT_REST)
            timeline.sound((knock(0, 440),))
        return timeline

    def _layers(self):
        marks = (
            canvas.piece(cell, ((x + 0.5) * CELL, (y + 0.5) * CELL), ART[mark])
            for (cell, (x, y)), mark in zip(_PLACES.items(), self.state.board, strict=True)
            if mark != EMPTY
        )
        return _GRID, marks

    def _targets(self):
        targets = [
            canvas.target(
                cell, (x * CELL, y * CELL, CELL, CELL), (x, y), f"{cell} {mark}", data_cell=cell
            )
            for (cell, (x, y)), mark in zip(_PLACES.items(), self.state.board, strict=True)
        ]
        return [targets[:3], targets[3:6], targets[6:]]
