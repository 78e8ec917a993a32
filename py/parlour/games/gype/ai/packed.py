"""Table Gype in plain numbers, for the bots: whole turns, with no checks and no events.

A die is one number, its *code*, and a board maps each taken square to the code of its die.
"""

from functools import cache, partial
from typing import TypeAlias

from parlour.core.memo import Memo
from parlour.games.gype import notation
from parlour.games.gype.dice import DIRECTIONS, FACES, HAT, PATHS, leap_path
from parlour.games.gype.grid import Side, names, shifted
from parlour.games.gype.rules import State

ROLLED = len(FACES)
"""The face of a die that is about to be rolled."""
PER_SEAT = ROLLED + 1
PER_SQUARE = 4 * PER_SEAT
_HAT = FACES.index(HAT)

Board: TypeAlias = dict[int, int]
Turn: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]
"""The squares that a die stands on, from where it is now, and the squares of the dice rolled."""


def code_of(square: int, seat: int, face: int) -> int:
    """Pack a die."""
    return square * PER_SQUARE + seat * PER_SEAT + face


def unpack(code: int) -> tuple[int, int, int]:
    """Return a die's square, seat and face."""
    return code // PER_SQUARE, code % PER_SQUARE // PER_SEAT, code % PER_SEAT


def board_of(state: State) -> Board:
    """Pack a state's dice."""
    dice = enumerate(state.board)
    return {at: code_of(at, die.seat, FACES.index(die.face)) for at, die in dice if die}


@cache
def landings(side: Side, face: int, distance: int, origin: int) -> tuple[int, ...]:
    """List where a face could land on an empty board, one or two of its moves away."""
    headings = (side.heading(*direction) for direction in DIRECTIONS[FACES[face]])
    targets = (shifted(origin, x * distance, y * distance, side.size) for x, y in headings)
    return tuple(
        target
        for target in targets
        if target is not None
        and not side.in_side_row(target)
        and (side.row_of(target) or not side.row_of(origin))
    )


class Mover:
    """Lists one seat's whole turns."""

    def __init__(self, side: Side, seat: int, *, chaos: bool) -> None:
        self.side = side
        self.seat = seat
        self.rows = {square: side.row_of(square) for square in names(side.size)}
        self._chaos = chaos
        self._beyond_midline = [at for at, row in self.rows.items() if row >= side.midline]
        self._near = [Memo(partial(landings, side, face, 1)) for face in range(ROLLED)]
        self._far = [Memo(partial(landings, side, face, 2)) for face in range(ROLLED)]

    def racing(self, board: Board) -> list[int]:
        """List the squares of this seat's dice that have not arrived."""
        seat, rows, goal = self.seat, self.rows, self.side.goal
        return [
            square
            for square, code in board.items()
            if code % PER_SQUARE // PER_SEAT == seat and rows[square] != goal
        ]

    def turns(self, board: Board) -> list[Turn]:
        """List every turn but the rolls of arrived dice; a chain takes a shortest route."""
        racing = self.racing(board)
        turns: list[Turn] = []
        for origin in racing:
            turns.append(((origin,), (origin,)))
            face, closed = board[origin] % PER_SEAT, self._closed(origin, racing)
            for target in self._near[face][origin]:
                if target in board or target in closed:
                    continue
                route = origin, target
                if face != _HAT:
                    turns.append((route, ()))
                    continue
                (a, b), (c, d) = _paths(origin, target)
                one = ((a,) if a in board else ()) + ((b,) if b in board else ())
                other = ((c,) if c in board else ()) + ((d,) if d in board else ())
                turns += [(route, one), (route, other)] if one != other else [(route, one)]
            if face != _HAT:
                turns += self._chains(board, origin, (), closed)
        return turns

    def chains(self, board: Board, origin: int, rolled: tuple[int, ...]) -> list[Turn]:
        """List the ways to end a chain. None crosses a die twice, so none goes in circles."""
        closed = self._closed(origin, self.racing(board))
        return [((origin,), ()), *self._chains(board, origin, rolled, closed)]

    def _chains(
        self, board: Board, origin: int, rolled: tuple[int, ...], closed: list[int]
    ) -> list[Turn]:
        far, seen = self._far[board[origin] % PER_SEAT], [origin, *closed]
        found: list[Turn] = [((origin,), ())]
        for route, crossed in found:
            square = route[-1]
            for target in far[square]:
                over = (square + target) // 2
                if (
                    over in board
                    and target not in board
                    and target not in seen
                    and over not in crossed
                    and over not in rolled
                ):
                    seen.append(target)
                    found.append(((*route, target), (*crossed, over)))
        return found[1:]

    def _closed(self, origin: int, racing: list[int]) -> list[int]:
        """List the squares that the Chaos rule keeps a die from."""
        held = self._chaos and any(at != origin and not self.rows[at] for at in racing)
        return self._beyond_midline if held else []


def played(board: Board, turn: Turn, faces: list[int]) -> Board:
    """Return the board after a turn whose rolls gave these faces."""
    (route, rolled), board = turn, board.copy()
    board[route[-1]] = board.pop(route[0]) + (route[-1] - route[0]) * PER_SQUARE
    for square, face in zip(rolled, faces, strict=False):
        board[square] += face - board[square] % PER_SEAT
    return board


def actions_of(board: Board, turn: Turn) -> tuple[str, ...]:
    """Write a turn's actions. A chain's `stop` is left out, unless it is all there is."""
    route, rolled = turn
    if len(route) == 1:
        return (notation.roll(route[0]) if rolled else "stop",)
    if board[route[0]] % PER_SEAT == _HAT:
        crossing = [tuple(at for at in via if at in board) for via in _paths(*route)]
        return (notation.leap(route[0], route[1], PATHS[crossing.index(rolled)]),)
    if not rolled:
        return (notation.step(*route),)
    return tuple(map(notation.hop, route, route[1:]))


@cache
def _paths(origin: int, target: int) -> tuple[tuple[int, int], ...]:
    return tuple(leap_path(origin, target, path) for path in PATHS)
