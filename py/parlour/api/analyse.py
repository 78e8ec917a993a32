"""`parlour.analyse`: the best turns in any position."""

from itertools import islice

from parlour.computer.coach import lines_of
from parlour.computer.lines import Line
from parlour.core.options import whole
from parlour.game import State
from parlour.games import registry

MOST_LINES = 1000


def analyse(state: State, lines: int = 3) -> list[Line]:
    """List a player's best plans, best first: none at a chance step or at the end.

    No two come to the same thing, so there may be fewer than `lines`. The same state always gives
    the same answer. Raises `BadOption`, a `ValueError`, unless `lines` is from 1 to 1,000.

    >>> analyse(registry.from_position("gype south=Hc7 north=Ed5"), lines=1)[0].actions[0][:3]
    'c7-'
    """
    count = whole("lines", lines, 1, MOST_LINES)
    if not isinstance(state, State):
        raise TypeError(f"analyse takes a state, not {type(state).__name__}")
    coach = registry.find(state.game).coach_if_any()
    return [*islice(filter(None, lines_of(coach, state)), count)]
