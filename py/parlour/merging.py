"""Taking in a match from a file or a link, with no twin made and nothing overwritten."""

from enum import Enum, auto
from hashlib import sha256
from typing import NamedTuple

from parlour import record
from parlour.errors import BadRecord
from parlour.match import Match
from parlour.shelf import Shelf

_BRANCH = "--"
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
    """Return the id that all the histories of one match share."""
    return match_id.partition(_BRANCH)[0] or match_id


def take_in(shelf: Shelf, match: Match, *, has_id: bool = True) -> Arrival:
    """Compare a match with its relatives here, by their lists of actions."""
    ids = shelf.ids()
    family = [it for it in ids if family_of(it) == family_of(match.id)]
    others = [] if has_id else [it for it in ids if it not in family and _alike(shelf, it, match)]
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
    if match.id in ids:
        branch = sha256(repr([match.actions, family]).encode()).hexdigest()[:8]
        match.id = family_of(match.id)[:50] + _BRANCH + branch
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
    if not isinstance(ours, list) or not _same_start(shelf, match_id, match):
        return False
    count = min(len(ours), len(theirs))
    return ours == theirs or (count >= _TELLING and ours[:count] == theirs[:count])


def _same_start(shelf: Shelf, match_id: str, match: Match) -> bool:
    entry = shelf.entry(match_id)
    return isinstance(entry, record.Summary) and entry.state.options == match.start.options


def _in_common(ours: Match, theirs: Match) -> int:
    if ours.start != theirs.start:
        return -1
    pairs = [*zip(ours.actions, theirs.actions, strict=False)]
    return next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _goes_further(theirs: Match, ours: Match) -> bool:
    finished = theirs.finished_early and not ours.finished_early and theirs.updated > ours.updated
    return len(theirs.actions) > len(ours.actions) or finished


def _carried_on(ours: Match, theirs: Match) -> Match:
    """Take the longer history, and keep what belongs to this device."""
    theirs.id, theirs.name, theirs.elsewhere = ours.id, ours.name or theirs.name, ours.elsewhere
    theirs.sent = max(ours.sent, theirs.sent)
    theirs.revision = ours.revision + 1
    if not any(seat.name or seat.bot for seat in theirs.seats):
        theirs.seats = ours.seats
    return theirs
