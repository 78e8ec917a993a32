"""A computer player whose strength lies between two levels, or below the first."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from parlour.computer.bot import Bot, Thought
from parlour.core.options import whole
from parlour.game import HIGHEST_LEVEL, State
from parlour.match.seat import PER_LEVEL

if TYPE_CHECKING:
    from parlour.computer.games import Game

CARELESS = 0
"""The level below the first."""
_LEAST_CARE = 30
"""Of every `PER_LEVEL` turns, even the weakest plays this many at level 1, so that it finishes."""


class Blend(Bot[State]):
    """Plays each whole turn at one of two neighbouring levels, whoever is ahead."""

    def __init__(self, game: "Game", strength: int, seed: int) -> None:
        whole("strength", strength, 1, HIGHEST_LEVEL * PER_LEVEL)
        super().__init__(max(1, round(strength / PER_LEVEL)), seed)
        self.game, self._bot = game.name, game.bot
        self._lower, self._share = divmod(strength, PER_LEVEL)
        if self._lower == CARELESS:
            self._share += _LEAST_CARE * (PER_LEVEL - self._share) // PER_LEVEL
        self._phase = Random(seed).randrange(PER_LEVEL)

    def level_in(self, round_: int) -> int:
        """Spread the stronger turns evenly, so that no game is all of one level by accident.

        >>> from parlour.games.registry import GAMES
        >>> [Blend(GAMES["gype"], 225, 0).level_in(round_) for round_ in range(8)]
        [2, 2, 2, 3, 2, 2, 2, 3]
        """
        return self._lower + ((self._phase + round_ * self._share) % PER_LEVEL < self._share)

    def _think(self, state: State, rng: Random) -> Iterator[Thought]:
        level = self.level_in((state.turn - 1) // state.options.players)
        if level == CARELESS:
            return iter([_careless(state, rng)])
        return self._bot(level, self.seed).think(state)


def _careless(state: State, rng: Random) -> Thought:
    """Get the turn over with, by the first action to come to mind that gives up no ground."""
    actions, seat = [*state.actions()], state.seat
    rng.shuffle(actions)
    standing = state.standings[seat]

    def will_do(action: str) -> bool:
        after = state.play(action)
        return (after.seat, after.turn) != (seat, state.turn) and after.standings[seat] >= standing

    return Thought((next(filter(will_do, actions), actions[0]),), 0)
