"""How many turns each seat of Table Gype still needs: features, weighted by self-play.

A seat's estimate is what its dice would need alone, corrected for each die's place and for each
pair of dice: ladders to hop, neighbours in the way, stragglers. Every term involves two dice at
most, so a turn is valued by its few changes. `tools/tuning` fits the weights.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from operator import itemgetter
from typing import TypeAlias

from parlour.core import data
from parlour.core.memo import Memo
from parlour.games.gype.ai.packed import PER_SEAT, PER_SQUARE, ROLLED, Board, Mover, Turn, unpack
from parlour.games.gype.ai.turns_to_arrive import TURN, turns_to_go
from parlour.games.gype.dice import FACES
from parlour.games.gype.grid import CLASSIC, WIDTH, Side, names, offset, seating

Goal: TypeAlias = tuple[int, int]
"""A bit for each goal square that a seat aims at, and how many dice it has to go."""

WIN = 4 * TURN
"""What finishing is worth, beyond the turns that it saves."""
_NEAR = 2
_MOST_PAIRS = 400_000


@cache
def weights(size: int) -> Mapping[str, int]:
    """Load a board's weights, in `TURN`s."""
    tables: dict[str, dict[str, int]] = data.load(__name__, "weights.json")
    return tables[f"race{size}"]


@cache
def as_south(side: Side) -> dict[int, int]:
    """Map each square to the one that it would be if this side sat south."""
    files, ranks = side.heading(1, 0)
    away = {square: offset(side.corner, square) for square in names(side.size)}
    return {at: side.row_of(at) * WIDTH + x * files + y * ranks for at, (x, y) in away.items()}


class Judge:
    """Values turns for any seat: the turns that it saves, and a share of those it costs others.

    With no weights, only a seat's own dice count, each as if it were alone.
    """

    def __init__(
        self,
        weights: Mapping[str, int],
        players: int,
        *,
        chaos: bool = False,
        dice: Sequence[int] = (),
        size: int = CLASSIC,
    ) -> None:
        self._weights = weights
        self._dice = dice or (size,) * players
        self._sides = seating(players, size)
        self._size, self._goal_row, self._all_free = size, self._sides[0].goal, (1 << size) - 1
        self.movers = [Mover(side, seat, chaos=chaos) for seat, side in enumerate(self._sides)]
        self._views = [as_south(side) for side in self._sides]
        self._goals = [[(at, 1 << n) for n, at in enumerate(it.row(it.goal))] for it in self._sides]
        self._alone: Memo[Goal, Memo[int, int]] = Memo(
            lambda goal: Memo(partial(self._die_alone, goal))
        )
        self._goal_terms: Memo[Goal, int] = Memo(
            lambda goal: self._weigh(goal_features(goal, self._size))
        )
        self._sees = Memo(self._one_way)
        self._pairs = [Memo(partial(self._row, seat)) for seat in range(players)]

    def goal(self, board: Board, seat: int, *, wary: bool = False) -> Goal:
        """Read a goal row. Other seats' dice are expected to leave it in time, unless `wary`."""
        ours = empty = 0
        for square, bit in self._goals[seat]:
            if square not in board:
                empty |= bit
            elif board[square] % PER_SQUARE // PER_SEAT == seat:
                ours |= bit
        free = empty if wary and empty else self._all_free ^ ours
        return free, self._dice[seat] - ours.bit_count()

    def features(self, board: Board, seat: int) -> Iterator[tuple[str, int]]:
        """Yield each feature of a seat's estimate, and how much it counts, in `TURN`s."""
        goal = self.goal(board, seat)
        yield from goal_features(goal, self._size)
        for square in self.movers[seat].racing(board):
            yield from self._die_features(goal, board[square])
            for other in board.values():
                yield from ((name, TURN) for name in self._pair_features(board[square], other))

    def alone(self, goal: Goal, code: int) -> int:
        """Return what one die would need with the board to itself."""
        square, seat, face = unpack(code)
        square = self._views[seat][square]
        if square // WIDTH == self._goal_row:
            return 0
        return turns_to_go(goal[0], self._size)[face][square]

    def turns_to_go(self, board: Board, seat: int) -> int:
        """Estimate the turns that a seat still needs."""
        goal, racing = self.goal(board, seat), [board[at] for at in self.movers[seat].racing(board)]
        alone, sees = self._alone[goal], self._sees
        pairs = sum(sees[code, other] for code in racing for other in board.values())
        return self._goal_terms[goal] + sum(alone[code] for code in racing) + pairs

    def gains(self, board: Board, seat: int, turns: list[Turn], *, wary: bool = False) -> list[int]:
        """Return what each turn is expected to gain for the seat that plays it."""
        goal = self.goal(board, seat, wary=wary)
        alone, pairs, rows = self._alone[goal], self._pairs[seat], self.movers[seat].rows
        everyone = itemgetter(*board.values())
        costs: Memo[int, int] = Memo(lambda code: sum(everyone(pairs[code])) + alone[code])
        rolls = Memo(partial(self._roll_gain, board, seat, goal, costs))
        gains, goal_row = [], self._goal_row
        for route, rolled in turns:
            origin, target = route[0], route[-1]
            old = board[origin]
            new = old + (target - origin) * PER_SQUARE
            row = pairs[new]
            gain = costs[old] - sum(everyone(row)) + row[old] - alone[new]
            if rows[target] == goal_row or rows[origin] == goal_row:
                gain += self._arrival_gain(board, seat, origin, target, wary=wary)
            for square in rolled:
                gain += rolls[square]
                if origin != target:
                    shown = board[square]
                    unknown = shown - shown % PER_SEAT + ROLLED
                    gain += row[shown] - row[unknown] + pairs[old][unknown] - pairs[old][shown]
            gains.append(gain)
        return gains

    def tidy(self) -> None:
        """Forget the pairs seen so far, if they have come to take much memory."""
        if len(self._sees) > _MOST_PAIRS:
            self._sees.clear()
            self._alone.clear()
            for table in self._pairs:
                table.clear()

    def _roll_gain(
        self, board: Board, seat: int, goal: Goal, costs: Memo[int, int], square: int
    ) -> int:
        shown = board[square]
        unknown = shown - shown % PER_SEAT + ROLLED
        gain, owner = costs[shown] - costs[unknown], shown % PER_SQUARE // PER_SEAT
        if owner == seat:
            return gain
        ours, theirs = self._alone[goal], self._alone[self.goal(board, owner)]
        harm = (theirs[unknown] - theirs[shown]) // (len(self._sides) - 1) if self._weights else 0
        return gain - ours[shown] + ours[unknown] + harm

    def _arrival_gain(
        self, board: Board, seat: int, origin: int, target: int, *, wary: bool
    ) -> int:
        """Taking a goal square changes the way of every other die."""
        after = board.copy()
        after[target] = after.pop(origin) + (target - origin) * PER_SQUARE
        old, new = self.goal(board, seat, wary=wary), self.goal(after, seat, wary=wary)
        if not new[1]:
            return self._goal_terms[old] + WIN
        racing = [after[square] for square in self.movers[seat].racing(after)]
        before, now = self._alone[old], self._alone[new]
        change = sum(before[code] - now[code] for code in racing)
        return change + self._goal_terms[old] - self._goal_terms[new]

    def _weigh(self, features: Iterator[tuple[str, int]]) -> int:
        return sum(self._weights.get(name, 0) * amount for name, amount in features) // TURN

    def _die_alone(self, goal: Goal, code: int) -> int:
        if code % PER_SEAT == ROLLED:
            return sum(self._alone[goal][code - 1 - face] for face in range(ROLLED)) // ROLLED
        turns = self.alone(goal, code)
        return turns and turns + self._weigh(self._die_features(goal, code))

    def _die_features(self, goal: Goal, code: int) -> Iterator[tuple[str, int]]:
        square, seat, face = unpack(code)
        row, file = divmod(self._views[seat][square], WIDTH)
        to_go = goal[1]
        if to_go > 1:
            yield f"alone {to_go}", self.alone(goal, code)
            yield f"{FACES[face]}{row} of {(to_go + 1) // 2}", TURN
            yield f"{FACES[face]}{row} file {min(file, self._goal_row - file)}", TURN

    def _pair_features(self, code: int, other: int) -> tuple[str, ...]:
        """What a die that is still racing sees of another."""
        (square, seat, face), (beside, owner, its_face) = unpack(code), unpack(other)
        view = self._views[seat]
        (row, file), (its_row, its_file) = divmod(view[square], WIDTH), divmod(view[beside], WIDTH)
        if row == self._goal_row or square == beside:
            return ()
        aside, ahead = abs(its_file - file), its_row - row
        kind = "other" if owner != seat else "arrived" if its_row == self._goal_row else "own"
        if aside > _NEAR or abs(ahead) > _NEAR:
            far = f"{kind} {min(aside, 4)},{ahead}"
            if kind == "arrived":
                return ()
            return far, f"{FACES[face]} {kind} {min(aside, 3)},{max(-3, min(ahead, 4))}"
        seen = FACES[its_face] if kind == "own" else kind
        return f"{FACES[face]} by {seen} {aside},{ahead}", f"{FACES[face]}{row} by {aside},{ahead}"

    def _one_way(self, dice: tuple[int, int]) -> int:
        code, other = dice
        if code % PER_SEAT == ROLLED:
            return sum(self._sees[code - 1 - face, other] for face in range(ROLLED)) // ROLLED
        if other % PER_SEAT == ROLLED:
            return sum(self._sees[code, other - 1 - face] for face in range(ROLLED)) // ROLLED
        return sum(self._weights.get(name, 0) for name in self._pair_features(code, other))

    def _row(self, seat: int, code: int) -> Memo[int, int]:
        return Memo(partial(self._pair, seat, code))

    def _pair(self, seat: int, code: int, other: int) -> int:
        """What two dice cost `seat`, less a share of what they cost the others."""
        if not self._weights:
            return 0
        cost = 0
        for one, two in ((code, other), (other, code)):
            ours = one % PER_SQUARE // PER_SEAT == seat
            cost += (
                self._sees[one, two] if ours else -self._sees[one, two] // (len(self._sides) - 1)
            )
        return cost


def goal_features(goal: Goal, size: int) -> Iterator[tuple[str, int]]:
    """Yield the features of a goal row: some squares are better left for last than others."""
    free, to_go = goal
    if to_go > 1:
        yield f"to go {to_go}", TURN
    # With squares to spare, no square need be the last.
    if to_go > 1 and free.bit_count() <= to_go:
        bits = f"{free:0{size}b}"
        yield f"free {min(bits, bits[::-1])}", TURN
