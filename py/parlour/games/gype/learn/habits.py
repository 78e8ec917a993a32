"""What each habit of Table Gype is worth in rows, and why a turn falls short of it."""

from collections.abc import Sequence
from functools import partial

from parlour.core.i18n import N_, _
from parlour.games.gype.ai.bot import judge_for
from parlour.games.gype.ai.packed import Turn, actions_of, board_of, played, unpack
from parlour.games.gype.dice import EAR, FACES
from parlour.games.gype.grid import WIDTH
from parlour.games.gype.routes import route_of
from parlour.games.gype.rules import State
from parlour.learn.strategy import Fault, Plan, Strategy, read_drills
from parlour.match import Step

_EAR = FACES.index(EAR)
_FAULTS = {
    "stragglers": N_("Another die is further back."),
    "middle": N_("That takes no die nearer the middle."),
    "ladders": N_("Another move sets up a longer hop."),
    "ears": N_("That leaves your Ear asleep."),
    "gifts": N_("That leaves the other side a longer move."),
}


class Habits:
    """Weighs the turns of a two-player position, as a person could."""

    def __init__(self, state: State) -> None:
        self.board, self._seat = board_of(state), state.seat
        self._movers = judge_for(state, level=1).movers
        self.mover = self._movers[state.seat]
        self._middle = (state.size + 1) / 2

    def rows(self, turn: Turn) -> int:
        return self.mover.rows[turn[0][-1]] - self.mover.rows[turn[0][0]]

    def bonus(self, key: str, turn: Turn) -> float:
        """What a habit adds to a turn's rows. Less than a row only settles ties."""
        origin, target = turn[0][0], turn[0][-1]
        match key:
            case "stragglers":
                return -self.mover.rows[origin] / 10
            case "middle":
                before, after = (abs(it % WIDTH - self._middle) for it in (origin, target))
                return 0.4 * ((after < before) - (after > before))
            case "ladders":
                return self.next_turn(turn, ours=True)[0] / 2
            case "ears":
                return 0.9 * (self.ears(turn, ours=True) - self.ears(turn, ours=False))
            case "gifts":
                return -self.next_turn(turn, ours=False)[0] / 2
        return 0

    def ears(self, turn: Turn, *, ours: bool) -> int:
        """Count one side's racing Ears that a turn rolls."""
        return sum(
            face == _EAR
            and (seat == self._seat) == ours
            and square in self._movers[seat].racing(self.board)
            for square, seat, face in (unpack(self.board[it]) for it in turn[1])
        )

    def next_turn(self, turn: Turn, *, ours: bool) -> tuple[int, Plan]:
        """Find one side's longest move after a turn, counting on no die that it rolls."""
        board = played(self.board, turn, [_EAR] * len(turn[1]))
        mover = self.mover if ours else self._movers[1 - self._seat]
        gains = ((mover.rows[it[0][-1]] - mover.rows[it[0][0]], it) for it in mover.turns(board))
        rows, best = max(gains, default=(0, None))
        return rows, actions_of(board, best) if best else ()

    def fault(self, key: str, turn: Turn, answer: Turn) -> Fault | None:
        """Any turn is right that gains ground, and is worth as much as the answer."""
        rows, wanted = self.rows(turn), self.rows(answer)
        if rows <= 0:
            return Fault(_("That gains no row."))
        lacking = self.bonus(key, answer) - self.bonus(key, turn)
        if rows - wanted >= lacking:
            return None
        if lacking <= 0:
            return Fault(_("Rows gained: {rows} of {wanted}.", rows=rows, wanted=wanted))
        if key == "ears" and self.ears(turn, ours=False):
            return Fault(_("That wakes an Ear of the other side."))
        reply = self.next_turn(turn, ours=False)[1] if key == "gifts" else ()
        return Fault(_(_FAULTS[key]), reply)


def turn_of(steps: Sequence[Step]) -> Turn:
    """Pack the turn that some steps play."""
    states = (step.after for step in steps if isinstance(step.after, State))
    rolled = dict.fromkeys(square for state in states for square in state.rolling)
    return route_of([step.action for step in steps]), tuple(rolled)


def fault(key: str, tried: Sequence[Step], answer: Sequence[Step]) -> Fault | None:
    start = tried[0].before
    assert isinstance(start, State)
    return Habits(start).fault(key, turn_of(tried), turn_of(answer))


STRATEGY = Strategy(partial(read_drills, __name__), fault)
