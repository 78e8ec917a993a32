"""Why a Chabyrinthe turn falls short in a lesson in strategy."""

from collections.abc import Sequence
from functools import partial

from parlour.games.chabyrinthe.learn.lessons import mark
from parlour.learn.strategy import Fault, Strategy, read_drills
from parlour.match import Step


def fault(_key: str, tried: Sequence[Step], answer: Sequence[Step]) -> Fault | None:
    """Any turn is right that brings as many cats home."""
    marked = mark(tried, answer)
    return None if marked.right else Fault(marked.wrong)


STRATEGY = Strategy(partial(read_drills, __name__), fault)
