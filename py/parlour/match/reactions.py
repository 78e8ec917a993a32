"""The picture that a move can carry to another device. It travels in the match's notes."""

from typing import NamedTuple

from parlour.game import CHANCE
from parlour.match.match import Match

KINDS = ("love", "bravo", "laugh", "wow", "oops")
"""A note counts these from 1, so their order is part of the format."""


class Reaction(NamedTuple):
    """What a player made of the match when it was so many actions long."""

    length: int
    seat: int
    kind: str


def since(match: Match, length: int) -> list[Reaction]:
    """List each seat's last reaction, if it came at so many actions or more. The latest is last."""
    notes, found = match.notes, []
    for number, seat in enumerate(match.seats):
        kind, at = (notes.get(f"{name}.{seat.colour}", 0) for name in ("reaction", "reacted"))
        if 0 < kind <= len(KINDS) and length <= at <= len(match.steps):
            found.append(Reaction(at, number, KINDS[kind - 1]))
    return sorted(found)


def chosen(match: Match) -> str:
    """Name the reaction that this device has put with the match as it stands, if any."""
    return next((it.kind for it in since(match, len(match.steps)) if it.seat == _sender(match)), "")


def react(match: Match, kind: str) -> None:
    """Put a reaction with this device's last move, or for "" none."""
    colour = match.seats[_sender(match)].colour
    match.note(f"reaction.{colour}", KINDS.index(kind) + 1 if kind else 0)
    match.note(f"reacted.{colour}", len(match.steps))


def _sender(match: Match) -> int:
    here = match.seating.people_here or (0,)
    movers = (step.before.seat for step in reversed(match.steps) if step.mover != CHANCE)
    return next((seat for seat in movers if seat in here), here[0])
