"""The ways to play the rest of a Chabyrinthe turn, with the odds of the draw.

Every first action is tried, and every second. A longer turn goes on as a beam: after each action,
only the most promising boards are kept, but some for every first action and every card drawn.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from parlour.games.chabyrinthe.ai.judge import Judge, building_judge
from parlour.games.chabyrinthe.ai.packed import Boards, Move, pushes, rotations
from parlour.games.chabyrinthe.ai.tally import Tally
from parlour.games.chabyrinthe.rules import State

HORIZON = 2
"""How many actions a search sees in full."""
_BEAM = 400
"""How many boards one step keeps, unless more are needed to keep one for each choice."""
_Plan = tuple[str, ...]


class Line(NamedTuple):
    """An action, with what best follows it in this turn."""

    value: int
    """What the judge expects the turn to be worth."""
    gained: int
    """What the first action wins by itself."""
    plan: tuple[str, ...]


class Search:
    """Values each legal action, by the whole turn or by so many `actions` of it."""

    def __init__(self, state: State, judge: Judge, actions: int | None = None) -> None:
        self.positions = 0
        self._state, self._judge = state, judge
        self._boards = Boards.of(state)
        self._actions = min(actions or state.actions_left, state.actions_left)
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

    def value_of(self, action: str) -> int:
        """What the turn is worth after an action. In a long turn, it gets a beam to itself."""
        lines = [line for line in self.lines if line.plan[0] == action]
        if self._actions > HORIZON and action != "draw":
            hand = self._state.hand
            lines += self._pushes([hand], action) if hand else self._rotations(action)
        return max(line.value for line in lines)

    def _rotations(self, only: str = "") -> list[Line]:
        state = self._state
        moves = tuple(move for move in rotations(state.grid) if only in ("", move.action))
        return self._weigh(moves, Counter(state.drawable if state.may_draw else ()))

    def _pushes(self, shapes: list[str], only: str = "") -> list[Line]:
        state = self._state
        every = (move for shape in shapes for move in pushes(state.grid, shape))
        moves = tuple(move for move in every if only in ("", move.action))
        # Before the first card is known, the second is taken to have the same odds.
        again = state.options.two_pushes and (state.hand or self._actions <= HORIZON)
        return self._weigh(moves, Counter(state.drawable if again else ()))

    def _weigh(self, moves: tuple[Move, ...], odds: Mapping[str, int]) -> list[Line]:
        """Value first moves, after which rotations may follow, and one draw with these odds."""
        boards = self._boards.after(moves)
        gains = [
            next(ring.gained for ring, lanes in boards.rings.items() if lanes >> lane & 1)
            for lane in range(len(moves))
        ]
        rests = self._rests(boards, self._actions - 1, odds)
        return [
            Line(value, gained, (move.action, *then))
            for move, gained, (value, then) in zip(moves, gains, rests, strict=True)
        ]

    def _rests(self, boards: Boards, left: int, odds: Mapping[str, int]) -> list[tuple[int, _Plan]]:
        """For each board, value so many more actions, and plan them up to any draw."""
        width = boards.width
        if not left:
            tally = self._tally(boards, 0)
            return [(tally.best(1 << lane)[0], ()) for lane in range(width)]
        turns = rotations(boards.grid)
        draws = {shape: pushes(boards.grid, shape) for shape in sorted(odds)}
        boards = boards.after(sum(draws.values(), turns))
        tally = self._tally(boards, left - 1)
        turning, *pushing = _columns(width, (len(turns), *map(len, draws.values())))

        def best_of(columns: list[int], odds: Mapping[str, int]) -> list[tuple[int, int, _Plan]]:
            """For each column and each board: the best value, its lane, and what follows."""
            choices = (column << lane for column in columns for lane in range(width))
            if left == 1:
                return [(value, _first(it), ()) for value, it in map(tally.best, choices)]
            # A board that may still draw has many more ways to go on.
            count = _BEAM // (width * len(columns) * (1 + len(odds))) or 1
            kept = [_leaders(tally, lanes, count) for lanes in choices]
            rests = iter(self._rests(boards.only([*chain(*kept)]), left - 1, odds))
            return [
                max(
                    (
                        (value, lane, then)
                        for lane, (value, then) in zip(lanes, rests, strict=False)
                    ),
                    key=itemgetter(0),
                )
                for lanes in kept
            ]

        best = [
            (value, (turns[lane // width].action, *then))
            for value, lane, then in best_of([turning], odds)
        ]
        pushed = [value for value, _lane, _then in best_of(pushing, {})] if draws else []
        for lane in range(width if draws else 0):
            drawing = _expected(dict(zip(draws, pushed[lane::width], strict=True)), odds)
            if drawing > best[lane][0]:
                best[lane] = drawing, ("draw",)
        return best

    def _tally(self, boards: Boards, spare: int) -> Tally:
        self.positions += boards.width
        return (building_judge(self._state, spare) if spare else self._judge).tally(boards)


def most_cats(state: State, boards: Boards, turns: int) -> int:
    """Count the most cats that are won on any of these boards, after so many rotations."""
    for spare in range(turns, 0, -1):
        if boards.width > _BEAM:
            tally = building_judge(state, spare).tally(boards)
            boards = boards.only(_leaders(tally, boards.all, _BEAM))
        boards = boards.after(rotations(state.grid))
    return len(state.strays) + len(state.hidden_cats) - min(ring.left for ring in boards.rings)


def _leaders(tally: Tally, lanes: int, count: int) -> list[int]:
    """Pick the best lanes. Equals are often the same board, so they get half the places at most."""
    picked: list[int] = []
    while lanes and len(picked) < count:
        _value, equals = tally.best(lanes)
        lanes ^= equals
        for _place in range(min(equals.bit_count(), count // 2 or 1)):
            picked.append(_first(equals))
            equals &= equals - 1
    return picked[:count]


def _first(lanes: int) -> int:
    return (lanes & -lanes).bit_length() - 1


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
