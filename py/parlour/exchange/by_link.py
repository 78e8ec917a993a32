"""Playing by link: which seats each device plays, and how far back it may go."""

from parlour.exchange import links, merging
from parlour.exchange.merging import Arrival
from parlour.match import Match
from parlour.storage.shelf import Shelf


def send(match: Match) -> str:
    """Note that a match is being sent, and return its link's address.

    The first time, this device keeps the seats that have been played on it.
    """
    if not match.sent and not match.elsewhere and len(people := _people(match)) > 1:
        played = [step.before.seat for step in match.steps if step.decided]
        played = [seat for seat in played if seat in people]
        to_move = match.state.seat
        if not played:
            ours = [people[-1]] if to_move != people[-1] else [people[0]]
        elif played[-1] == to_move:
            ours = [to_move]
        else:
            ours = [seat for seat in played if seat != to_move]
        match.elsewhere = tuple(seat for seat in people if seat not in ours)
    match.seal()
    return links.address(match)


def receive(shelf: Shelf, link: str) -> Arrival:
    """Take in a link. A device that is new to the match plays the next seat that was sent away.

    Raises `BadRecord`.
    """
    match = links.read(link)
    if offered := match.elsewhere:
        ours = min(offered, key=lambda seat: (seat - match.state.seat) % len(match.seats))
        match.elsewhere = tuple(seat for seat in _people(match) if seat != ours)
    seats = match.elsewhere
    arrival = merging.take_in(shelf, match)
    if arrival.changes:
        match.elsewhere = match.elsewhere or seats
        match.seal()
    return arrival


def _people(match: Match) -> list[int]:
    return [number for number, seat in enumerate(match.seats) if not seat.bot]
