"""The feats of Table Gype, and what earns each."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from parlour.games.gype.dice import EAR
from parlour.games.gype.events import Hopped, Leapt, PickedUp, Rolled
from parlour.games.gype.rules import State
from parlour.match import Step

_CHAIN, _LONG_CHAIN, _STRIDE, _CROWD = 4, 6, 6, 4


def earned(steps: Sequence[Step], seat: int, winners: Container[int]) -> Iterator[str]:
    """Name the feats of a seat's turns. `winners` are the seats whose win counts."""
    own = (step for step in steps if step.before.seat == seat)
    for _number, turn in groupby(own, lambda step: step.before.turn):
        feats = _feats([*turn], seat, winners)
        yield from (name for name, done in feats.items() if done)


def _feats(turn: Sequence[Step], seat: int, winners: Container[int]) -> dict[str, bool]:
    start, end = turn[0].before, turn[-1].after
    assert isinstance(start, State)
    assert isinstance(end, State)
    if start.hands:
        # Lining up shares its number with the first turn, and is no move.
        return _feats(turn[1:], seat, winners) if turn[1:] else {}
    events = [event for step in turn for event in step.events]
    kinds = {type(event) for event in events}
    # Hopping to and fro over one die makes no chain.
    hopped = {event.over for event in events if isinstance(event, Hopped)}
    rolls = [event for event in events if isinstance(event, Rolled)]
    won = end.winner == seat and seat in winners
    return {
        "hop": bool(hopped),
        "arrival": end.scores[seat] > start.scores[seat],
        "ear": any(it.die.seat != seat and it.die.face != EAR == it.face for it in rolls),
        "awake": PickedUp in kinds and any(it.die.face == EAR != it.face for it in rolls),
        "hat": Leapt in kinds and len(rolls) > 1,
        "stride": bool(hopped) and start.distance(seat) - end.distance(seat) >= _STRIDE,
        "chain": len(hopped) >= _CHAIN,
        "long-chain": len(hopped) >= _LONG_CHAIN,
        "win": won,
        "close": won and any(_has_one_to_go(end, it) for it in range(len(end.sides)) if it != seat),
        "crowd": won and end.options.players == _CROWD,
        "chaos": won and end.options.chaos,
    }


def _has_one_to_go(state: State, seat: int) -> bool:
    return 0 < state.scores[seat] == len(state.squares_of(seat)) - 1
