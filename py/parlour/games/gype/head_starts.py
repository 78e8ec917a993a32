"""Table Gype's head starts: each step is one die fewer to take across."""

from collections.abc import Mapping, Sequence
from typing import Any

from parlour.core.i18n import ngettext
from parlour.games.gype.dice import DICE_EACH
from parlour.games.gype.grid import GOAL
from parlour.games.gype.options import FEWEST_DICE, SHORT_GAME
from parlour.games.gype.rules import State
from parlour.games.head_starts import STEPS, HeadStarts

_HUGE = len(STEPS) - 1
_FAR_BEHIND = 1 / 6
"""The share of its whole way that a seat has left when it has lost by a lot."""


def _options(chosen: Mapping[str, Any], steps: Sequence[int]) -> dict[str, Any]:
    """Take dice from the seats that are helped, or add to the others' once no more can go."""
    least = min(steps)
    most = max(_even_dice(chosen), FEWEST_DICE + max(steps) - least)
    return _with_dice(chosen, [most - (step - least) for step in steps])


def _without(chosen: Mapping[str, Any]) -> dict[str, Any]:
    return _with_dice(chosen, [_even_dice(chosen)] * len(chosen.get("dice", ())))


def _even_dice(chosen: Mapping[str, Any]) -> int:
    """Count the dice that every seat would have with no head start."""
    dice: Sequence[int] = chosen.get("dice") or [DICE_EACH]
    added_to = (min(dice), max(dice)) == (FEWEST_DICE, FEWEST_DICE + _HUGE)
    return SHORT_GAME if added_to else max(dice)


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
    left = [state.distance(seat) / (dice * GOAL) for seat, dice in enumerate(state.options.dice)]
    return max(left) - min(left) >= _FAR_BEHIND


HEAD_STARTS = HeadStarts(_options, _without, _steps, _words, _lopsided)
