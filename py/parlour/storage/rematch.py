"""The next match between the same players, and the head start that it may offer."""

from collections.abc import Sequence
from itertools import takewhile
from zlib import crc32

from parlour.computer import ladder
from parlour.game import State
from parlour.games import registry
from parlour.games.head_starts import STEPS, HeadStarts
from parlour.match import Label, Match, Seat
from parlour.match.credit import GameResult, Played, credit
from parlour.match.seat import RUNGS
from parlour.record import family_of
from parlour.storage.database import Database
from parlour.storage.games import SavedGames

_FOLLOWS = "follows"
_RUN = 3
"""The lopsided loss at which a head start is offered. The one after it brings no second offer."""


def rematch(
    database: Database,
    match: Match,
    label: Label,
    *,
    series: int | None = None,
    helping: Sequence[int] = (),
) -> Match:
    """Make the next match, with the next step of head start for the seats in `helping`."""
    following = match.rematch(label, series=series, start=_helped(match, helping))
    results = database.results.summaries()
    for number, seat in enumerate(following.seats):
        if _was_on_offer(results, match, seat):
            following.introduce(number, seat.on_rung(_offered(results, following)))
    if match.elsewhere:
        following.note(_FOLLOWS, _tag(match.id))
    if following.elsewhere:
        following.line_up_later()
    return following


def predecessors(saved_games: SavedGames, match: Match) -> list[str]:
    """Name the versions here of the match by link to which this is the rematch."""
    tag = match.notes.get(_FOLLOWS)
    return [] if tag is None else [it for it in saved_games.ids() if _tag(it) == tag]


def _tag(match_id: str) -> int:
    """A note holds only a number."""
    return crc32(family_of(match_id).encode())


def outmatched(database: Database, match: Match) -> tuple[int, ...]:
    """Find the people to whom the rematch should offer the next step of head start."""
    load = registry.find(match.start.game).head_starts
    if not load:
        return ()
    rules = load()
    steps = rules.steps(match.state)
    beaten = [
        seat
        for seat in match.seating.people
        if steps[seat] < len(STEPS) - 1 and _routed(rules, match, seat)
    ]
    if not beaten:
        return ()
    results = database.results.summaries()
    # The ladder evens things out by itself, for as long as there is a rung to go down to.
    if any(seat.rung > 1 and _was_on_offer(results, match, seat) for seat in match.seats):
        return ()
    earlier = [
        it
        for it in reversed(results)
        if it.game == match.start.game and it.id != match.id and it.updated <= match.updated
    ]
    earlier = [it for it in earlier if it.credit.counts]
    return tuple(seat for seat in beaten if _losses(database, rules, earlier, match, seat) == _RUN)


def _losses(
    database: Database, rules: HeadStarts, earlier: Sequence[GameResult], match: Match, seat: int
) -> int:
    """Count a seat's lopsided losses running, among these people with these head starts."""
    people = [_who(database, it) for it in match.seats]
    steps = sorted(zip(people, rules.steps(match.state), strict=True))
    ids = {
        player.id
        for it in match.seats
        if not it.bot and (player := database.players.find(it.player))
    }
    theirs = (result for result in earlier if ids <= {it.player for it in result.seats})
    tables = (([_who(database, it) for it in result.seats], result) for result in theirs)
    meetings = ((them, result) for them, result in tables if sorted(them) == sorted(people))

    def alike(meeting: tuple[list[str], GameResult]) -> bool:
        them, result = meeting
        if not (whole := database.results.whole(result)):
            return False
        same_steps = sorted(zip(them, rules.steps(whole.state), strict=True)) == steps
        return same_steps and _routed(rules, whole, them.index(people[seat]))

    return 1 + len([*takewhile(alike, meetings)])


def _routed(rules: HeadStarts, played: Played, seat: int) -> bool:
    """Whether a seat counts as last in a game that was played out and far from close."""
    game = credit(played)
    last = seat in game.seats and game.places[seat] == max(game.places) > 1
    return last and bool(played.state.winners) and rules.lopsided(played.state)


def _who(database: Database, seat: Seat) -> str:
    """Tell a seat's player from anyone else, from one match to the next."""
    if seat.bot:
        return f"rung {seat.rung}"
    player = database.players.find(seat.player)
    return f"player {player.id}" if player else f"guest {seat.name or seat.colour}"


def _helped(match: Match, seats: Sequence[int]) -> State:
    start, load = match.start, registry.find(match.start.game).head_starts
    if not (seats and load):
        return start
    rules = load()
    steps = [step + (seat in seats) for seat, step in enumerate(rules.steps(start))]
    options = rules.options(rules.without(start.options.as_dict()), steps)
    return registry.new_game(start.game, **options)


def _was_on_offer(results: Sequence[GameResult], match: Match, seat: Seat) -> bool:
    """Whether a computer follows the people's results. One that they picked for themselves stays.

    A strength that is no rung's was picked from their results by an earlier release.
    """
    if not (seat.bot and match.seating.people):
        return False
    before = [it for it in results if it.id != match.id and it.updated <= match.created]
    return seat.force not in RUNGS or seat.rung == _offered(before, match)


def _offered(results: Sequence[GameResult], match: Match) -> int:
    game, start = registry.find(match.start.game), match.start
    people = [it.player for it in match.seats if not it.bot]
    even, little = game.is_even(start), game.is_little(start)
    return ladder.offered(results, game, people, even=even, little=little)
