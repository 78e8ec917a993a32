"""The players that the bots are measured against. None uses a learned weight."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

import parlour
from parlour.games.chabyrinthe.ai.judge import Judge as CatJudge
from parlour.games.chabyrinthe.ai.search import Search
from parlour.games.chabyrinthe.rules import State as Chabyrinthe
from parlour.games.gype import notation
from parlour.games.gype.ai import packed
from parlour.games.gype.ai.bot import judge_for, turns_of
from parlour.games.gype.grid import NAME_OF, SQUARE_NAMED, offset
from parlour.games.gype.rules import State as Gype

Player: TypeAlias = Callable[[Any, Random], str]
_ROUNDING = 20
"""The table is in thousandths of a turn, and its last digits are noise."""


def level(number: int) -> Player:
    """One of our bots."""
    return lambda state, rng: parlour.bot(state.game, number, rng.randrange(10**9)).choose(state)


def rung(number: int, seed: int) -> Player:
    """Our computer on a rung of the ladder. As on the page, one seed lasts a whole game."""
    return lambda state, _rng: parlour.bot(state.game, seed=seed, rung=number).choose(state)


def at_random(state: parlour.State, rng: Random) -> str:
    """Any legal action."""
    return rng.choice(state.actions())


def one_rotation_child(state: Chabyrinthe, rng: Random) -> str:
    """Always sees a rotation that wins a cat. Otherwise turns any card."""
    turns = [action for action in state.actions() if action != "draw"]
    return max(turns, key=lambda action: (sum(state.play(action).scores), rng.random()))


def most_points(state: Chabyrinthe, rng: Random) -> str:
    """Maximises the expected points of its own whole turn, and takes them early."""
    lines = Search(state, CatJudge({})).lines
    return max(lines, key=lambda line: (line.value, line.gained, rng.random())).plan[0]


def one_die_child(state: Gype, rng: Random) -> str:
    """Moves its leading die as near as it can to a free goal square, or else rolls it."""
    if state.hands:
        return at_random(state, rng)
    side = state.sides[state.seat]
    free = [square for square in side.row(side.goal) if not state.board[square]]

    def distance(square: int) -> tuple[int, int]:
        if side.row_of(square) == side.goal:
            return 0, 0
        aims = (offset(square, goal) for goal in free or side.row(side.goal))
        return min((max(map(abs, it)), sum(map(abs, it))) for it in aims)

    racing = [square for square in state.squares_of(state.seat) if any(distance(square))]
    # A die that has to wait at a full goal row gives way to the next.
    racing = [square for square in racing if free or side.row_of(square) < side.goal - 1] or racing
    die = min(racing, key=distance) if state.chain is None else state.chain
    moves = [action for action in state.actions() if action.startswith(NAME_OF[die])]
    nearer = [action for action in moves if distance(SQUARE_NAMED[action[3:5]]) < distance(die)]
    if not nearer:
        return notation.roll(die) if state.chain is None else "stop"
    return min(nearer, key=lambda action: (distance(SQUARE_NAMED[action[3:5]]), rng.random()))


def fewest_turns(state: Gype, rng: Random, *, parked: int | None = None) -> str:
    """Picks the whole turn that leaves its dice the fewest expected turns, each as if alone.

    Many turns tie. It then moves its rearmost die, the strongest of the simple tie-breaks.
    """
    if state.hands:
        return at_random(state, rng)
    judge, board = judge_for(state, level=1), packed.board_of(state)
    turns = [turn for turn in turns_of(state, judge, board) if turn[0][0] != parked]
    if not turns:
        return notation.roll(state.squares_of(state.seat)[0])
    goal = judge.goal(board, state.seat, wary=max(state.scores) > 0)

    mover = judge.movers[state.seat]

    def to_go(turn: packed.Turn) -> tuple[int, int, float]:
        after = packed.played(board, turn, [packed.ROLLED] * len(turn[1]))
        saved = sum(judge.alone(goal, board[at]) for at in mover.racing(board)) - sum(
            judge.alone(goal, after[at]) for at in mover.racing(after)
        )
        return -round(saved / _ROUNDING), mover.rows[turn[0][0]], rng.random()

    return packed.actions_of(board, min(turns, key=to_go))[0]


def squatter(state: Gype, rng: Random) -> str:
    """Like `fewest_turns`, but never moves one die out of its starting row."""
    return fewest_turns(state, rng, parked=state.sides[state.seat].row(0)[state.size // 2 - 1])
