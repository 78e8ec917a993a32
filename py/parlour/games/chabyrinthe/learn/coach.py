"""How the coach weighs Chabyrinthe: in points, or in a solo or team game in turns."""

from collections import Counter
from collections.abc import Sequence

from parlour.core.i18n import ngettext
from parlour.games.chabyrinthe.ai.chances import turns_to_go as turns_to_go  # noqa: PLC0414
from parlour.games.chabyrinthe.ai.chances import win_chance as win_chance  # noqa: PLC0414
from parlour.games.chabyrinthe.ai.chances import win_chances as win_chances  # noqa: PLC0414
from parlour.games.chabyrinthe.ai.judge import Judge, best_judge
from parlour.games.chabyrinthe.ai.lines import after_draw, best_first, in_units
from parlour.games.chabyrinthe.ai.lines import lines as lines  # noqa: PLC0414
from parlour.games.chabyrinthe.ai.packed import CAT
from parlour.games.chabyrinthe.ai.search import HORIZON, Search
from parlour.games.chabyrinthe.learn.reasons import advice as advice  # noqa: PLC0414
from parlour.games.chabyrinthe.learn.reasons import clue as clue  # noqa: PLC0414
from parlour.games.chabyrinthe.learn.reasons import explain as explain  # noqa: PLC0414
from parlour.games.chabyrinthe.learn.reasons import why as why  # noqa: PLC0414
from parlour.games.chabyrinthe.rules import State
from parlour.ui.table import Sketch


def cost(state: State, action: str) -> tuple[float, tuple[str, ...]]:
    """Return what an action gave away, with the odds of the draw, and the best plan."""
    search = Search(state, best_judge(state))
    best = best_first(search)[0]
    return in_units(state, max(best.value - search.value_of(action), 0)), best.plan


def sketch(state: State, plan: Sequence[str]) -> Sketch:
    """Where a plan ends with a draw, add the best push for each card."""
    rests = after_draw(state, tuple(plan)).values()
    return Sketch(tuple(plan), likely=tuple(rest[0] for rest in rests))


def rough_cost(state: State, action: str) -> float:
    """Count only the cats that two actions win, and not what they leave."""
    search = Search(state, Judge({}), HORIZON)
    return in_units(state, search.value - search.value_of(action))


def luck(state: State, action: str) -> tuple[int, float]:
    """Return whom chance favoured, and by how much: the card drawn, against an average one."""
    if state.awaited_chance != "card":
        return state.seat, 0
    odds = Counter(f"card {shape}" for shape in state.drawable)
    values = {card: Search(state.play(card), best_judge(state)).value for card in odds}
    expected = sum(values[card] * count for card, count in odds.items()) / odds.total()
    return state.seat, in_units(state, values[action] - expected)


def feat(start: State, end: State) -> int:
    return sum(end.scores) - sum(start.scores)


def worth_a_word(state: State) -> float:
    return in_units(state, CAT // 3)


def feat_in_words(points: int) -> str:
    return ngettext("{n} point won", "{n} points won", points)
