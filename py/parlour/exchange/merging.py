"""Taking in a match from a file or a link, with no twin made and nothing overwritten."""

from collections.abc import Container
from contextlib import suppress
from typing import NamedTuple

from parlour import record
from parlour.core import dates
from parlour.errors import BadRecord
from parlour.game import State
from parlour.match import Match, Seat, Seating
from parlour.match.marks import SEVERAL, Marks
from parlour.record import JsonObject
from parlour.storage.games import GameVersion, SavedGames
from parlour.storage.versions import Outcome, closest

_TELLING = 12
"""So many actions in common show that a file with no id is the same game."""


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


def take_in(
    saved_games: SavedGames,
    match: Match,
    stated: JsonObject | None = None,
    apart: Container[str] = (),
) -> Arrival:
    """Compare a match with its relatives here, by their starts and actions. Nothing changes.

    `stated` is its file, if that may leave fields out: what was made up for them counts for
    nothing. The ids in `apart`, but for its own, are other games however alike they look.
    """
    stated = stated or dict(record.write(match))
    actions = stated["actions"]
    family = [it for it in saved_games.relatives(match.id) if it == match.id or it not in apart]
    if "id" not in stated:
        others = (it for it in saved_games.ids() if it not in family and it not in apart)
        family += [it for it in others if _alike(saved_games, it, match, actions)]
    found = []
    for match_id in family:
        with suppress(BadRecord):
            found.append(saved_games.open(match_id))
    relatives = {
        it.id: it for it in sorted(found, key=lambda it: (-len(it.actions), it.id != match.id))
    }
    versions = {name: _version(it, dict(record.write(it))) for name, it in relatives.items()}
    outcome, nearest = closest(versions, _version(match, stated))
    if outcome in (Outcome.NEW, Outcome.DIFFERENT):
        match = match.copy(label=match.label._replace(id=saved_games.free_id(match.id)))
        shared = {it: _in_common(it, match.start, actions) for it in relatives.values()}
        closest_here = max(
            shared, key=lambda it: (shared[it], dates.instant(it.updated)), default=None
        )
        return Arrival(outcome, match, max([0, *shared.values()]), closest_here)
    ours = relatives[nearest]
    if outcome is Outcome.NEWER and len(actions) >= len(ours.actions):
        return Arrival(outcome, _carried_on(ours, match, stated), len(ours.actions), ours)
    # An import never shortens a game, and chance that it leaves open is no difference.
    moved = any(
        step.decided for step in ours.steps[len(actions) :] + match.steps[len(ours.steps) :]
    )
    return Arrival(Outcome.OLDER if moved else Outcome.SAME, ours, len(actions), ours)


def _version(match: Match, stated: JsonObject) -> GameVersion:
    version = SavedGames.version(stated)
    return version._replace(start=match.start, actions=_settled(match, version.actions))


def _settled(match: Match, actions: list[str]) -> list[str]:
    """Blank out line-ups that are replaced as the match goes on: they make no other history."""
    rows = {n for n, it in enumerate(match.steps) if match.lines_up_late(it)}
    return ["" if n in rows else action for n, action in enumerate(actions)]


def _alike(saved_games: SavedGames, match_id: str, match: Match, theirs: list[str]) -> bool:
    """Whether an entry looks like the same game, without replaying it."""
    try:
        fields = saved_games.fields(match_id)
    except BadRecord:
        return False
    start = match.start.position() if match.history.from_position else None
    if not isinstance(ours := fields.get("actions"), list) or fields.get("start") != start:
        return False
    count = min(len(ours), len(theirs))
    if ours[:count] != theirs[:count]:
        return False
    entry = saved_games.entry(match_id)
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
    pairs = [*zip(_settled(ours, ours.actions), _settled(ours, theirs), strict=False)]
    return next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))


def _carried_on(ours: Match, theirs: Match, stated: JsonObject) -> Match:
    """Take the longer history, and keep what belongs to this device."""
    history = theirs.history if "seed" in stated else theirs.history.with_chance_of(ours.history)
    label = ours.label.revised()._replace(
        name=ours.name or theirs.name,
        created=(theirs if "created" in stated else ours).created,
        updated=theirs.updated,
    )
    # A field that the file states counts even as 0, which is kept as no note at all.
    kept = {name: value for name, value in ours.notes.items() if name not in stated}
    shared = {name: value for name, value in ours.notes.items() if value == SEVERAL}
    return Match.from_parts(
        history.resumed(
            floor=max(ours.sent, theirs.sent), inherited=ours.inherited, undone=theirs.undone
        ),
        _seating(ours.seating, theirs.seating),
        label,
        take_backs=(theirs if "take_backs" in stated else ours).take_backs,
        relaxed=ours.relaxed or theirs.relaxed,
        finished_early=theirs.finished_early,
        marks=Marks.from_notes({**kept, **theirs.notes, **shared}),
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
