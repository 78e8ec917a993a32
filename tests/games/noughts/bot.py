"""A computer player that wins when it can, and otherwise marks any cell."""

from parlour import bots
from tests.games.noughts.rules import State


class Bot(bots.Bot[State]):
    game = State.game

    def _think(self, state, rng):
        cells = state.actions()
        winning = [cell for cell in cells if state.play(cell).winners == (state.seat,)]
        yield bots.Thought((rng.choice(winning or cells),), len(cells))
