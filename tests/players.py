"""Simple players that finish a game, for tests that need a whole one."""

import random

from parlour.games.gype.grid import GOAL, SQUARE_NAMED
from parlour.match import Match


def eager_action(state, rng):
    """Pick an action that gets on with the game."""
    judge = _cats_won if state.game == "chabyrinthe" else _ground_gained
    actions = state.actions()
    if actions[0].startswith("line"):
        return rng.choice(actions)
    best = max(actions, key=lambda action: judge(state, action) + rng.random() / 2)
    # Where a Hat's two paths come to the same, the table doesn't ask, and takes the first.
    first_path = best.replace("/12", "/21")
    return first_path if state.play(first_path) == state.play(best) else best


def whole_match(start, seed=1):
    match, rng = Match(start, seed=seed), random.Random(seed)
    while not match.over:
        match.play(eager_action(match.state, rng))
    return match


def _cats_won(state, action):
    if action == "draw":
        return 0.25
    after = state.play(action)
    reach = sum(len(after.grid.explore(after.board, stray.slot)[1]) for stray in after.strays)
    return 10 * (sum(after.scores) - sum(state.scores)) + reach / 20


def _ground_gained(state, action):
    side = state.sides[state.seat]
    if action == "stop":
        return 0.5
    if action.startswith("roll"):
        return -99 if side.row_of(SQUARE_NAMED[action[5:]]) == GOAL else 0.1
    free = [square for square in side.row(GOAL) if not state.board[square]] or side.row(GOAL)

    def distance(name):
        square = SQUARE_NAMED[name]
        if side.row_of(square) == GOAL:
            return -2
        return min(abs(square % 10 - to % 10) / 2 + abs(square // 10 - to // 10) for to in free)

    return distance(action[:2]) - distance(action[3:5])
