"""Taking in a match from a file or a link, with no twin made and nothing overwritten."""

import os
from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from parlour import record
from parlour.errors import BadRecord
from parlour.match import Match
from parlour.shelf import Shelf

_BRANCH = "--"
_LONGEST_FAMILY = 50
_TELLING = 12
"""So many actions in common show that a file with no id is the same game."""


class Outcome(Enum):
    """How an incoming match compares with what is here."""

    NEW = auto()
    LONGER = auto()
    SAME = auto()
    OLDER = auto()
    DIFFERENT = auto()


class Arrival(NamedTuple):
    """What became of an incoming match."""

    outcome: Outcome
    match: Match
    """As it should now stand on this device. It is not yet saved."""
    known: int
    """How many of its actions were here already."""

    @property
    def changes(self) -> bool:
        """Whether there is anything to save."""
        return self.outcome not in (Outcome.SAME, Outcome.OLDER)


def family_of(match_id: str) -> str:
    """Return the id that all the histories of one match share. A branch's mark fits after it."""
    return match_id.partition(_BRANCH)[0][:_LONGEST_FAMILY].rstrip("-") or "match"


def take_in(
    shelf: Shelf, match: Match, *, has_id: bool = True, apart: Container[object] = ()
) -> Arrival:
    """Compare a match with its relatives here, by their lists of actions.

    The ids in `apart` came in the same file, so they are other games however alike they look.
    """
    ids = shelf.ids()
    candidates = [it for it in ids if it == match.id or it not in apart]
    family = [it for it in candidates if family_of(it) == family_of(match.id)]
    others = [
        it for it in candidates if not has_id and it not in family and _alike(shelf, it, match)
    ]
    relatives = [it for it in (_open(shelf, it) for it in family + others) if it]
    shared = {it.id: _in_common(it, match) for it in relatives}
    count = len(match.actions)
    for ours in sorted(relatives, key=lambda it: (len(it.actions) != count, -len(it.actions))):
        if shared[ours.id] == len(ours.actions) and _goes_further(match, ours):
            return Arrival(Outcome.LONGER, _carried_on(ours, match), len(ours.actions))
        if shared[ours.id] == count:
            return Arrival(
                Outcome.SAME if count == len(ours.actions) else Outcome.OLDER, ours, count
            )
    while match.id in ids:
        match.id = f"{family_of(match.id)}{_BRANCH}{os.urandom(4).hex()}"
    if not relatives:
        return Arrival(Outcome.NEW, match, 0)
    return Arrival(Outcome.DIFFERENT, match, max(0, *shared.values()))


def _open(shelf: Shelf, match_id: str) -> Match | None:
    try:
        return shelf.open(match_id)
    except BadRecord:
        return None


def _alike(shelf: Shelf, match_id: str, match: Match) -> bool:
    """Whether an entry looks like the same game, without replaying it."""
    try:
        ours, theirs = record.parse(shelf.text(match_id)).get("actions"), match.actions
    except BadRecord:
        return False
    if not isinstance(ours, list):
        return False
    count = min(len(ours), len(theirs))
    if ours[:count] != theirs[:count]:
        return False
    entry = shelf.entry(match_id)
    if not isinstance(entry, record.Summary) or entry.state.options != match.start.options:
        return False
    if ours == theirs or count >= _TELLING:
        return True
    # Many games begin alike, so a short start counts only if ours came with no id either.
    lengths = (*range(1, _TELLING), len(ours))
    came_bare = any(record.fingerprint(match.start, ours[:n]).startswith(match_id) for n in lengths)
    return came_bare and count > 0


def _in_common(ours: Match, theirs: Match) -> int:
    if ours.start != theirs.start:
        return -1
    pairs = [*zip(ours.actions, theirs.actions, strict=False)]
    return next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _goes_further(theirs: Match, ours: Match) -> bool:
    ended_or_reopened = (
        theirs.finished_early != ours.finished_early and theirs.updated > ours.updated
    )
    return len(theirs.actions) > len(ours.actions) or ended_or_reopened


def _carried_on(ours: Match, theirs: Match) -> Match:
    """Take the longer history, and keep what belongs to this device."""
    theirs.id, theirs.name = ours.id, ours.name or theirs.name
    theirs.sent = max(ours.sent, theirs.sent)
    theirs.revision = ours.revision + 1
    if not any(seat.name or seat.bot for seat in theirs.seats):
        theirs.seats = ours.seats
    theirs.elsewhere = ours.elsewhere
    if ours.elsewhere:
        pairs = enumerate(zip(ours.seats, theirs.seats, strict=True))
        theirs.seats = tuple(there if n in ours.elsewhere else here for n, (here, there) in pairs)
    return theirs
