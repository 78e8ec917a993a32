"""Table Gype's computer players.

1. Never goes back, sees one hop at a time, and misjudges a lot.
2. Sees whole chains, and misjudges less. On the little board it judges as level 3 does, but worse.
3. Also weighs ladders, stragglers and what its rolls do to others.
4. Plays on from its best few turns, for every side, before it chooses.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from parlour.computer import bot
from parlour.computer.bot import Thought
from parlour.games.gype import notation
from parlour.games.gype.ai.judge import Judge, weights
from parlour.games.gype.ai.packed import ROLLED, Board, Turn, actions_of, board_of, code_of, played
from parlour.games.gype.ai.search import Search
from parlour.games.gype.ai.turns_to_arrive import TURN
from parlour.games.gype.dice import FACES
from parlour.games.gype.grid import CLASSIC, LITTLE
from parlour.games.gype.rules import State

_LEARNED, _FORESIGHT = 3, 4
_MISJUDGES = {1: 5000, 2: 600, 3: 150, 4: 1}
"""By how much a level may overrate a turn."""
_LITTLE_MISJUDGES = _MISJUDGES | {2: 1200}
"""Judging each die as if alone, level 2 would lose to a child with the smallest head start."""
_LATE, _OVERDUE = 20, 50
"""From the first of these rounds, dice at home are hurried out; from the second, all are.

They come sooner on a smaller board.
"""
_LAST_FEW = 2


class _Valued(NamedTuple):
    """A turn, and what the judge makes of it."""

    gain: int
    route: tuple[int, ...]
    rolled: tuple[int, ...]

    @property
    def turn(self) -> Turn:
        return self.route, self.rolled

    @property
    def origin(self) -> int:
        return self.route[0]

    @property
    def target(self) -> int:
        return self.route[-1]


class Bot(bot.Bot[State]):
    """A Table Gype player."""

    game = State.game

    def _think(self, state: State, rng: Random) -> Iterator[Thought]:
        judge, board = judge_for(state, self.level), board_of(state)
        judge.tidy()
        if state.hands:
            yield from _line_up(state, judge, board, rng)
            return
        turns = turns_of(state, judge, board)
        if not turns:
            yield Thought((notation.roll(state.squares_of(state.seat)[0]),), 0)
            return
        if self.level == 1:
            rows = judge.movers[state.seat].rows
            turns = [
                (route, rolled)
                for route, rolled in turns
                if not route[2:] and rows[route[-1]] >= rows[route[0]]
            ]
        error = (_LITTLE_MISJUDGES if state.size == LITTLE else _MISJUDGES)[self.level]
        ranked = sorted(
            (
                (it.gain + rng.randrange(error), it.turn)
                for it in _fair_gains(state, judge, board, turns)
            ),
            reverse=True,
        )
        _gain, best = ranked[0]
        yield Thought(actions_of(board, best), len(turns))
        if self.level == _FORESIGHT:
            for turn, positions in Search(judge, board, state.seat).refine(ranked, rng):
                yield Thought(actions_of(board, turn), positions)


def judge_for(state: State, level: int = _FORESIGHT) -> Judge:
    """Choose what to play for."""
    options = state.options
    learned = level >= (_LEARNED - 1 if options.size == LITTLE else _LEARNED)
    return _judge(options.size, options.dice, chaos=options.chaos, learned=learned)


def turns_of(state: State, judge: Judge, board: Board) -> list[Turn]:
    """List the ways to play the rest of this turn."""
    mover = judge.movers[state.seat]
    if state.chain is None:
        return mover.turns(board)
    return mover.chains(board, state.chain, tuple(state.rolled))


@lru_cache(maxsize=4)
def _judge(size: int, dice: tuple[int, ...], *, chaos: bool, learned: bool) -> Judge:
    return Judge(weights(size) if learned else {}, len(dice), chaos=chaos, dice=dice, size=size)


def _fair_gains(state: State, judge: Judge, board: Board, turns: list[Turn]) -> list[_Valued]:
    """Value turns, and keep only those that get on with the game once it is time to.

    A die that always takes its own best way arrives, whatever the judge makes of the others.
    """
    seat, rows = state.seat, judge.movers[state.seat].rows
    round_ = state.turn // state.options.players * CLASSIC // state.size
    tallies = [*zip(state.scores, state.options.dice, strict=True)]
    wary = round_ >= _LATE or any(2 * score >= dice for score, dice in tallies)
    goal = judge.goal(board, seat, wary=wary)
    gains = judge.gains(board, seat, turns, wary=wary)
    valued = [_Valued(gain, *turn) for gain, turn in zip(gains, turns, strict=True)]

    def wins(it: _Valued) -> bool:
        _free, left = judge.goal(played(board, it.turn, []), seat)
        return not left

    def gets_on(it: _Valued) -> bool:
        after = played(board, it.turn, [ROLLED] * len(it.rolled))
        return judge.alone(goal, board[it.origin]) - judge.alone(goal, after[it.target]) > TURN // 2

    if winning := [it for it in valued if wins(it)]:
        return winning
    if state.chain is not None:
        return valued

    room = state.size - sum(not rows[square] for square in state.squares_of(seat))
    others = tallies[:seat] + tallies[seat + 1 :]
    if round_ >= _OVERDUE or any(2 * score > dice > room for score, dice in others):
        at_home = [it for it in valued if not rows[it.origin]]
        leaving = [it for it in at_home if rows[it.target]]
        if hurried := leaving or [it for it in at_home if gets_on(it)]:
            return hurried
    _free, to_go = goal
    if round_ >= _OVERDUE or to_go <= _LAST_FEW:
        rolls = [it for it in valued if len(it.route) == 1]
        return [it for it in valued if gets_on(it)] or rolls + valued
    return valued


def _line_up(state: State, judge: Judge, board: Board, rng: Random) -> Iterator[Thought]:
    """Shuffle the row, then swap any two dice for as long as that shortens the race."""
    squares = state.sides[state.seat].start(len(state.hands[0]))
    swaps = [*combinations(range(len(squares)), 2)]
    line = sorted(state.hands[0], key=lambda _face: rng.random())

    def turns_to_go(faces: list[str]) -> int:
        row = zip(squares, map(FACES.index, faces), strict=True)
        return judge.turns_to_go(
            board | {at: code_of(at, state.seat, it) for at, it in row}, state.seat
        )

    best, improved = turns_to_go(line), True
    while improved:
        improved = False
        for one, other in swaps:
            tried = line.copy()
            tried[one], tried[other] = line[other], line[one]
            if (turns := turns_to_go(tried)) < best:
                line, best, improved = tried, turns, True
        yield Thought((f"line {''.join(line)}",), len(swaps))
