"""Playing by link: which seats each device plays, and how far back it may go."""

from parlour.exchange import links, merging
from parlour.exchange.merging import Arrival
from parlour.match import Match
from parlour.storage.games import SavedGames


def send(match: Match) -> str:
    """Note that a match is being sent, and return its link's address.

    The first time, this device keeps the seats that have been played on it.
    """
    first = not match.sent and not match.elsewhere and len(match.seating.people) > 1
    match.seal({*match.seating.people} - _played_here(match) if first else None)
    return links.address(match)


def receive(saved_games: SavedGames, link: bytes | str) -> Arrival:
    """Take in a link. A device keeps its seats, and one that is new to the match only watches.

    Raises `BadRecord`.
    """
    theirs = links.read(link)
    arrival = merging.take_in(saved_games, theirs)
    match, ours = arrival.match, arrival.nearest
    if not arrival.outcome.changes:
        return arrival
    if ours and len(ours.seats) == len(match.seats) and (ours.elsewhere or not theirs.elsewhere):
        match.seal(ours.elsewhere)
        return arrival._replace(contested=_contested(match, arrival.known))
    free = () if match.over else _free(theirs)
    match.seal(match.seating.seated_at(None).elsewhere if match.seating.people else ())
    return arrival._replace(free=free)


def _free(theirs: Match) -> tuple[int, ...]:
    people = theirs.seating.people
    free = [seat for seat in people if seat in theirs.elsewhere] or people
    return tuple(sorted(free, key=lambda seat: (seat - theirs.state.seat) % len(theirs.seats)))


def _contested(match: Match, known: int) -> tuple[int, ...]:
    if match.over or not match.elsewhere:
        return ()
    moved = {step.mover for step in match.steps[known:]} - {*match.elsewhere}
    return tuple(seat for seat in match.seating.people if seat in moved)


def _played_here(match: Match) -> set[int]:
    people, to_move = match.seating.people, match.state.seat
    played = [step.before.seat for step in match.steps if step.decided]
    played = [seat for seat in played if seat in people]
    if not played:
        return {people[-1] if to_move != people[-1] else people[0]}
    return {to_move} if played[-1] == to_move else {*played} - {to_move}
