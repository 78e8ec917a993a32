"""Fits the chances of winning to half of the games between level 3 players."""

import json
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, TypeAlias

import numpy as np

from parlour.computer.chances import Outlook, shares
from parlour.game import State
from parlour.games.chabyrinthe.ai import chances as chabyrinthe
from parlour.games.gype.ai import chances as gype
from tools import ROOT
from tools.tuning.selfplay import Table

_Sample: TypeAlias = tuple[Outlook, tuple[float, ...]]
"""How a game looked, and each seat's share of the win."""

_MODELS: dict[str, Any] = {"chabyrinthe": chabyrinthe, "gype": gype}
_COUNTS = {
    "chabyrinthe": {
        3: ((240, 240), (200, 100), (200, 100)),
        4: ((600, 400), (200, 100), (200, 100)),
        5: ((100, 50), (80, 40), (80, 40)),
    },
    "gype": {
        4: ((400, 400), (240, 120), (200, 100)),
        6: ((200, 100), (100, 25), (80, 20)),
        8: ((300, 100), (60, 15), (50, 10)),
    },
}
"""For each size, and for 2, 3 and 4 players: how many games, and how many forks."""
_SOLO_GAMES = 20
_SAMPLES = 20
_WORTH = 3
"""The samples of one game are much alike, and together count as so many independent ones."""
_GUESS = np.array([3, 2, 0.7])
_GAME_LEEWAY, _BOARD_LEEWAY = np.array([3, 3, 1]), np.array([0.2, 0.5, 0.1])
"""By what share a whole game's weights may differ from the guess, and a board's from its game's."""
_STEPS, _NUDGE = 5, 1e-4


def _table(game: str, size: int, players: int, games: int, forks: int = 0) -> Table:
    options = {"size": size, "players": players}
    return Table(f"{game}-size{size}-players{players}", game, options, games, forks)


BOARDS = [
    _table(game, size, players, *counts)
    for game, sizes in _COUNTS.items()
    for size, row in sizes.items()
    for players, counts in enumerate(row, 2)
]
SOLOS = [_table("chabyrinthe", size, 1, _SOLO_GAMES) for size in _COUNTS["chabyrinthe"]]


def sampled(states: Sequence[State], rng: Random) -> list[State]:
    """Pick some of a game's states before its end: mid-turn and at chance steps too."""
    return rng.sample(states[:-1], min(_SAMPLES, len(states) - 1))


def fit() -> None:
    """Fit each game as a whole, then each of its boards, which has too few games to go alone."""
    for game in _MODELS:
        samples = {it.name: [*_samples(it)] for it in BOARDS if it.game == game}
        whole = _likeliest([it for own in samples.values() for it in own], _GUESS, _GAME_LEEWAY)
        weights = {name: _likeliest(own, whole, _BOARD_LEEWAY) for name, own in samples.items()}
        weights |= {it.name: [_solo_scale(it)] for it in SOLOS if it.game == game}
        rows = (
            f'"{name.removeprefix(f"{game}-")}": {json.dumps([round(float(it), 2) for it in row])}'
            for name, row in sorted(weights.items())
        )
        file = ROOT / "py/parlour/games" / game / "ai/chances.json"
        file.write_text("{" + ",\n".join(rows) + "}\n", "utf-8")


def _samples(table: Table) -> Iterator[_Sample]:
    rng = Random(table.name)
    for states in table.fitting():
        won = shares(states[-1])
        yield from ((_MODELS[table.game].outlook(it), won) for it in sampled(states, rng))


def _likeliest(samples: Sequence[_Sample], prior: Any, leeway: Any) -> Any:
    """Find the weights that best explain who won, near a prior, by Fisher scoring."""

    def chances(weights: Any) -> Any:
        row = weights.tolist()
        return np.array([it for outlook, _won in samples for it in outlook.chances(*row)])

    won, weights = np.array([it for _outlook, row in samples for it in row]), prior
    pull = _SAMPLES / _WORTH / (leeway * prior) ** 2
    for _step in range(_STEPS):
        given = chances(weights)
        slopes = np.array([chances(weights + it) - given for it in np.eye(3) * _NUDGE]) / _NUDGE
        scaled = slopes / (given + 1e-9)
        gradient = scaled @ (won - given) - pull * (weights - prior)
        weights = weights + np.linalg.solve(scaled @ slopes.T + np.diag(pull), gradient)
    return weights


def _solo_scale(table: Table) -> float:
    """Compare the turns that games still took, counting the current one, with the estimates."""
    pairs = [
        (states[-1].turn - it.turn + 1, _MODELS[table.game].solo_estimate(it))
        for states in table.fitting()
        for it in states[:-1]
    ]
    taken, expected = map(sum, zip(*pairs, strict=True))
    return float(taken / expected)
