"""Plays numbered games on every core, and keeps what came of them so that a run can resume."""

import ast
import json
from functools import partial
from hashlib import sha256
from multiprocessing import Pool
from pathlib import Path
from typing import Any

from tools import ROOT
from tools.strength.keeping_up import NEWCOMERS, Newcomer
from tools.strength.matches import HEAD_STARTS, SERIES, Series

_TRIALS: tuple[Series | Newcomer, ...] = (*SERIES, *HEAD_STARTS, *NEWCOMERS)
"""Players are closures, which can't be sent to a worker: it is told a place in this list."""


def results(trial: Series | Newcomer, count: int) -> list[Any]:
    """Return the first so many results, as JSON reads them, playing those that aren't kept."""
    path = _path(trial)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+", buffering=1) as file, Pool() as pool:
        file.seek(0)
        lines = [*file]
        for result in pool.imap(partial(_play, _TRIALS.index(trial)), range(len(lines), count)):
            lines.append(json.dumps(result))
            print(lines[-1], file=file)
    return [json.loads(line) for line in lines[:count]]


def _play(trial: int, number: int) -> object:
    return _TRIALS[trial].play(number)


def _path(trial: Series | Newcomer) -> Path:
    """Results are kept for as long as the players that made them stay the same."""
    package = ROOT / "py/parlour"
    sources = [
        *sorted(package.glob(f"games/{trial.game}/ai/*.*")),
        *package.glob(f"games/{trial.game}/head_starts.py"),
        package / "thinking/blend.py",
        package / "thinking/my_match.py",
        Path(__file__).with_name("yardsticks.py"),
    ]
    texts = (ast.dump(ast.parse(path.read_bytes())) for path in sources)
    name = sha256("".join([trial.title, *texts]).encode()).hexdigest()[:12]
    return ROOT / "build/strength" / f"{trial.game}-{name}.jsonl"
