"""The way up that a board lies, and its players' colours, as they pass from screen to screen."""

from collections.abc import Mapping, Sequence

from parlour.core import options
from parlour.match import COLOURS, Match, Seat, usual_seats
from parlour.match.seating import Seating
from parlour.match.study import Study
from parlour.screens.play.table_layout import TableLayout
from parlour.screens.screen import Context, table_of

_SIDES = 4


def as_played(context: Context, match: Match) -> int:
    """Give the quarter turns that lay a study's board like a match's. A study has nobody away."""
    game, seating = match.start.game, match.seating
    played = TableLayout(context.settings).turned(match)
    played -= _lone_edge(game, match.seats, seating.people_here)
    return (played + _lone_edge(game, match.seats, seating.people)) % _SIDES


def query(study: Study) -> str:
    """Write what a position's address needs, in order to look like the study."""
    seats, colours = study.seats, [seat.colour for seat in study.seats]
    turned = (study.turned - _lone_edge(study.start.game, seats, Seating(seats).people)) % _SIDES
    usual = colours == [seat.colour for seat in usual_seats(len(seats))]
    return (f"&turned={turned}" if turned else "") + (
        "" if usual else f"&colours={'-'.join(colours)}"
    )


def apply(study: Study, asked: Mapping[str, str]) -> Study:
    """Follow an address's `turned` and `colours`. Raises `BadOption`."""
    if "turned" in asked:
        study.turned = options.whole("turned", options.number(asked["turned"]), 0, _SIDES - 1)
    colours = asked.get("colours", "").split("-")
    if len({*colours} & {*COLOURS}) == len(colours) == len(study.seats):
        study.seats = tuple(Seat(colour=it) for it in colours)
    return study


def _lone_edge(game: str, seats: Sequence[Seat], people: Sequence[int]) -> int:
    """A table turns itself so that a lone person's edge is at the bottom."""
    edges = table_of(game).starting_edges(len(seats))
    return edges[people[0]] if edges and len(people) == 1 else 0
