"""Table Gype's head starts: each step is one die fewer than the others have."""

from collections.abc import Mapping, Sequence
from typing import Any

from parlour.core.i18n import ngettext
from parlour.games.gype.dice import DICE_EACH
from parlour.games.gype.options import FEWEST_DICE, SHORT_GAME
from parlour.games.gype.rules import State
from parlour.games.head_starts import STEPS, HeadStarts

_HUGE = len(STEPS) - 1
_UNHELPED = {DICE_EACH: (8, 6, 8, 8), SHORT_GAME: (4, 4, 4, 5)}
"""In a whole game and a short one, the dice of a seat with no help, by the table's widest gap.

One die in eight is too little help and two are too much, so a small step is one in six: see
docs/contributing/strength.md. In a short game nobody can give up three dice, so the others take
a fifth.
"""
_FAR_BEHIND = 6
"""With this many rows left at the end, one step more would have made a closer game."""


def _options(chosen: Mapping[str, Any], steps: Sequence[int]) -> dict[str, Any]:
    even, least = _even_dice(chosen), min(steps)
    gap = max(steps) - least
    most = _UNHELPED[even][gap] if even in _UNHELPED else max(even, FEWEST_DICE + gap)
    return _with_dice(chosen, [most - (step - least) for step in steps])


def _without(chosen: Mapping[str, Any]) -> dict[str, Any]:
    return _with_dice(chosen, [_even_dice(chosen)] * len(chosen.get("dice", ())))


def _even_dice(chosen: Mapping[str, Any]) -> int:
    """Count the dice that every seat would have with no head start."""
    dice: Sequence[int] = chosen.get("dice") or [DICE_EACH]
    most, gap = max(dice), max(dice) - min(dice)
    ours = (even for even, by_gap in _UNHELPED.items() if gap <= _HUGE and by_gap[gap] == most)
    return next(ours, most)


def _with_dice(chosen: Mapping[str, Any], dice: list[int]) -> dict[str, Any]:
    others = {name: value for name, value in chosen.items() if name != "dice"}
    return others if {*dice} <= {DICE_EACH} else others | {"dice": dice}


def _steps(state: State) -> tuple[int, ...]:
    dice = state.options.dice
    return tuple(min(max(dice) - own, _HUGE) for own in dice)


def _words(state: State, seat: int) -> str:
    dice = state.options.dice
    fewer = max(dice) - dice[seat]
    return ngettext("{n} die fewer", "{n} dice fewer", fewer) if fewer else ""


def _lopsided(state: State) -> bool:
    left = [state.distance(seat) for seat in range(state.options.players)]
    return max(left) - min(left) >= _FAR_BEHIND


HEAD_STARTS = HeadStarts(_options, _without, _steps, _words, _lopsided)
