"""Taking in a link to a game: which seats this device plays, and what it hasn't seen."""

from contextlib import suppress

from parlour.errors import BadRecord
from parlour.exchange import links, merging
from parlour.exchange.merging import Arrival
from parlour.match import Match
from parlour.storage import rematch
from parlour.storage.games import SavedGames


def receive(saved_games: SavedGames, link: bytes | str) -> Arrival:
    """Take in a link. A device keeps its seats, in a rematch too. Any other only watches.

    Raises `BadRecord`.
    """
    theirs = links.read(link)
    arrival = merging.take_in(saved_games, theirs)
    match, ours = arrival.match, arrival.nearest
    if not arrival.outcome.changes:
        return arrival
    _note_device(match, theirs)
    if ours and len(ours.seats) == len(match.seats) and (ours.elsewhere or not theirs.elsewhere):
        match.seal(ours.elsewhere)
        return arrival._replace(contested=_contested(match, arrival.known))
    if _sit_as_before(saved_games, match):
        return arrival._replace(contested=_contested(match, 0))
    match.seal(match.seating.seated_at(None).elsewhere if match.seating.people else ())
    return arrival._replace(free=_free(theirs))


def shared_devices(match: Match) -> list[tuple[int, ...]]:
    """List the people who are known to play together on one device."""
    people = match.seating.people
    devices = {match.notes.get(f"device{seat}", 0) for seat in people}
    groups = {tuple(seat for seat in people if bits >> seat & 1) for bits in devices}
    return sorted(group for group in groups if len(group) > 1)


def first_unseen(match: Match, known: int) -> int:
    """Find the first action after both those that were known and this device's own last move.

    Whoever only watches, and is new to the match, sees the last round.
    """
    here = match.seating.people_here or (() if known else (match.state.seat,))
    own = (n + 1 for n, step in enumerate(match.steps) if step.mover in here)
    return max([known, *own])


def _note_device(match: Match, theirs: Match) -> None:
    """Keep the sender's seats in the links to come, as bits, since their device may forget."""
    senders = theirs.seating.people_here if theirs.elsewhere else ()
    for seat in senders:
        if len(senders) > 1 or f"device{seat}" in match.notes:
            match.note(f"device{seat}", sum(1 << it for it in senders))


def _sit_as_before(saved_games: SavedGames, match: Match) -> bool:
    """Seat a rematch as the match before it was seated here, if it was."""
    for match_id in rematch.predecessors(saved_games, match):
        with suppress(BadRecord):
            before = saved_games.open(match_id)
            seating = before.seating.rotated()
            colours = [[seat.colour for seat in it.seats] for it in (seating, match)]
            if not before.elsewhere or colours[0] != colours[1]:
                continue
            if before.seating.watching:
                seating = seating.seated_at(None)
            match.seal(seating.elsewhere)
            for seat in {*seating.people_here} & {*match.seating.people}:
                match.introduce(seat, seating.seats[seat])
            return True
    return False


def _free(theirs: Match) -> tuple[int, ...]:
    people = theirs.seating.people
    free = [seat for seat in people if seat in theirs.elsewhere] or ([] if theirs.over else people)
    return tuple(sorted(free, key=lambda seat: (seat - theirs.state.seat) % len(theirs.seats)))


def _contested(match: Match, known: int) -> tuple[int, ...]:
    if match.over or not match.elsewhere:
        return ()
    steps = (step for step in match.steps[known:] if not match.lines_up_late(step))
    moved = {step.mover for step in steps} - {*match.elsewhere}
    return tuple(seat for seat in match.seating.people if seat in moved)
