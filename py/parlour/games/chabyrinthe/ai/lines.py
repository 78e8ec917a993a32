"""Chabyrinthe's turns, best first, each valued as the mover's lead."""

from collections.abc import Iterator, Sequence

from parlour.computer.lines import Line, goes_on, line_of
from parlour.games.chabyrinthe.ai import search
from parlour.games.chabyrinthe.ai.judge import best_judge
from parlour.games.chabyrinthe.ai.packed import CAT
from parlour.games.chabyrinthe.rehearsal import rehearse
from parlour.games.chabyrinthe.rules import State


def lines(state: State) -> Iterator[Line]:
    """Yield the best turn that begins with each action, unless a better one ends alike."""
    others = [*state.scores]
    ours = others.pop(state.seat)
    lead = 0 if state.options.together else ours - sum(others) / len(others)
    seen: set[object] = set()
    for found in ranked(state):
        plan = found.plan
        # A turn of three or four actions is longer than a search sees.
        while goes_on(state, after := _until_chance(state, plan)):
            plan += ranked(after)[0].plan
        end = rehearse(state, plan)[-1].after
        outcomes = {(it.board, it.strays, it.homes, it.hand, it.done) for it in (after, end)}
        if not outcomes & seen:
            seen |= outcomes
            yield line_of(state, plan, lead + in_units(state, found.value))


def ranked(state: State) -> list[search.Line]:
    """Value every action, best first. Of equals, the one that wins its cats at once is first."""
    found = search.Search(state, best_judge(state)).lines
    return sorted(found, key=lambda line: (-line.value, -line.gained))


def in_units(state: State, value: float) -> float:
    """Turn a search's value into points, or in a solo or team game into turns."""
    cats = state.options.cats
    return value / CAT * (1 if state.options.together else sum(cats) / len(cats))


def _until_chance(state: State, plan: Sequence[str]) -> State:
    for action in line_of(state, plan, 0).actions:
        state = state.play(action)
    return state
