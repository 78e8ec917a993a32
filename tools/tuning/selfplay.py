"""Games between level 3 players. Each is played once, and kept as a line of JSON."""

import json
import os
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import parlour
from parlour.computer.lines import Line, goes_on
from parlour.game import State
from tools import ROOT

_FOLDER = Path(os.environ.get("SELFPLAY", ROOT / "build/selfplay"))
_FIRST_SEED = 2_000_000
_LEVEL = 3


class Fork(NamedTuple):
    """A game's position, the best line there, and how the game ended once that was played."""

    game: int
    state: State
    line: Line
    winners: list[int]


class Table(NamedTuple):
    """A game with its options. Its even games are for fitting, and its odd ones for checking."""

    name: str
    game: str
    options: dict[str, Any]
    games: int
    forks: int = 0

    def fitting(self) -> Iterator[list[State]]:
        """Yield the states of each even game, first to last."""
        return map(self._states, self._records()[::2])

    def checking(self) -> Iterator[list[State]]:
        """Yield the states of each odd game."""
        return map(self._states, self._records()[1::2])

    def forked(self) -> Iterator[Fork]:
        """Leave the odd games at random decisions. Level 3 wouldn't always play the best line."""
        records = self._records()[1::2]

        def fork(number: int) -> dict[str, object]:
            rng, game = Random(f"{self.name} fork {number}"), number % len(records)
            state = rng.choice([it for it in self._states(records[game]) if _decides(it)])
            (line,) = parlour.analyse(state, lines=1)
            _actions, end = _play(state, rng, number, line.plan)
            return {"game": game, "position": state.position(), "line": line, "won": end.winners}

        for it in _kept(_FOLDER / "forks" / f"{self.name}.jsonl", self.forks, fork):
            state = parlour.from_position(it["position"])
            yield Fork(it["game"], state, Line(*it["line"][:3]), it["won"])

    def _states(self, record: dict[str, Any]) -> list[State]:
        start = parlour.new_game(self.game, **self.options)
        return [*accumulate(record["actions"], State.play, initial=start)]

    def _records(self) -> list[dict[str, Any]]:
        def record(number: int) -> dict[str, object]:
            seed, start = _FIRST_SEED + number, parlour.new_game(self.game, **self.options)
            actions, _end = _play(start, Random(f"{self.name} {seed}"), seed)
            return {"game": self.game, "options": self.options, "seed": seed, "actions": actions}

        return _kept(_FOLDER / f"{self.name}.jsonl", self.games, record)


def _decides(state: State) -> bool:
    return isinstance(state.to_move, int) and not state.lining_up


def _play(
    start: State, rng: Random, seed: int, plan: tuple[str, ...] = ()
) -> tuple[list[str], State]:
    """Play to the end, beginning with a plan for as far as chance allows it."""
    state, bot, actions = start, parlour.bot(start.game, level=_LEVEL, seed=seed), []
    while state.to_move is not None:
        if state.awaited_chance:
            action = state.sample(rng)
        elif plan and goes_on(start, state) and plan[0] in state.actions():
            action, plan = plan[0], plan[1:]
        else:
            action, plan = bot.choose(state), ()
        actions.append(action)
        state = state.play(action)
    return actions, state


def _kept(file: Path, count: int, make: Callable[[int], object]) -> list[dict[str, Any]]:
    """Read so many records, making those that are not on disk yet."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a", encoding="utf-8") as out:
        for number in range(len(file.read_text("utf-8").splitlines()), count):
            print(json.dumps(make(number)), file=out, flush=True)
    return [*map(json.loads, file.read_text("utf-8").splitlines()[:count])]
