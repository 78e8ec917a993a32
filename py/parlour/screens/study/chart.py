"""The coach's chart of who was ahead."""

from collections import Counter
from collections.abc import Mapping, Sequence

from parlour.core.i18n import _
from parlour.match import Seat
from parlour.ui.canvas import Point, at, polyline
from parlour.ui.markup import Node, h
from parlour.ui.players import names_of, token
from parlour.ui.widgets import art

_WIDTH, _HEIGHT, _MARGIN = 400, 190, 18


def view(
    seats: Sequence[Seat], progress: Sequence[Sequence[float]], marks: Mapping[int, str]
) -> Node:
    """Draw a line for each seat, through its lead after each turn. `marks` label some turns."""
    alone = len(seats) == 1
    leads = [[it - (0 if alone else sum(row) / len(row)) for it in row] for row in progress]
    low, high = min(map(min, leads)), max(map(max, leads))

    def point(turn: int, lead: float) -> Point:
        x = _MARGIN + turn / (len(leads) - 1) * (_WIDTH - 2 * _MARGIN)
        y = _MARGIN + (high - lead) / (high - low or 1) * (_HEIGHT - 3 * _MARGIN)
        return round(x, 1), round(y, 1)

    lines = (
        h(
            f"g.{seat.colour}",
            polyline(
                (point(turn, row[number]) for turn, row in enumerate(leads)), f"lead.seat-{number}"
            ),
            at(
                point(len(leads) - 1, leads[-1][number]),
                h("g", art(f"die-{seat.colour}"), transform="scale(.2)"),
            ),
        )
        for number, seat in enumerate(seats)
    )
    pins, free = [], 0.0
    for turn, label in sorted(marks.items()):
        # Neighbouring labels step aside for each other.
        x = point(turn, 0)[0]
        free = max(x, free + _MARGIN + 1)
        rule = polyline([(x, _MARGIN / 2), (x, _HEIGHT - 30), (free, _HEIGHT - 11)], "rule")
        pin = at((free, _HEIGHT - 11), h("circle", r=9), h("text", label, y=4.5), selector="g.pin")
        pins += [rule, pin]
    level = polyline([point(0, 0), point(len(leads) - 1, 0)], "rule")
    drawn = h(
        "svg.chart", level, pins, lines, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true"
    )
    title = _("Points, turn by turn") if alone else _("Who was ahead")
    return h(
        "section.card.figures-card", h("h2", title), drawn, None if alone else _key(seats, leads)
    )


def _key(seats: Sequence[Seat], leads: Sequence[Sequence[float]]) -> Node:
    """Say in words what the lines show."""
    ahead = Counter(row.index(max(row)) for row in leads[1:] if row.count(max(row)) == 1)
    entries = (
        h(
            "li.who",
            token(seat.colour),
            _(
                "{player}: ahead {share}% of the time",
                player=name,
                share=round(100 * ahead[number] / (len(leads) - 1)),
            ),
        )
        for number, (seat, name) in enumerate(zip(seats, names_of(seats), strict=True))
    )
    return h("ul.key", entries)
