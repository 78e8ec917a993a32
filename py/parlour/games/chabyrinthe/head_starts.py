"""Chabyrinthe's head starts: more actions, and more points for each cat.

The steps were chosen by simulation; docs/contributing/strength.md has the table.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from parlour.core.i18n import ngettext
from parlour.games.chabyrinthe.options import ACTIONS_PER_TURN
from parlour.games.chabyrinthe.rules import State
from parlour.games.head_starts import STEPS, HeadStarts

_Gift = tuple[int, int]
"""A seat's actions and bonus."""
_NONE = (ACTIONS_PER_TURN, 0)
_GIFTS = {
    3: (_NONE, (3, 1), (4, 2), (4, 4)),
    4: (_NONE, (3, 1), (4, 3), (4, 4)),
    5: (_NONE, (4, 2), (4, 4), (4, 5)),
}
"""Each size's steps. On a bigger board a child finds fewer cats, so each must count for more."""
_CLASSIC = 4
_HUGE = len(STEPS) - 1
_HELD_BACK = (1, 0)
"""What a seat with no head start has, when another has a huge one."""
_AS_BONUS = {1: -4, 2: 0, 3: 1, 4: 2}
"""About what bonus so many actions are worth to a child."""


def _gifts(size: int, steps: Sequence[int]) -> list[_Gift]:
    return [_HELD_BACK if _HUGE in steps and not step else _GIFTS[size][step] for step in steps]


def _options(chosen: Mapping[str, Any], steps: Sequence[int]) -> dict[str, Any]:
    if not any(steps):
        return _without(chosen)
    actions, bonus = zip(*_gifts(chosen.get("size", _CLASSIC), steps), strict=True)
    return {**chosen, "turn_actions": [*actions], "bonus": [*bonus]}


def _without(chosen: Mapping[str, Any]) -> dict[str, Any]:
    return {name: it for name, it in chosen.items() if name not in ("turn_actions", "bonus")}


def _steps(state: State) -> tuple[int, ...]:
    options = state.options
    gifts = [(options.actions_of(seat), options.bonus_of(seat)) for seat in range(options.players)]
    # Earlier releases stored the classic board's steps for every size.
    for size in (options.size, _CLASSIC):
        steps = tuple(_GIFTS[size].index(gift) if gift in _GIFTS[size] else 0 for gift in gifts)
        if _gifts(size, steps) == gifts:
            return steps
    # Numbers from an address or a program: go by each seat's edge over the least favoured.
    least = min(map(_worth, gifts))
    return tuple(_nearest(options.size, _worth(gift) - least) for gift in gifts)


def _worth(gift: _Gift) -> int:
    actions, bonus = gift
    return _AS_BONUS[actions] + bonus


def _nearest(size: int, edge: int) -> int:
    def miss(step: int) -> int:
        favoured, other = map(_worth, _gifts(size, (step, 0)))
        return abs(favoured - other - edge)

    return min(range(1, len(STEPS)), key=miss) if edge else 0


def _words(state: State, seat: int) -> str:
    actions, bonus = state.options.actions_of(seat), state.options.bonus_of(seat)
    parts = []
    if actions != ACTIONS_PER_TURN:
        parts.append(ngettext("{n} action", "{n} actions", actions))
    if bonus:
        parts.append(ngettext("+{n} point a cat", "+{n} points a cat", bonus))
    return ", ".join(parts)


def _lopsided(state: State) -> bool:
    """The last has under half of the first's points; with more seats, a third or a quarter."""
    return not state.as_team and min(state.scores) * state.options.players < max(state.scores)


HEAD_STARTS = HeadStarts(_options, _without, _steps, _words, _lopsided)
