"""A computer player whose strength lies between two levels, or below the first."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from parlour.computer.bot import Bot, Thought
from parlour.core.options import whole
from parlour.game import HIGHEST_LEVEL, State
from parlour.match.seat import PER_LEVEL

CARELESS = 0
"""The level below the first."""
_LEAST_CARE = 30
"""Of every `PER_LEVEL` turns, even the weakest plays this many at level 1, so that it finishes."""


class Blend:
    """Plays each whole turn at one of two neighbouring levels, whoever is ahead."""

    def __init__(self, strength: int, seed: int, bot: Callable[[int, int], Bot[Any]]) -> None:
        """`bot` makes the game's own, from a level and a seed."""
        whole("strength", strength, 1, HIGHEST_LEVEL * PER_LEVEL)
        self._seed, self._bot = seed, bot
        self._lower, self._share = divmod(strength, PER_LEVEL)
        if self._lower == CARELESS:
            self._share += _LEAST_CARE * (PER_LEVEL - self._share) // PER_LEVEL
        self._phase = Random(seed).randrange(PER_LEVEL)

    def level_in(self, round_: int) -> int:
        """Spread the stronger turns evenly, so that no game is all of one level by accident.

        >>> from parlour.games.registry import GAMES
        >>> [Blend(225, 0, GAMES["gype"].bot).level_in(round_) for round_ in range(8)]
        [2, 2, 2, 3, 2, 2, 2, 3]
        """
        return self._lower + ((self._phase + round_ * self._share) % PER_LEVEL < self._share)

    def think(self, state: State) -> Iterator[Thought]:
        """Think as a `Bot` does."""
        level = self.level_in((state.turn - 1) // state.options.players)
        if level == CARELESS:
            return iter([_careless(state, Random(f"{self._seed} {state.position()}"))])
        return self._bot(level, self._seed).think(state)


def _careless(state: State, rng: Random) -> Thought:
    """Get the turn over with, by the first action to come to mind that gives up no ground."""
    actions, seat = [*state.actions()], state.seat
    rng.shuffle(actions)
    standing = state.standings[seat]

    def will_do(action: str) -> bool:
        after = state.play(action)
        return (after.seat, after.turn) != (seat, state.turn) and after.standings[seat] >= standing

    return Thought((next(filter(will_do, actions), actions[0]),), 0)
