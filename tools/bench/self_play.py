"""Times the bots playing themselves. The page's Python runs this file too, so it stands alone."""

from time import perf_counter

import parlour
from parlour.match import Match


def measure(game: str, options: dict[str, object], level: int, games: int) -> list[float]:
    """Return the seconds for a turn, the seconds of the slowest action, and positions a second."""
    times, positions, turns = [], 0, 0
    for seed in range(games):
        match, bot = Match(parlour.new_game(game, **options), seed=seed), parlour.bot(game, level)
        while not match.over:
            start = perf_counter()
            thoughts = [*bot.think(match.state)]
            times.append(perf_counter() - start)
            positions += sum(thought.positions for thought in thoughts)
            match.play(thoughts[-1].plan[0])
        turns += match.state.turn
    return [sum(times) / turns, max(times), positions / sum(times)]
