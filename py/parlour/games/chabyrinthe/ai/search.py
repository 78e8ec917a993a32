"""Every way to play the next two actions of a Chabyrinthe turn, with the odds of the draw."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from parlour.games.chabyrinthe.ai.judge import Judge
from parlour.games.chabyrinthe.ai.packed import Boards, Move, pushes, rotations
from parlour.games.chabyrinthe.rules import State


class Line(NamedTuple):
    """An action, with what best follows it in this turn."""

    value: int
    """What the judge expects the turn to be worth."""
    gained: int
    """What the first action wins by itself."""
    plan: tuple[str, ...]


class Search:
    """Values each legal action."""

    def __init__(self, state: State, judge: Judge, *, whole_turn: bool = True) -> None:
        self.positions = 0
        self._state, self._judge = state, judge
        self._boards = Boards.of(state)
        self._goes_on = whole_turn and state.actions_left > 1
        self.lines = self._pushes([state.hand]) if state.hand else self._rotations()
        if not state.hand and state.may_draw:
            odds = Counter(state.drawable)
            lines = iter(self._pushes([*odds]))
            best = {
                shape: max(next(lines).value for _push in pushes(state.grid, shape))
                for shape in odds
            }
            self.lines.append(Line(_expected(best, odds), 0, ("draw",)))

    @property
    def value(self) -> int:
        """What the turn is worth, if it is played at its best."""
        return max(line.value for line in self.lines)

    def _rotations(self) -> list[Line]:
        state = self._state
        return self._weigh(rotations(state.grid), Counter(state.drawable if state.may_draw else ()))

    def _pushes(self, shapes: list[str]) -> list[Line]:
        state = self._state
        moves = tuple(move for shape in shapes for move in pushes(state.grid, shape))
        # Before the first card is known, the second is taken to have the same odds.
        return self._weigh(moves, Counter(state.drawable if state.options.two_pushes else ()))

    def _weigh(self, moves: tuple[Move, ...], odds: Mapping[str, int]) -> list[Line]:
        """Value first moves, after which a rotation may follow, or a draw with these odds."""
        boards = self._boards.after(moves)
        gains = [
            next(ring.gained for ring, lanes in boards.rings.items() if lanes >> lane & 1)
            for lane in range(len(moves))
        ]
        turns = rotations(boards.grid)
        draws = {shape: pushes(boards.grid, shape) for shape in sorted(odds)}
        if self._goes_on:
            boards = boards.after(sum(draws.values(), turns))
        self.positions += boards.width
        tally = self._judge.tally(boards)
        if not self._goes_on:
            return [
                Line(tally.best(1 << lane)[0], gains[lane], (move.action,))
                for lane, move in enumerate(moves)
            ]
        turning, *pushing = _columns(len(moves), (len(turns), *map(len, draws.values())))
        lines = []
        for lane, move in enumerate(moves):
            value, best = tally.best(turning << lane)
            then = turns[((best & -best).bit_length() - 1) // len(moves)].action
            if draws:
                values = (tally.best(column << lane)[0] for column in pushing)
                if (drawing := _expected(dict(zip(draws, values, strict=True)), odds)) > value:
                    value, then = drawing, "draw"
            lines.append(Line(value, gains[lane], (move.action, then)))
        return lines


def _expected(values: Mapping[str, int], odds: Mapping[str, int]) -> int:
    return sum(values[shape] * count for shape, count in odds.items()) // sum(odds.values())


@lru_cache(maxsize=64)
def _columns(width: int, counts: tuple[int, ...]) -> list[int]:
    """For each run of second moves, the lanes in which they follow the first of `width` moves."""
    starts = [sum(counts[:run]) for run in range(len(counts))]
    return [
        sum(1 << number * width for number in range(start, start + count))
        for start, count in zip(starts, counts, strict=True)
    ]
