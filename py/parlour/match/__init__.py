"""One playing of a game: a `Match` is a `History`, a `Seating` and a `Label`."""

from parlour.core.dates import now
from parlour.match.checks import LONGEST_NAME
from parlour.match.credit import places
from parlour.match.history import History, Step, replay
from parlour.match.label import Label, random_id
from parlour.match.match import Match
from parlour.match.score import FIRST_TO, Score
from parlour.match.seat import COLOURS, Seat
from parlour.match.seating import Seating, usual_seats

__all__ = [
    "COLOURS",
    "FIRST_TO",
    "LONGEST_NAME",
    "History",
    "Label",
    "Match",
    "Score",
    "Seat",
    "Seating",
    "Step",
    "now",
    "places",
    "random_id",
    "replay",
    "usual_seats",
]
