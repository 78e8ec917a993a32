"""The next match between the same players, and the head start that it may offer."""

from collections.abc import Sequence
from itertools import takewhile

from parlour.computer import my_match
from parlour.game import State
from parlour.games import registry
from parlour.games.head_starts import STEPS, HeadStarts
from parlour.match import Label, Match, Seat
from parlour.match.credit import Played, credit
from parlour.record import Summary
from parlour.storage.database import Database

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
    for number, seat in enumerate(following.seats):
        if seat.strength:
            following.introduce(number, _picked_again(database, match, seat))
    return following


def outmatched(database: Database, match: Match) -> tuple[int, ...]:
    """Find the people to whom the rematch should offer the next step of head start."""
    load = registry.find(match.start.game).head_starts
    # “My match” evens things out by itself.
    if not load or any(seat.strength for seat in match.seats):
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
    earlier = [
        it
        for it in reversed(database.results.summaries())
        if it.state.game == match.start.game and it.id != match.id and it.updated <= match.updated
    ]
    earlier = [it for it in earlier if credit(it).counts]
    return tuple(seat for seat in beaten if _losses(database, rules, earlier, match, seat) == _RUN)


def _losses(
    database: Database, rules: HeadStarts, earlier: Sequence[Summary], match: Match, seat: int
) -> int:
    """Count a seat's lopsided losses running, among these people with these head starts."""
    people = [_who(database, it) for it in match.seats]
    steps = sorted(zip(people, rules.steps(match.state), strict=True))
    tables = (([_who(database, it) for it in result.seats], result) for result in earlier)
    meetings = ((them, result) for them, result in tables if sorted(them) == sorted(people))

    def alike(meeting: tuple[list[str], Summary]) -> bool:
        them, result = meeting
        same_steps = sorted(zip(them, rules.steps(result.state), strict=True)) == steps
        return same_steps and _routed(rules, result, them.index(people[seat]))

    return 1 + len([*takewhile(alike, meetings)])


def _routed(rules: HeadStarts, played: Played, seat: int) -> bool:
    """Whether a seat counts as last in a game that was played out and far from close."""
    game = credit(played)
    last = seat in game.seats and game.places[seat] == max(game.places) > 1
    return last and bool(played.state.winners) and rules.lopsided(played.state)


def _who(database: Database, seat: Seat) -> str:
    """Tell a seat's player from anyone else, from one match to the next."""
    if seat.bot:
        return f"level {seat.bot}"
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


def _picked_again(database: Database, match: Match, seat: Seat) -> Seat:
    people = [it.player for it in match.seats if not it.bot]
    picked = my_match.seat_for(
        database.results.summaries(), registry.find(match.start.game), people, seat.colour
    )
    return seat._replace(bot=picked.bot, strength=picked.strength)
