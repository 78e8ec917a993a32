"""The ladder of opponents: which rung suits someone, and which they have beaten."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import exp, prod
from typing import TYPE_CHECKING, NamedTuple

from parlour.game import HIGHEST_LEVEL
from parlour.match.credit import GameResult
from parlour.match.seat import PER_LEVEL, RUNGS, nearest_rung

if TYPE_CHECKING:
    from parlour.computer.games import Game

_PEOPLE = range(0, (HIGHEST_LEVEL + 1) * PER_LEVEL + 1, 5)
"""The strengths that a person may have, which go beyond the computer's at both ends."""
_HALVING = 120
"""Before any result, being stronger by this much is half as likely."""
_EDGE = 45
"""Being stronger by this much wins about three games in four."""
_FADING = 0.93
"""What a result counts for, beside the one after it: people get better."""
_REMEMBERED = 40


class Meeting(NamedTuple):
    """How someone did against one computer."""

    strength: int
    score: float
    """1 for finishing ahead of it, a half for level with it, or 0."""
    even: bool
    """Whether nobody had a head start."""

    @property
    def rung(self) -> int:
        return nearest_rung(self.strength)


def rungs(game: "Game", *, little: bool) -> list[int]:
    """List the rungs of a board, each of which beats the one below about as often."""
    skips = game.little_skips if little else game.skips
    return [it for it in range(1, len(RUNGS) + 1) if it not in skips]


def meetings(results: Iterable[GameResult], game: "Game", player_id: str) -> list[Meeting]:
    """Pick out someone's results against computers. Both lists have the oldest first."""
    found = []
    for result in results:
        seats, counted = result.seats, result.credit
        if result.game != game.name or not counted.contest:
            continue
        own = [n for n in counted.seats if not seats[n].bot and seats[n].player == player_id]
        if not own:
            continue
        ours = min(counted.places[n] for n in own)
        for number in counted.seats:
            if seats[number].bot:
                theirs = counted.places[number]
                score = 0.5 if ours == theirs else float(ours < theirs)
                found.append(Meeting(seats[number].force, score, result.even))
    return found


def beaten(met: Iterable[Meeting]) -> set[int]:
    return {it.rung for it in met if it.score == 1}


def offered(
    results: Sequence[GameResult],
    game: "Game",
    player_ids: Iterable[str],
    *,
    even: bool = True,
    little: bool = False,
) -> int:
    """Find the rung that suits these people, midway between them.

    Games with a head start say little about games without one, so each kind has its own estimate.

    >>> from parlour.games.registry import GAMES
    >>> offered([], GAMES["gype"], ["lea"])
    3
    """
    each = [
        estimate([it for it in meetings(results, game, player_id) if it.even == even])
        for player_id in {*player_ids}
    ] or [estimate([])]
    strength = sum(each) / len(each)
    return min(rungs(game, little=little), key=lambda rung: abs(RUNGS[rung - 1] - strength))


def estimate(met: Sequence[Meeting]) -> int:
    """Find the strength that someone is as likely to be above as below."""
    newest_first = met[::-1][:_REMEMBERED]
    beliefs = (
        0.5 ** (strength / _HALVING)
        * prod(_chance(it, strength) ** _FADING**age for age, it in enumerate(newest_first))
        for strength in _PEOPLE
    )
    totals = [*accumulate(beliefs)]
    return _PEOPLE[sum(total < totals[-1] / 2 for total in totals)]


def _chance(meeting: Meeting, strength: int) -> float:
    """How likely that result was, for a player of this strength."""
    odds = exp((strength - meeting.strength) / _EDGE)
    return float(odds**meeting.score / (1 + odds))
