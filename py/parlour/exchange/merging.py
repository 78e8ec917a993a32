"""Taking in a match from a file or a link, with no twin made and nothing overwritten."""

from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from parlour import record
from parlour.core import dates
from parlour.errors import BadRecord
from parlour.game import State
from parlour.match import Match, Seat, Seating
from parlour.record import Record, family_of
from parlour.storage.shelf import Shelf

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
    nearest: Match | None = None
    """The history here that it has most in common with."""
    free: tuple[int, ...] = ()
    """From a link, if no seat is chosen yet: those not the sender's, the next to move first."""
    contested: tuple[int, ...] = ()
    """From a link: this device's seats for which it holds another device's moves."""

    @property
    def changes(self) -> bool:
        """Whether there is anything to save."""
        return self.outcome not in (Outcome.SAME, Outcome.OLDER)


def take_in(
    shelf: Shelf, match: Match, stated: Record | None = None, apart: Container[str] = ()
) -> Arrival:
    """Compare a match with its relatives here, by their starts and actions. Nothing changes.

    `stated` is its file, if that may leave fields out: what was made up for them counts for
    nothing. The ids in `apart`, but for its own, are other games however alike they look.
    """
    stated = stated or record.write(match)
    actions, ids = stated["actions"], shelf.ids()
    candidates = [it for it in ids if it == match.id or it not in apart]
    family = [it for it in candidates if family_of(it) == family_of(match.id)]
    if "id" not in stated:
        family += [
            it for it in candidates if it not in family and _alike(shelf, it, match, actions)
        ]
    relatives = [it for it in (_open(shelf, it) for it in family) if it]
    shared = {it.id: _in_common(it, match.start, actions) for it in relatives}
    count = len(actions)
    relatives.sort(key=lambda it: (len(it.actions) != count, -len(it.actions), it.id != match.id))
    for ours in relatives:
        if shared[ours.id] == len(ours.actions) and _goes_further(match, stated, ours):
            longer = _carried_on(ours, match, stated)
            return Arrival(Outcome.LONGER, longer, len(ours.actions), ours)
        if shared[ours.id] == count:
            moved_since = any(step.decided for step in ours.steps[count:])
            return Arrival(Outcome.OLDER if moved_since else Outcome.SAME, ours, count, ours)
    if match.id in ids:
        match = match.copy(label=match.label._replace(id=record.branch_id(match.id)))
    if not relatives:
        return Arrival(Outcome.NEW, match, 0)
    nearest = max(relatives, key=lambda it: (shared[it.id], dates.instant(it.updated)))
    return Arrival(Outcome.DIFFERENT, match, max(0, shared[nearest.id]), nearest)


def _open(shelf: Shelf, match_id: str) -> Match | None:
    try:
        return shelf.open(match_id)
    except BadRecord:
        return None


def _alike(shelf: Shelf, match_id: str, match: Match, theirs: list[str]) -> bool:
    """Whether an entry looks like the same game, without replaying it."""
    try:
        fields = record.parse(shelf.text(match_id))
    except BadRecord:
        return False
    start = match.start.position() if match.history.from_position else None
    if not isinstance(ours := fields.get("actions"), list) or fields.get("start") != start:
        return False
    count = min(len(ours), len(theirs))
    if ours[:count] != theirs[:count]:
        return False
    entry = shelf.entry(match_id)
    if not isinstance(entry, record.Summary) or entry.state.options != match.start.options:
        return False
    if ours == match.actions or count >= _TELLING:
        return True
    # Many games begin alike, so a short start counts only if ours came with no id either.
    lengths = (*range(1, _TELLING), len(ours))
    came_bare = any(record.fingerprint(match.start, ours[:n]).startswith(match_id) for n in lengths)
    return came_bare and count > 0


def _in_common(ours: Match, start: State, theirs: list[str]) -> int:
    if ours.start != start:
        return -1
    pairs = [*zip(ours.actions, theirs, strict=False)]
    return next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _goes_further(theirs: Match, stated: Record, ours: Match) -> bool:
    later = "updated" in stated and dates.instant(theirs.updated) > dates.instant(ours.updated)
    ended_or_reopened = later and theirs.finished_early != ours.finished_early
    return len(stated["actions"]) > len(ours.actions) or ended_or_reopened


def _carried_on(ours: Match, theirs: Match, stated: Record) -> Match:
    """Take the longer history, and keep what belongs to this device."""
    history = theirs.history if "seed" in stated else theirs.history.with_chance_of(ours.history)
    label = ours.label.revised()._replace(
        name=ours.name or theirs.name,
        created=(theirs if "created" in stated else ours).created,
        updated=theirs.updated,
    )
    # A field that the file states counts even as 0, which is kept as no note at all.
    kept = {name: value for name, value in ours.notes.items() if name not in stated}
    return Match.from_parts(
        history.resumed(
            floor=max(ours.sent, theirs.sent), inherited=ours.inherited, undone=theirs.undone
        ),
        _seating(ours.seating, theirs.seating),
        label,
        take_backs=(theirs if "take_backs" in stated else ours).take_backs,
        relaxed=ours.relaxed or theirs.relaxed,
        finished_early=theirs.finished_early,
        notes={**kept, **theirs.notes},
    )


def _seating(ours: Seating, theirs: Seating) -> Seating:
    """Take their word for the seats, unless they name nobody. By link, only for their own."""
    if not any(seat.name or seat.bot for seat in theirs.seats):
        return ours
    pairs = enumerate(zip(ours.seats, theirs.seats, strict=True))
    seats = tuple(
        _seat(here, there) if n in ours.elsewhere or not ours.elsewhere else here
        for n, (here, there) in pairs
    )
    return Seating(seats, ours.elsewhere)


def _seat(here: Seat, there: Seat) -> Seat:
    """Links leave a seat's player out, and the first release its picture and strength too."""
    alike = there.name == here.name or (there.picture and there.picture == here.picture)
    if not alike or there.bot != here.bot:
        return there
    return there._replace(
        picture=there.picture or here.picture,
        player=here.player or there.player,
        strength=there.strength or here.strength,
    )
