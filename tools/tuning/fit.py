"""Least squares over rounds of self-play, and the file that the result goes in."""

import json
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

Weights: TypeAlias = Mapping[str, int]
Sample: TypeAlias = tuple[Mapping[str, float], float]
"""A position's features, and what they should add up to."""

_CHUNK = 4000


class Course(NamedTuple):
    """How one table of weights is learned."""

    file: Path
    play: Callable[[Weights, int], tuple[list[Sample], float]]
    """Play one game from a seed; return its samples, and how many turns it took."""
    rounds: Sequence[int]
    """The number of games in each."""
    ridge: float
    memory: float
    """How much of the earlier rounds' evidence each round keeps."""
    first: Weights
    """What the first round plays by."""


class Evidence:
    """The normal equations of every sample so far."""

    def __init__(self) -> None:
        self._columns: dict[str, int] = {}
        self._products = np.zeros((0, 0))
        self._targets = np.zeros(0)

    def fade(self, share: float) -> None:
        """Trust what was learned from weaker play less."""
        self._products *= share
        self._targets *= share

    def add(self, samples: Sequence[Sample]) -> None:
        """Take in more samples."""
        columns = self._columns
        for name in sorted({name for features, _target in samples for name in features}):
            columns.setdefault(name, len(columns))
        more = len(columns) - len(self._targets)
        self._products = np.pad(self._products, (0, more))
        self._targets = np.pad(self._targets, (0, more))
        for start in range(0, len(samples), _CHUNK):
            chunk = samples[start : start + _CHUNK]
            rows = np.zeros((len(chunk), len(columns)), dtype=np.float32)
            for row, (features, _target) in zip(rows, chunk, strict=True):
                row[[*map(columns.__getitem__, features)]] = [*features.values()]
            self._products += rows.T @ rows
            self._targets += np.array([target for _features, target in chunk]) @ rows

    def weights(self, ridge: float) -> Weights:
        """Solve, pulling rare features towards nothing."""
        solved = np.linalg.solve(self._products + ridge * np.eye(len(self._columns)), self._targets)
        rounded = {name: round(solved[column]) for name, column in self._columns.items()}
        return {name: weight for name, weight in sorted(rounded.items()) if weight}


def returns(errors: Iterable[float], decay: float) -> list[float]:
    """For each step, add to its error the fading errors of the steps that follow: TD(λ)."""
    sums = [0.0]
    for error in reversed([*errors]):
        sums.append(error + decay * sums[-1])
    return sums[:0:-1]


def save(file: Path, name: str, weights: Weights) -> None:
    """Replace one table in a file of weights."""
    tables = json.loads(file.read_text("utf-8")) | {name: weights}
    # Only the spaces between entries may become line breaks.
    text = json.dumps(tables, separators=(",\t", ":")).replace(" ", "_").replace("\t", " ")
    file.write_text(
        textwrap.fill(text, 100, break_on_hyphens=False).replace("_", " ") + "\n", "utf-8"
    )
