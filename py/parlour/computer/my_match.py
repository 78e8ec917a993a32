"""“My match”: how strong a computer must be to win about half its games against someone."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from math import exp, prod
from typing import TYPE_CHECKING, NamedTuple

from parlour.core.i18n import N_
from parlour.game import HIGHEST_LEVEL
from parlour.match.credit import Played, credit
from parlour.match.seat import PER_LEVEL, Seat

if TYPE_CHECKING:
    from parlour.computer.games import Game

NAME = N_("My match")
PROMISE = N_(
    "Picks its strength from your past games. It never changes it during a game,"
    " and never touches the luck."
)

_WEAKEST, _STRONGEST = 5, HIGHEST_LEVEL * PER_LEVEL
_PEOPLE = range(-PER_LEVEL, _STRONGEST + PER_LEVEL + 1, 5)
"""The strengths that a person may have, which go beyond the computer's at both ends."""
_USUAL, _SPREAD = 75, 180
"""The bell curve of strengths that is expected before any result."""
_EDGE = 35
"""Being stronger by this much wins about three games in four."""
_FADING = 0.93
"""What a result counts for, beside the one after it: people get better."""
_REMEMBERED = 40


class Meeting(NamedTuple):
    """How someone did against one computer."""

    strength: int
    score: float
    """1 for finishing ahead of it, a half for level with it, or 0."""


def seat_for(
    results: Iterable[Played], game: "Game", player_ids: Iterable[str], colour: str
) -> Seat:
    """Seat a computer for these people, midway between them. Results come oldest first.

    >>> from parlour.games.registry import GAMES
    >>> seat_for([], GAMES["gype"], ["lea"], "blue")
    Seat(name='', colour='blue', bot=1, picture='', player='', strength=110)
    """
    played = [it for it in results if it.state.game == game.name]
    each = [pick([*_meetings(played, game, player)]) for player in {*player_ids}] or [pick([])]
    strength = sum(each) // len(each)
    nearest = max(1, (strength + PER_LEVEL // 2) // PER_LEVEL)
    return Seat(colour=colour, bot=nearest, strength=strength)


def pick(meetings: Sequence[Meeting]) -> int:
    """Find the strength that someone is as likely to be above as below, given their meetings."""
    newest_first = meetings[::-1][:_REMEMBERED]
    beliefs = (
        exp(-(((strength - _USUAL) / _SPREAD) ** 2) / 2)
        * prod(_chance(it, strength) ** _FADING**age for age, it in enumerate(newest_first))
        for strength in _PEOPLE
    )
    totals = [*accumulate(beliefs)]
    middle = _PEOPLE[sum(total < totals[-1] / 2 for total in totals)]
    return min(max(middle, _WEAKEST), _STRONGEST)


def _chance(meeting: Meeting, strength: int) -> float:
    """How likely that result was, for a player of this strength."""
    odds = exp((strength - meeting.strength) / _EDGE)
    return float(odds**meeting.score / (1 + odds))


def _meetings(results: Iterable[Played], game: "Game", player: str) -> Iterator[Meeting]:
    for result in results:
        own = {n for n, seat in enumerate(result.seats) if not seat.bot and seat.player == player}
        if not own or not (counted := credit(result)).contest:
            continue
        ours = min(
            (counted.places[number] for number in counted.seats if number in own), default=None
        )
        for number in counted.seats:
            seat, theirs = result.seats[number], counted.places[number]
            # Someone who always takes a head start against “My match” must still be kept up with.
            if ours and seat.bot and (seat.strength or game.is_even(result.state)):
                yield Meeting(seat.force, 0.5 if ours == theirs else float(ours < theirs))
