"""The feats of Chabyrinthe, and the cats that a player may adopt."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from parlour.games.chabyrinthe.events import CatWon
from parlour.games.chabyrinthe.rules import State
from parlour.match import Step
from parlour.ui.pictures import CAT_NAMES

_STROLL, _BASKET, _CROWD = 10, 5, 3


def cats_taken(steps: Sequence[Step], seat: int) -> Iterator[str]:
    """Name the cats that a seat won. In a big pile, a twin stands for the cat it looks like."""
    return (CAT_NAMES[it.cat % len(CAT_NAMES)].lower() for it in _won(steps, seat))


def earned(steps: Sequence[Step], seat: int, winners: Container[int]) -> Iterator[str]:
    """Name a seat's feats. `winners` are the seats whose win counts."""
    for _number, group in groupby(steps, lambda step: step.before.turn):
        turn = [*group]
        end, cats = turn[-1].after, _won(turn, seat)
        assert isinstance(end, State)
        won = seat in end.winners and seat in winners
        feats = {
            "cat": bool(cats),
            "pair": len(cats) > 1,
            "stroll": any(len(it.path) >= _STROLL for it in cats),
            "basket": bool(cats) and len(end.won[seat]) >= _BASKET,
            "win": won,
            "crowd": won and end.options.players >= _CROWD,
        }
        yield from (name for name, done in feats.items() if done)


def _won(steps: Sequence[Step], seat: int) -> list[CatWon]:
    events = (event for step in steps for event in step.events)
    return [it for it in events if isinstance(it, CatWon) and it.seat == seat]
