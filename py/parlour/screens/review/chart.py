"""The chart of the main line, which is also its slider."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, groupby

from parlour.computer.coach import Coach
from parlour.core.i18n import _, ngettext
from parlour.game import State
from parlour.match.study import Move, Study
from parlour.ui.canvas import polyline
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.players import token

_MOST_POINTS = 80


def percent(share: float) -> str:
    # A sign that is set apart must not wrap to the next line.
    return _("{number}%", number=round(100 * share)).replace(" ", "\xa0")


def turns_to_go(turns: float) -> str:
    return ngettext("{n} turn to go", "{n} turns to go", round(turns))


class Chart:
    """Has a stop at each turn's first decision, and at the end. With no coach it is only a slider.

    Each seat's chance of winning is a band. Alone or in a team, one band shows the turns to go.
    """

    def __init__(self, study: Study, coach: Coach | None) -> None:
        self.outline, self._seats = study.outline, study.seats
        *line, end = study.root, *study.root.onward()
        decisions = (it for it in line if not it.state.awaited_chance)
        turns = groupby(decisions, lambda it: (it.state.turn, it.state.seat))
        starts = [next(moves) for _turn, moves in turns]
        self.stops = [*starts, end]
        self._coach = coach if starts else None
        self._bands = self._draw_bands(self._coach) if self._coach else None

    def view(
        self, here: Move, label: str, pins: Iterable[tuple[int, int]], *, figures: bool
    ) -> Node:
        """Lay a real slider over the chart, so that touch, keys and screen readers all work it.

        A pin is a number of actions and a seat. The chart's `figures` are rougher than the coach's
        and the best turns', and so aren't shown beside them.
        """
        place = self._place(here.depth)
        state = self.stops[place].state
        reading = self._reading(self._coach, state, figures=figures) if self._coach else None
        slider = h(
            "input",
            type="range",
            min=0,
            max=len(self.stops) - 1,
            value=place,
            aria_label=_("Move"),
            aria_valuetext=label,
            data_edit="seek",
        )
        marks = (
            h(f"circle.{self._seats[seat].colour}", cx=f"{self._x(self._place(at))}%", r=5)
            for at, seat in pins
        )
        drawn = h("svg.chart", self._bands, h("g.pins", marks), aria_hidden="true")
        return h("div.scrubber" + when(charted=self._bands), drawn, reading, slider)

    def _place(self, depth: int) -> int:
        return max(bisect_right(self.stops, depth, key=lambda it: it.depth) - 1, 0)

    def _x(self, place: int) -> float:
        return round(100 * place / max(len(self.stops) - 1, 1), 1)

    def _draw_bands(self, coach: Coach) -> Node:
        last = len(self.stops) - 1
        places = [*range(0, last, last // _MOST_POINTS + 1), last]
        states = [self.stops[it].state for it in places]
        rows = [[*accumulate(it)] for it in map(coach.win_chances, states) if it]
        if not rows:
            turns = [coach.turns_to_go(it) for it in states]
            rows = [[it / max(*turns, 1)] for it in turns]
        bands = []
        for seat, tops in zip(self._seats, zip(*rows, strict=True), strict=False):
            edge = zip(map(self._x, places), (round(100 - 100 * it, 1) for it in tops), strict=True)
            bands.append(polyline([(0, 100), *edge, (100, 100)], f"band.{seat.colour}"))
        half = polyline([(0, 50), (100, 50)], "half") if len(bands) > 1 else None
        return h("svg", bands[::-1], half, viewBox="0 0 100 100", preserveAspectRatio="none")

    def _reading(self, coach: Coach, state: State, *, figures: bool) -> Child:
        if not (chances := coach.win_chances(state)):
            return h("p.reading", turns_to_go(coach.turns_to_go(state))) if figures else None
        shares = (
            h("span", token(seat.colour), percent(chance))
            for seat, chance in zip(self._seats, chances, strict=True)
        )
        return h("p.reading", h("small", _("Chance of winning")), shares if figures else None)
