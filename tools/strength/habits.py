"""A simple player for each lesson in strategy, against the same player without that habit."""

from collections.abc import Container, Iterator
from functools import partial
from random import Random

from parlour.games.chabyrinthe.ai.packed import Boards, pushes, rotations
from parlour.games.chabyrinthe.ai.tally import Tally
from parlour.games.chabyrinthe.rules import State as Chabyrinthe
from parlour.games.gype.ai.packed import Turn, actions_of
from parlour.games.gype.grid import WIDTH
from parlour.games.gype.learn.habits import Habits
from parlour.games.gype.rules import State as Gype
from parlour.games.registry import GAMES
from tools.strength.matches import Series
from tools.strength.yardsticks import Player, at_random

_GAMES = {"chains": 600, "stragglers": 600, "middle": 600, "gifts": 600, "ears": 2000}
"""Small effects take more than the usual 200 games to show."""
_LAST_ROWS = 3


def cat_player(habits: Container[str], state: Chabyrinthe, rng: Random) -> str:
    """Takes the most points that it sees, and otherwise acts at random.

    With no habit it watches one cat, sees one action ahead, and never draws.
    """
    boards, turns = Boards.of(state), rotations(state.grid)
    [ring] = boards.rings
    seen = ring._replace(
        strays=ring.strays if "look" in habits else ring.strays[:1],
        hidden=ring.hidden if "chains" in habits else 0,
    )
    boards.rings = {seen: 1}
    moves = pushes(state.grid, state.hand) if state.hand else turns
    boards = boards.after(moves)
    value, lanes = _best(boards)
    if "pairs" in habits and state.actions_left > 1:
        value, lanes = max((value, lanes), _best(boards.after(turns)), key=lambda it: it[0])
    draws = "draw" in habits and ("order" in habits or state.actions_left == 1)
    if draws and not value and state.may_draw and not state.hand:
        return "draw"
    best = [lane for lane, bit in enumerate(reversed(f"{lanes:b}")) if bit == "1"]
    return moves[rng.choice(best) % len(moves)].action


def _best(boards: Boards) -> tuple[int, int]:
    gains = ((ring.gained, lanes) for ring, lanes in boards.rings.items())
    return Tally(gains, boards.all).best(boards.all)


def dice_turn(key: str, state: Gype, rng: Random) -> Turn:
    """Gain the most rows, with one habit's bonus. Failing that, make for a free square, or roll.

    The key `near` stands for the lack of `far`: it sees one hop at a time.
    """
    habits = Habits(state)
    board, mover, side = habits.board, habits.mover, state.sides[state.seat]
    free = [it for it in side.row(side.goal) if it not in board] or side.row(side.goal)

    def aside(square: int) -> int:
        return min(abs(square % WIDTH - it % WIDTH) for it in free)

    def worth(turn: Turn) -> tuple[bool, float, float]:
        route, rows = turn[0], habits.rows(turn)
        closing = mover.rows[route[0]] >= side.goal - _LAST_ROWS
        aim = (aside(route[0]) - aside(route[-1])) * closing if route[1:] else 0.5
        # The goal row has corners to fill too, so the middle is only for the way there.
        arriving = key == "middle" and mover.rows[route[-1]] >= side.goal - 1
        bonus = habits.bonus(key, turn) if rows > 0 and not arriving else 0
        return rows > 0, rows + bonus + aim / 10, rng.random()

    return max((it for it in mover.turns(board) if key != "near" or not it[0][2:]), key=worth)


class DicePlayer:
    """Plans a whole turn, and sticks to it."""

    def __init__(self, key: str) -> None:
        self._key = key
        self._plan: Iterator[str] = iter(())

    def __call__(self, state: Gype, rng: Random) -> str:
        if state.hands:
            return at_random(state, rng)
        if state.chain is None:
            self._plan = iter(actions_of(Habits(state).board, dice_turn(self._key, state, rng)))
        return next(self._plan, "stop")


def players(game: str, key: str) -> tuple[Player, Player]:
    """Make the player that has a habit, and the same one without it."""
    if game == Gype.game:
        return DicePlayer(key), DicePlayer("near" if key == "far" else "far")
    habits = {*GAMES[game].topics()}
    return partial(cat_player, habits), partial(cat_player, habits - {key})


HABITS = tuple(
    Series(name, topic.title, _GAMES.get(key, 200), *players(name, key))
    for name, game in GAMES.items()
    for key, topic in game.topics().items()
)
