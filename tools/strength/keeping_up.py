"""Whether the rung on offer keeps up: a newcomer takes it game after game."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import parlour
from parlour import record
from parlour.computer import ladder
from parlour.computer.arena.workers import play_all
from parlour.games import registry
from parlour.match import Match, Seat
from parlour.match.credit import GameResult
from tools.strength.matches import CHILDREN, Outcome, fixture
from tools.strength.yardsticks import Player, level, rung

GAMES_IN_A_RUN = 15
SETTLED = 10
"""The game by which it should be an even match."""
_SIDE_BY_SIDE = 16
"""Each game of a run waits for the one before, so several runs share the cores."""


class Newcomer(NamedTuple):
    """A player of whom the device has no results."""

    game: str
    title: str
    player: Player
    runs: int

    def play(self, runs: Sequence[int]) -> Iterator[list[tuple[int, float]]]:
        """Play those runs, taking turns to begin. Give each game's rung, and our score."""
        for first in range(0, len(runs), _SIDE_BY_SIDE):
            yield from self._side_by_side(runs[first : first + _SIDE_BY_SIDE])

    def _side_by_side(self, runs: Sequence[int]) -> list[list[tuple[int, float]]]:
        game, start = registry.find(self.game), parlour.new_game(self.game)
        results: dict[int, list[GameResult]] = {run: [] for run in runs}
        games: dict[int, list[tuple[int, float]]] = {run: [] for run in runs}
        for number in range(GAMES_IN_A_RUN):
            computers, fixtures = [], []
            for run in runs:
                seed = run * GAMES_IN_A_RUN + number
                offered = ladder.offered(results[run], game, ["newcomer"])
                computers.append(Seat().on_rung(offered))
                players = self.player, rung(offered, seed)
                fixtures.append(fixture(start, seed, seed % 2, players, Random(seed)))
            for run, computer, played in zip(runs, computers, play_all(fixtures), strict=True):
                outcome = Outcome.of(played)
                assert outcome.finished, f"{self.title} didn't finish {self.game} in run {run}"
                seats = [computer if bot else Seat(player="newcomer") for bot in played.bots]
                match = Match(start, seats=seats, seed=played.seed, actions=played.actions)
                results[run] += filter(None, [record.result_of(match)])
                games[run].append((computer.rung, outcome.score))
        return [*games.values()]


NEWCOMERS = tuple(
    Newcomer(game, title, player, 16)
    for game, child in CHILDREN.items()
    for title, player in (("the child", child), ("level 2", level(2)), ("level 3", level(3)))
)
