"""Checks the chances of winning on the games that they weren't fitted to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from parlour.computer.arena.results import Z
from parlour.computer.chances import shares
from parlour.computer.coach import Coach, with_chances
from parlour.games import registry
from tools import report
from tools.tuning.chances import BOARDS, SOLOS, sampled
from tools.tuning.selfplay import Table

_BANDS, _FEW_GAMES = 5, 30
_UNUSUAL = [
    Table("chabyrinthe-small-start", "chabyrinthe", {"turn_actions": [2, 3], "bonus": [0, 1]}, 60),
    Table("chabyrinthe-own-cats", "chabyrinthe", {"cats": [1, 1, 2, 5, 9, 9]}, 120),
    Table("gype-small-start", "gype", {"size": 6, "dice": [6, 5]}, 120),
    Table("gype-chaos", "gype", {"size": 6, "chaos": True}, 120),
]


class Forecast(NamedTuple):
    """A chance that was given to a seat, and its share of the win."""

    game: object
    given: float
    won: float


class Band(NamedTuple):
    """How forecasts of about the same chance turned out, in points."""

    given: float
    won: float
    margin: float
    """Half of the 95% interval of the gap between them."""
    games: int

    def __str__(self) -> str:
        return f"{self.given:.0f} → {self.won:.0f} ± {self.margin:.0f}"


def bands(forecasts: Iterable[Forecast]) -> list[Band]:
    """Sort forecasts into fifths, from the least chance up."""
    fifths = defaultdict(list)
    for it in forecasts:
        fifths[min(int(it.given * _BANDS), _BANDS - 1)].append(it)
    return [_band(own) for _number, own in sorted(fifths.items())]


def _band(forecasts: Sequence[Forecast]) -> Band:
    """A game's positions share one result, so the error is reckoned over games."""
    given, won = fmean(it.given for it in forecasts), fmean(it.won for it in forecasts)
    errors: dict[object, float] = defaultdict(float)
    for it in forecasts:
        errors[it.game] += it.won - it.given - (won - given)
    measured = sum(error**2 for error in errors.values()) / len(forecasts) ** 2
    # A few games that all went one way would otherwise seem to leave no doubt.
    variance = max(measured, given * (1 - given) / len(errors) * (len(errors) < _FEW_GAMES))
    return Band(100 * given, 100 * won, 100 * Z * sqrt(variance), len(errors))


def check() -> None:
    """Print the tables of `docs/contributing/strength.md`."""
    static = {it.name: [*_positions(it)] for it in BOARDS + _UNUSUAL}
    lines = {it.name: [*_best_lines(it)] for it in BOARDS}
    rows = []
    for game in dict.fromkeys(it.game for it in BOARDS):
        for kind, found in (("positions", static), ("best lines", lines)):
            pooled = [it for table in BOARDS if table.game == game for it in found[table.name]]
            rows.append([f"{game}, {kind}", len({it.game for it in pooled}), *bands(pooled)])
    fifths = [f"{100 * n // _BANDS}–{100 * (n + 1) // _BANDS}%" for n in range(_BANDS)]
    report.table("Given → won", ["", "Games", *fifths], rows)
    report.table(
        "Each board's worst fifth",
        ["", "Games", "Positions", "Best lines"],
        (
            [it.name, it.games // 2, _worst(static[it.name]), _worst(lines.get(it.name, []))]
            for it in BOARDS + _UNUSUAL
        ),
    )
    report.table("Turns to go", ["", "Games", "Bias", "Mean error"], map(_solo_errors, SOLOS))


def _worst(forecasts: Sequence[Forecast]) -> object:
    return max(bands(forecasts), key=lambda it: abs(it.won - it.given), default="")


def _coach(table: Table) -> Coach:
    coach = registry.find(table.game).coach_if_any()
    assert coach
    return coach


def _positions(table: Table) -> Iterator[Forecast]:
    rng, coach = Random(table.name), _coach(table)
    for number, states in enumerate(table.checking()):
        for state in sampled(states, rng):
            for given, won in zip(coach.win_chances(state) or (), shares(states[-1]), strict=True):
                yield Forecast((table.name, number), given, won)


def _best_lines(table: Table) -> Iterator[Forecast]:
    for game, state, line, winners in table.forked():
        (best,) = with_chances(_coach(table), state, [line])
        assert best
        assert best.win_chance is not None
        yield Forecast((table.name, game), best.win_chance, (state.seat in winners) / len(winners))


def _solo_errors(table: Table) -> list[object]:
    errors = [
        _coach(table).turns_to_go(it) - (states[-1].turn - it.turn + 1)
        for states in table.checking()
        for it in states[:-1]
    ]
    return [table.name, table.games // 2, f"{fmean(errors):+.1f}", f"{fmean(map(abs, errors)):.1f}"]
