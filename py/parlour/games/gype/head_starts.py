"""Table Gype's head starts: fewer dice than the others have."""

from collections.abc import Mapping, Sequence
from typing import Any

from parlour.core.i18n import _, ngettext
from parlour.games.gype.grid import CLASSIC, LITTLE
from parlour.games.gype.options import FEWEST_DICE
from parlour.games.gype.rules import State
from parlour.games.head_starts import STEPS, HeadStarts

_HUGE = len(STEPS) - 1
_UNHELPED = {8: (8, 6, 8, 8), 4: (4, 4, 4, 5)}
"""On the classic board with 8 or 4 dice each, those of a seat with no help, by the widest gap.

One die in eight is too little help and two are too much, so a small step is one in six: see
docs/contributing/strength.md. Of four dice nobody can give up three, so the others take a fifth.
"""
_LITTLE_DICE = {1: (4, 3), 2: (3, 2, 2), 3: (4, 3, 3, 2)}
"""The little board has no room for a fifth die. By the widest gap, the dice of each step."""


def _options(chosen: Mapping[str, Any], steps: Sequence[int]) -> dict[str, Any]:
    even, size, least = _even_dice(chosen), _size(chosen), min(steps)
    gap = max(steps) - least
    if size == LITTLE and gap:
        return _with_dice(chosen, [_LITTLE_DICE[gap][step - least] for step in steps])
    tuned = size == CLASSIC and even in _UNHELPED
    most = _UNHELPED[even][gap] if tuned else max(even, FEWEST_DICE + gap)
    return _with_dice(chosen, [most - (step - least) for step in steps])


def _without(chosen: Mapping[str, Any]) -> dict[str, Any]:
    return _with_dice(chosen, [_even_dice(chosen)] * len(chosen.get("dice", ())))


def _size(chosen: Mapping[str, Any]) -> int:
    size: int = chosen.get("size", CLASSIC)
    return size


def _even_dice(chosen: Mapping[str, Any]) -> int:
    """Count the dice that every seat would have with no head start."""
    size = _size(chosen)
    dice: Sequence[int] = chosen.get("dice") or [size]
    most, gap = max(dice), max(dice) - min(dice)
    if size != CLASSIC:
        return size if gap else most
    ours = (even for even, by_gap in _UNHELPED.items() if gap <= _HUGE and by_gap[gap] == most)
    return next(ours, most)


def _with_dice(chosen: Mapping[str, Any], dice: list[int]) -> dict[str, Any]:
    others = {name: value for name, value in chosen.items() if name != "dice"}
    return others if {*dice} <= {_size(chosen)} else others | {"dice": dice}


def _steps(state: State) -> tuple[int, ...]:
    dice, most = state.options.dice, max(state.options.dice)
    if state.size == LITTLE:
        steps = {(row[0], row[-1]): gap for gap, row in _LITTLE_DICE.items()}
        return tuple(steps.get((most, own), 0) for own in dice)
    return tuple(min(most - own, _HUGE) for own in dice)


def _words(state: State, seat: int) -> str:
    own, most = state.options.dice[seat], max(state.options.dice)
    if state.size == LITTLE and own < most < LITTLE:
        # “1 die fewer” would read the same as the small step.
        return _("2 dice against 3")
    return ngettext("{n} die fewer", "{n} dice fewer", most - own) if own < most else ""


def _lopsided(state: State) -> bool:
    """With two thirds of a die's way left at the end, a step more would have made a closer game."""
    left = [state.distance(seat) for seat in range(state.options.players)]
    return max(left) - min(left) >= 2 * state.sides[0].goal // 3


HEAD_STARTS = HeadStarts(_options, _without, _steps, _words, _lopsided)
