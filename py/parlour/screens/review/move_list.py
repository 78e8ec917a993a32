"""A match's turns as a list to choose from, with every miss marked."""

from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.game import CHANCE
from parlour.match import Match
from parlour.screens.review.judging import Judging, Turn
from parlour.screens.screen import table_of
from parlour.ui.markup import Node, h, when
from parlour.ui.players import token
from parlour.ui.table import Scene
from parlour.ui.widgets import unseen


class MoveList:
    """Keeps its rows, so that a step or a verdict redraws only those that it changes."""

    def __init__(self, match: Match, turns: Sequence[Turn], judging: Judging | None) -> None:
        self._match, self._turns, self._judging = match, turns, judging
        self._rows: dict[tuple[int, bool, bool], Node] = {}

    def view(self, current: int | None) -> Node:
        """Draw the list, with one turn chosen, by its place."""
        misses, rows = self._judging.misses if self._judging else {}, []
        for place in range(len(self._turns)):
            if (kind := (place, place in misses, place == current)) not in self._rows:
                self._rows[kind] = self._row(*kind)
            rows.append(self._rows[kind])
        return h("ol.turn-list", rows, aria_label=_("Moves"), data_follow=str(current))

    def _row(self, place: int, missed: bool, current: bool) -> Node:
        match, turn, judging = self._match, self._turns[place], self._judging
        describe, scene = table_of(match.start.game).describe, Scene(match.seats)
        words = " ".join(describe(step, scene) for step in turn.steps if step.mover != CHANCE)
        mark = None
        if judging and missed:
            price = judging.price(judging.misses[place])
            mark = h("b.cost", unseen(_("Missed chance")), f" −{price}")
        row = h(
            "button" + when(missed=missed),
            h("small", str(turn.number)),
            token(match.seats[turn.seat].colour),
            h("span.said", words),
            mark,
            type="button",
            data_do=f"turn {place}",
            aria_current="step" if current else None,
        )
        return h("li", row, key=place)
