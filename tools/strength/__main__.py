"""Prints the tables of `docs/contributing/strength.md`. Stopped, it resumes where it was."""

import sys
from collections.abc import Iterator
from itertools import chain
from math import sqrt
from statistics import mean, median_low, stdev

from parlour.computer.arena.results import Z, score_text
from parlour.games.registry import GAMES
from tools import report
from tools.strength import journal
from tools.strength.habits import HABITS
from tools.strength.keeping_up import GAMES_IN_A_RUN, NEWCOMERS, SETTLED, Newcomer
from tools.strength.matches import HEAD_STARTS, LADDER, SERIES, Outcome, Series, Step

_T = {16: 2.131, 48: 2.012}
"""Student's t for a 95% interval from so many runs."""


def _series_row(series: Series) -> list[object]:
    outcomes = [Outcome(*it) for it in journal.results(series, series.games)]
    rounds = [outcome.rounds for outcome in outcomes]
    return [
        series.title[0].upper() + series.title[1:],
        f"{sum(outcome.finished for outcome in outcomes)} of {len(outcomes)}",
        score_text([outcome.score for outcome in outcomes]) if series.scored else "",
        f"{mean(rounds):.2f} ± {Z * stdev(rounds) / sqrt(len(rounds)):.2f}",
        max(rounds),
    ]


def _step_row(step: Step | Series) -> list[object]:
    scores = [Outcome(*it).score for it in journal.results(step, step.games)]
    return [GAMES[step.game].title, step.title, len(scores), score_text(scores)]


def _newcomer_row(newcomer: Newcomer) -> list[object]:
    """The games of a run depend on each other, so the interval is that of the runs' means."""
    runs = journal.results(newcomer, newcomer.runs)
    shares = [mean(score for _rung, score in run[SETTLED - 1 :]) for run in runs]
    share, spread = mean(shares), _T[len(runs)] * stdev(shares) / sqrt(len(runs))
    picked = [run[SETTLED - 1][0] for run in runs]
    return [
        GAMES[newcomer.game].title,
        newcomer.title.capitalize(),
        len(runs),
        f"{median_low(picked)} ({min(picked)} to {max(picked)})",
        f"{share:.1%} ({share - spread:.0%} to {share + spread:.0%})",
    ]


def main(words: list[str]) -> None:
    """Print the rows whose game, table and title have all these words."""

    def wanted(trial: Series | Step | Newcomer, table: str = "") -> bool:
        return all(word in f"{trial.game} {table} {trial.title}" for word in words)

    def table(title: str, heads: list[str], rows: Iterator[list[object]]) -> None:
        if first := next(rows, None):
            report.table(title, heads, chain([first], rows))

    heads = ["Finished", "Score (95% interval)", "Turns each", "Longest"]
    for name, game in GAMES.items():
        rows = (_series_row(it) for it in SERIES if it.game == name and wanted(it))
        table(game.title, ["Players", *heads], rows)
    table(
        "Head starts: the child against level 2",
        ["Game", "Step", *heads],
        ([GAMES[it.game].title, *_series_row(it)] for it in HEAD_STARTS if wanted(it, "steps")),
    )
    table(
        "The ladder",
        ["Game", "Players", "Games", heads[1]],
        (_step_row(it) for it in LADDER if wanted(it, "ladder")),
    )
    table(
        "Habits: a simple player with each, against itself without",
        ["Game", "Lesson", "Games", heads[1]],
        (_step_row(it) for it in HABITS if wanted(it, "habits")),
    )
    settled = f"Score in games {SETTLED} to {GAMES_IN_A_RUN} (95% interval)"
    table(
        "The rung on offer",
        ["Game", "Player", "Runs", f"Rung in game {SETTLED}: median (range)", settled],
        (_newcomer_row(it) for it in NEWCOMERS if wanted(it, "offer")),
    )


if __name__ == "__main__":
    main(sys.argv[1:])
