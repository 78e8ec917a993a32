"""A computer player that wins when it can, and otherwise marks any cell."""

from parlour.computer import bot
from tests.games.noughts.rules import State


class Bot(bot.Bot[State]):
    game = State.game

    def _think(self, state, rng):
        cells = state.actions()
        winning = [cell for cell in cells if state.play(cell).winners == (state.seat,)]
        yield bot.Thought((rng.choice(winning or cells),), len(cells))
