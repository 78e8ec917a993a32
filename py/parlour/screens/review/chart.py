"""The chart of who was ahead. It stretches to its box, and its words and marks keep their shape."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

from parlour.core.i18n import _
from parlour.screens.review.judging import Judging
from parlour.ui.canvas import polyline
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import names_of, token

_TOP, _BOTTOM = 8, 78
"""Where the scale ends, in hundredths of the height. The turns' numbers lie below."""
_MOST_TICKS = 5


def leads_of(judging: Judging) -> list[list[float]]:
    """Each seat's lead over the others' average: at the start, and after each turn judged."""
    rows = [judging.coach.progress(judging.turns[0].steps[0].before)]
    rows += (verdict.progress for verdict in judging.verdicts)
    if _counts_points(judging):
        return rows
    return [[it - (sum(row) - it) / (len(row) - 1) for it in row] for row in rows]


def title(judging: Judging) -> str:
    """Say what the chart shows."""
    return _("Points, turn by turn") if _counts_points(judging) else _("Who was ahead")


def view(judging: Judging, along: Callable[[int], float], labels: Mapping[int, str]) -> Node:
    """Draw a line for each seat as far as the verdicts go, with a dot for every miss.

    `along` says what share of the width so many actions take. `labels` name some turns' dots.
    """
    seats, turns, leads = judging.match.seats, judging.turns, leads_of(judging)
    high = round_up(max(abs(it) for row in leads for it in row))
    low = 0 if _counts_points(judging) else -high
    xs = [round(100 * along(it), 1) for it in (turns[0].first, *(turn.end for turn in turns))]

    def y(lead: float) -> float:
        return round(_TOP + (high - lead) / (high - low) * (_BOTTOM - _TOP), 1)

    rules = (polyline([(0, y(it)), (100, y(it))], "rule") for it in (low, (low + high) / 2, high))
    lines = (
        polyline(
            ((x, y(row[number])) for x, row in zip(xs, leads, strict=False)),
            f"lead.{seat.colour}.seat-{number}",
        )
        for number, seat in enumerate(seats)
    )
    pins = (
        h(
            f"svg.pin.{seats[miss.turn.seat].colour}",
            h("circle", r=9 if place in labels else 3.5),
            h("text", labels[place], y=4.5) if place in labels else None,
            x=f"{100 * along(miss.at):.1f}%",
            y=f"{y(leads[place][miss.turn.seat])}%",
            key=place,
        )
        for place, miss in sorted(judging.misses.items(), key=lambda it: it[0] in labels)
    )
    if _counts_points(judging):
        scale = {high: str(high), 0: "0"}
    else:
        most = judging.coach.about(judging.match.state, high)
        scale = {high: f"+{most}", 0: "0", low: f"−{most}"}
    return h(
        "svg.chart",
        h("svg", rules, lines, viewBox="0 0 100 100", preserveAspectRatio="none"),
        h("g.scale", (h("text", words, x=0, y=f"{y(it)}%") for it, words in scale.items())),
        h("g.ticks", _ticks(judging, xs)),
        h("g", pins),
        aria_hidden="true",
    )


def key(judging: Judging) -> Child:
    """Say in words what the lines show."""
    if _counts_points(judging):
        return None
    seats, leads = judging.match.seats, leads_of(judging)[1:]
    ahead = Counter(row.index(max(row)) for row in leads if row.count(max(row)) == 1)
    entries = (
        h(
            "li.who",
            token(seat.colour),
            _(
                "{player}: ahead {share}% of the time",
                player=name,
                share=round(100 * ahead[number] / len(leads)),
            ),
        )
        for number, (seat, name) in enumerate(zip(seats, names_of(seats), strict=True))
    )
    return h("ul.key", entries)


def round_up(amount: float) -> int:
    """Return the least round figure that holds an amount.

    >>> [round_up(it) for it in (0, 1.2, 5, 7, 26)]
    [1, 2, 5, 10, 30]
    """
    figures: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 3, 5))
    return next(it for it in figures if it >= amount)


def _ticks(judging: Judging, xs: Sequence[float]) -> Iterator[Node]:
    turns = judging.turns
    every = round_up((turns[-1].number - turns[0].number + 1) / _MOST_TICKS)
    starts = {turn.number: x for turn, x in reversed([*zip(turns, xs, strict=False)])}
    for number, x in starts.items():
        # The scale's own words are at the left.
        if not number % every and x > 100 / _MOST_TICKS / 2:
            yield h("text", str(number), x=f"{x}%", y="99%")


def _counts_points(judging: Judging) -> bool:
    """Alone or in a team, nobody has a lead."""
    return len(judging.match.seats) == 1 or judging.match.state.as_team
