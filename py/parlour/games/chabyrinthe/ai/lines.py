"""Chabyrinthe's turns, best first, each valued as the mover's lead."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, reduce

from parlour.computer.lines import Line, line_of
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
        line = line_of(state, found.plan, lead + in_units(state, found.value))
        after = reduce(State.play, line.actions, state)
        end = rehearse(state, found.plan)[-1].after
        outcomes = {(it.board, it.strays, it.homes, it.hand, it.done) for it in (after, end)}
        if not outcomes & seen:
            seen |= outcomes
            yield line


def ranked(state: State) -> list[search.Line]:
    """Value every action, best first."""
    return best_first(search.Search(state, best_judge(state)))


@lru_cache(maxsize=16)
def after_draw(state: State, plan: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """If a plan ends with a draw, find the best way on with each card, the likeliest first."""
    if plan[-1] != "draw":
        return {}
    drawing = rehearse(state, plan)[-1].after
    pile = Counter(drawing.drawable).most_common()
    return {shape: ranked(drawing.play(f"card {shape}"))[0].plan for shape, _count in pile}


def best_first(found: search.Search) -> list[search.Line]:
    """Sort a search's lines. Of equals, the one that wins its cats at once is first."""
    return sorted(found.lines, key=lambda line: (-line.value, -line.gained))


def in_units(state: State, value: float) -> float:
    """Turn a search's value into points, or in a solo or team game into turns."""
    cats = state.options.cats
    return value / CAT * (1 if state.options.together else sum(cats) / len(cats))
