"""Playing by link: which seats each device plays, and how far back it may go."""

from parlour.exchange import links, merging
from parlour.exchange.merging import Arrival
from parlour.match import Match
from parlour.storage.shelf import Shelf


def send(match: Match) -> str:
    """Note that a match is being sent, and return its link's address.

    The first time, this device keeps the seats that have been played on it.
    """
    first = not match.sent and not match.elsewhere and len(match.seating.people) > 1
    match.seal({*match.seating.people} - _played_here(match) if first else None)
    return links.address(match)


def receive(shelf: Shelf, link: bytes | str) -> Arrival:
    """Take in a link. A device that is new to the match plays the next seat that was sent away.

    Raises `BadRecord`.
    """
    match = links.read(link)
    if offered := match.elsewhere:
        ours = min(offered, key=lambda seat: (seat - match.state.seat) % len(match.seats))
        match = match.copy(seating=match.seating.with_elsewhere({*match.seating.people} - {ours}))
    arrival = merging.take_in(shelf, match)
    if arrival.changes:
        arrival.match.seal(arrival.match.elsewhere or match.elsewhere)
    return arrival


def _played_here(match: Match) -> set[int]:
    people, to_move = match.seating.people, match.state.seat
    played = [step.before.seat for step in match.steps if step.decided]
    played = [seat for seat in played if seat in people]
    if not played:
        return {people[-1] if to_move != people[-1] else people[0]}
    return {to_move} if played[-1] == to_move else {*played} - {to_move}
