"""Where one seat's dice may go on a given board, and why not."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from parlour.core.i18n import N_
from parlour.errors import IllegalAction
from parlour.games.gype.dice import DIRECTIONS, EAR, HAT, Die
from parlour.games.gype.grid import Side, offset, shifted

Board: TypeAlias = tuple[Die | None, ...]

_REASONS = {
    "taken": N_("that square is taken"),
    "side-row": N_("dice can't land in the side rows"),
    "left-home": N_("a die that has left its starting row can't go back"),
    "midline": N_("Chaos rule: empty your starting row before you cross the midline"),
    "ear": N_("Ears can't move: roll it"),
    "arrived": N_("that die has arrived: it doesn't move again"),
    "direction": N_("that face doesn't move that way"),
    "nothing-to-hop": N_("there is no die to hop over"),
    "hat-leaps": N_("a Hat only leaps: add its path, /21 or /12"),
    "not-a-hat": N_("only a Hat leaps"),
}


def refusal(code: str) -> IllegalAction:
    """Explain one of the reasons that `Moves` gives."""
    return IllegalAction(code, _REASONS[code])


def placed(board: Board, changes: dict[int, Die | None]) -> Board:
    """Return the board with those squares changed."""
    squares = list(board)
    for square, die in changes.items():
        squares[square] = die
    return tuple(squares)


def between(origin: int, target: int) -> int:
    """Return the square that a hop crosses."""
    return (origin + target) // 2


class Moves:
    """One die's moves. Methods named `why_…` return a reason, or None if nothing is wrong."""

    def __init__(
        self, board: Sequence[Die | None], side: Side, origin: int, *, chaos: bool
    ) -> None:
        die = board[origin]
        assert die is not None
        self.die = die
        self.origin = origin
        self._board = board
        held_back = chaos and any(
            (other := board[square]) and other.seat == die.seat for square in side.row(0)
        )
        self._reach = _reach(side, origin, die.face, held_back)

    def why_stuck(self) -> str | None:
        """Why the die can't begin a move at all."""
        if self._reach.arrived:
            return "arrived"
        return "ear" if self.die.face == EAR else None

    def why_not_step(self, target: int) -> str | None:
        return "hat-leaps" if self.die.face == HAT else self._why_not_reach(target, 1)

    def why_not_leap(self, target: int) -> str | None:
        return self._why_not_reach(target, 1) if self.die.face == HAT else "not-a-hat"

    def why_not_hop(self, target: int) -> str | None:
        if self.die.face == HAT:
            return "hat-leaps"
        if reason := self._why_not_reach(target, 2):
            return reason
        return None if self._board[between(self.origin, target)] else "nothing-to-hop"

    def steps(self) -> list[int]:
        return [] if self.die.face == HAT else self._free()

    def leaps(self) -> list[int]:
        return self._free() if self.die.face == HAT else []

    def hops(self) -> list[int]:
        if self.die.face == HAT:
            return []
        board = self._board
        return [target for target, over in self._reach.far if board[over] and not board[target]]

    def _free(self) -> list[int]:
        return [target for target in self._reach.near if not self._board[target]]

    def _why_not_reach(self, target: int, distance: int) -> str | None:
        files, ranks = offset(self.origin, target)
        if (files / distance, ranks / distance) not in self._reach.headings:
            return "direction"
        return "taken" if self._board[target] else self._reach.why_not_land(target)


class _Reach:
    """Where a face could go from a square if no other die mattered."""

    def __init__(self, side: Side, origin: int, face: str, held_back: bool) -> None:
        self._side, self._origin, self._held_back = side, origin, held_back
        self.arrived = side.row_of(origin) == side.goal
        self.headings = _headings(side, face)
        self.near = self._landings(1)
        self.far = [(target, between(origin, target)) for target in self._landings(2)]

    def why_not_land(self, target: int) -> str | None:
        if self._side.in_side_row(target):
            return "side-row"
        row = self._side.row_of(target)
        if row == 0 and self._side.row_of(self._origin) > 0:
            return "left-home"
        return "midline" if self._held_back and row >= self._side.midline else None

    def _landings(self, distance: int) -> list[int]:
        origin, size = self._origin, self._side.size
        targets = (shifted(origin, x * distance, y * distance, size) for x, y in self.headings)
        return [it for it in targets if it is not None and not self.why_not_land(it)]


_reach = cache(_Reach)


@cache
def _headings(side: Side, face: str) -> list[tuple[int, int]]:
    return [side.heading(*direction) for direction in DIRECTIONS[face]]
