"""Whether “My match” keeps up: a newcomer plays it game after game."""

from random import Random
from typing import NamedTuple

import parlour
from parlour import record
from parlour.match import Match, Seat
from parlour.thinking import my_match
from tools.strength.matches import CHILDREN, play_out
from tools.strength.yardsticks import Player, blend, level

GAMES_IN_A_RUN = 15
SETTLED = 10
"""The game by which it should be an even match."""


class Newcomer(NamedTuple):
    """A player of whom the device has no results."""

    game: str
    title: str
    player: Player

    def play(self, run: int) -> list[tuple[int, float]]:
        """Play one run, taking turns to begin. Return each game's strength, and our score."""
        results: list[record.Summary] = []
        games = []
        for seed in range(run * GAMES_IN_A_RUN, (run + 1) * GAMES_IN_A_RUN):
            computer = my_match.seat_for(results, self.game, ["newcomer"], "blue")
            seats, seat = [computer], seed % 2
            seats.insert(seat, Seat(player="newcomer"))
            match = Match(parlour.new_game(self.game), seats=seats, seed=seed)
            theirs = blend(computer.strength, seed)
            outcome = play_out(match, seat, self.player, theirs, Random(seed))
            assert outcome.finished, f"{self.title} didn't finish {self.game} with seed {seed}"
            results.append(record.summary_of(match))
            games.append((computer.strength, outcome.score))
        return games


NEWCOMERS = tuple(
    Newcomer(game, title, player)
    for game, child in CHILDREN.items()
    for title, player in (("the child", child), ("level 2", level(2)), ("level 3", level(3)))
)
