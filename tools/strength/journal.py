"""Keeps what came of numbered games, so that a run can resume."""

import ast
import json
from hashlib import sha256
from pathlib import Path
from typing import Any

from tools import ROOT
from tools.strength.habits import HABITS
from tools.strength.keeping_up import Newcomer
from tools.strength.matches import Series, Step


def results(trial: Series | Step | Newcomer, count: int) -> list[Any]:
    """Return the first so many results, as JSON reads them, playing those that aren't kept."""
    path = _path(trial)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+", buffering=1) as file:
        file.seek(0)
        lines = [*file]
        for result in trial.play(range(len(lines), count)):
            lines.append(json.dumps(result))
            print(lines[-1], file=file)
    return [json.loads(line) for line in lines[:count]]


def _path(trial: Series | Step | Newcomer) -> Path:
    """Results are kept for as long as the players that made them stay the same."""
    package = ROOT / "py/parlour"
    sources = [
        *sorted(package.glob(f"games/{trial.game}/ai/*.*")),
        *package.glob(f"games/{trial.game}/head_starts.py"),
        package / "computer/blend.py",
        package / "match/seat.py",
        *([package / "computer/ladder.py"] if isinstance(trial, Newcomer) else []),
        Path(__file__).with_name("yardsticks.py"),
        *(_habit_sources(trial.game) if trial in HABITS else []),
    ]
    texts = (ast.dump(ast.parse(path.read_bytes())) for path in sources)
    name = sha256("".join([trial.title, *texts]).encode()).hexdigest()[:12]
    return ROOT / "build/strength" / f"{trial.game}-{name}.jsonl"


def _habit_sources(game: str) -> list[Path]:
    return [ROOT / f"py/parlour/games/{game}/learn/habits.py", ROOT / "tools/strength/habits.py"]
