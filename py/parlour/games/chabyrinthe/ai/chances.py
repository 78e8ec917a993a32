"""Chabyrinthe's chances of winning, from the points won and those that the board promises."""

from parlour.computer.chances import Outlook, fitted, shares, with_lead
from parlour.games.chabyrinthe.ai.bot import turned_up
from parlour.games.chabyrinthe.ai.judge import features, weights
from parlour.games.chabyrinthe.ai.packed import CAT, Boards
from parlour.games.chabyrinthe.options import ACTIONS_PER_TURN
from parlour.games.chabyrinthe.rules import State

_PACE = {1: 0.3, 2: 1.0, 3: 1.8, 4: 2.6}
"""How fast so many actions a turn win cats."""
_KEPT = 0.75
"""How much of what a board promises to its mover shows in the results of level 3 players."""


def win_chances(state: State) -> tuple[float, ...] | None:
    """Give each seat's chance of winning; None alone or in a team."""
    if state.options.together:
        return None
    return shares(state) if state.winners else outlook(state).chances(*_weights(state))


def win_chance(state: State, value: float) -> float | None:
    """Give the mover's chance after a line of this value; None alone or in a team."""
    if state.options.together:
        return None
    seat, scores, (left, worth) = state.seat, state.scores, _cats_left(state)
    points = with_lead(scores, seat, value)
    won = (points[seat] - scores[seat]) / (worth + state.options.bonus_of(seat))
    after = _outlook(state, points, seat + 1, left - min(max(won, 0), left))
    return after.chances(*_weights(state))[seat]


def turns_to_go(state: State) -> float:
    """Estimate the turns that would bring the last cat home, if everyone helped."""
    if state.winners:
        return 0
    options = state.options
    pace = sum(_PACE[options.actions_of(seat)] for seat in range(options.players)) / options.players
    (scale,) = fitted(__name__, options.size, 1)
    return max(scale * solo_estimate(state) / pace, 1)


def solo_estimate(state: State) -> float:
    """Estimate the turns to go as the bots do, which learned on the classic board."""
    return _estimate(turned_up(state), "solo") if state.board else len(state.options.cats) / 2


def outlook(state: State) -> Outlook:
    """Count in cats."""
    _count, worth = _cats_left(state)
    now = turned_up(state)
    points = [*map(float, now.scores)]
    left = len(now.hidden_cats) + len(now.strays)
    if now.strays:
        share = _KEPT * min(now.actions_left / ACTIONS_PER_TURN, 1)
        promise = share * min(_estimate(now, "duel"), left)
        points[now.seat] += promise * (worth + now.options.bonus_of(now.seat))
    return _outlook(state, points, now.seat, left)


def _outlook(state: State, points: list[float], first: int, left: float) -> Outlook:
    """Share out the cats that are left, by each seat's pace."""
    options, scores, (count, worth) = state.options, state.scores, _cats_left(state)
    seats = range(options.players)
    paces = [_PACE[options.actions_of(seat)] for seat in seats]
    worths = [worth + options.bonus_of(seat) for seat in seats]
    ends = [points[seat] + left * worths[seat] * paces[seat] / sum(paces) for seat in seats]
    running = [round(scores[seat] + count * worths[seat]) >= max(scores) for seat in seats]
    return Outlook([end * len(seats) / sum(worths) for end in ends], first, left, running)


def _cats_left(state: State) -> tuple[int, float]:
    """Count the cats still to win, and give their average value."""
    cats = [*state.hidden_cats, *(stray.cat for stray in state.strays)]
    return len(cats), sum(state.options.cats[cat] for cat in cats) / len(cats)


def _estimate(state: State, kind: str) -> float:
    found = features(Boards.of(state))
    return sum(weights(kind).get(name, 0) * times * lanes for name, times, lanes in found) / CAT


def _weights(state: State) -> list[float]:
    return fitted(__name__, state.options.size, state.options.players)
