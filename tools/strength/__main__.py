"""Plays the matches on every core and prints the table. Stopped, it resumes where it was."""

import ast
import json
import sys
from collections.abc import Iterator
from hashlib import sha256
from math import sqrt
from multiprocessing import Pool
from multiprocessing.pool import Pool as PoolType
from pathlib import Path
from statistics import mean, stdev

from parlour.games.registry import GAMES
from tools import ROOT, report
from tools.strength.matches import SERIES, Outcome, Series

_Z = 1.96


def _journal(series: Series) -> Path:
    """Results are kept for as long as the players that made them stay the same."""
    folder = ROOT / "py/parlour/games" / series.game
    sources = [*sorted(folder.glob("ai/*.*")), Path(__file__).with_name("yardsticks.py")]
    texts = (ast.dump(ast.parse(path.read_bytes())) for path in sources)
    name = sha256("".join([series.title, *texts]).encode()).hexdigest()[:12]
    return ROOT / "build/strength" / f"{series.game}-{name}.jsonl"


def _play(job: tuple[int, int]) -> Outcome:
    return SERIES[job[0]].play(job[1])


def _outcomes(pool: PoolType, series: Series) -> list[Outcome]:
    journal = _journal(series)
    journal.parent.mkdir(parents=True, exist_ok=True)
    with journal.open("a+", buffering=1) as file:
        file.seek(0)
        outcomes = [Outcome(*json.loads(line)) for line in file]
        jobs = [(SERIES.index(series), number) for number in range(len(outcomes), series.games)]
        for outcome in pool.imap(_play, jobs):
            outcomes.append(outcome)
            print(json.dumps(outcome), file=file)
    return outcomes[: series.games]


def _score(scores: list[float]) -> str:
    """The share won, with Wilson's interval."""
    count, share = len(scores), mean(scores)
    middle, spread = (
        share + _Z**2 / (2 * count),
        _Z * sqrt((share * (1 - share) + _Z**2 / (4 * count)) / count),
    )
    low, high = ((middle + sign * spread) / (1 + _Z**2 / count) for sign in (-1, 1))
    return f"{share:.1%} ({low:.0%} to {high:.0%})"


def _rows(pool: PoolType, game: str, words: list[str]) -> Iterator[list[object]]:
    for series in SERIES:
        if series.game == game and all(word in f"{game} {series.title}" for word in words):
            outcomes = _outcomes(pool, series)
            rounds = [outcome.rounds for outcome in outcomes]
            yield [
                series.title.capitalize(),
                f"{sum(outcome.finished for outcome in outcomes)} of {len(outcomes)}",
                _score([outcome.score for outcome in outcomes]) if series.scored else "",
                f"{mean(rounds):.2f} ± {_Z * stdev(rounds) / sqrt(len(rounds)):.2f}",
                max(rounds),
            ]


def main(words: list[str]) -> None:
    """Print a table for each game."""
    heads = ["Players", "Finished", "Score (95% interval)", "Turns each", "Longest"]
    with Pool() as pool:
        for name, game in GAMES.items():
            report.table(game.title, heads, _rows(pool, name, words))


if __name__ == "__main__":
    main(sys.argv[1:])
