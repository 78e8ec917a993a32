"""Playing by link: which seats each device plays, and how far back it may go."""

from parlour.exchange import links
from parlour.match import Match


def send(match: Match) -> str:
    """Note that a match is being sent, and return its link's address.

    The first time, this device keeps the seats that have been played on it.
    """
    first = not match.sent and not match.elsewhere and len(match.seating.people) > 1
    match.seal({*match.seating.people} - _played_here(match) if first else None)
    return links.address(match)


def _played_here(match: Match) -> set[int]:
    people, to_move = match.seating.people, match.state.seat
    played = [step.before.seat for step in match.steps if step.decided]
    played = [seat for seat in played if seat in people]
    if not played:
        return {people[-1] if to_move != people[-1] else people[0]}
    return {to_move} if played[-1] == to_move else {*played} - {to_move}
