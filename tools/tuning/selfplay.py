"""Games between level 3 players. Each is played once, and kept as a line of JSON."""

import json
import os
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import parlour
from parlour.game import State
from tools import ROOT

_FOLDER = Path(os.environ.get("SELFPLAY", ROOT / "build/selfplay"))
_FIRST_SEED = 2_000_000
_LEVEL = 3


class Table(NamedTuple):
    """A game with its options, and how many times it is played."""

    name: str
    game: str
    options: dict[str, Any]
    games: int

    def played(self) -> Iterator[list[State]]:
        """Yield the states of each game, first to last."""
        for actions in self.records():
            start = parlour.new_game(self.game, **self.options)
            yield [*accumulate(actions, State.play, initial=start)]

    def records(self) -> list[list[str]]:
        """List each game's actions, playing those that are not on disk yet."""
        file = _FOLDER / f"{self.name}.jsonl"
        _FOLDER.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8") as out:
            for number in range(len(file.read_text("utf-8").splitlines()), self.games):
                print(json.dumps(self._play(_FIRST_SEED + number)), file=out, flush=True)
        lines = file.read_text("utf-8").splitlines()[: self.games]
        return [json.loads(line)["actions"] for line in lines]

    def _play(self, seed: int) -> dict[str, object]:
        state, actions = parlour.new_game(self.game, **self.options), []
        bot, rng = parlour.bot(self.game, level=_LEVEL, seed=seed), Random(f"{self.name} {seed}")
        while state.to_move is not None:
            actions.append(state.sample(rng) if state.awaited_chance else bot.choose(state))
            state = state.play(actions[-1])
        return {"game": self.game, "options": self.options, "seed": seed, "actions": actions}
