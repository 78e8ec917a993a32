"""The study file, which `docs/programming/formats.md` describes, and the saved studies."""

from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, Self

from parlour import record
from parlour.core import dates, limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord, Refusal
from parlour.game import State
from parlour.games import registry
from parlour.match import Match, Seat, usual_seats
from parlour.match.study import (
    LONGEST_NOTE,
    NOTES,
    Branch,
    Study,
    long_note,
    many_notes,
    too_many_actions,
)
from parlour.record import JsonObject
from parlour.storage.documents import Damaged, Documents
from parlour.storage.entries import compact
from parlour.storage.versions import Outcome, closest

FORMAT = "parlour-study"
VERSION = 1
_AS_IN_A_GAME = ("game", "start", "id", "name", "revision", "created", "updated", "seats")


class StudySummary(NamedTuple):
    """What a list shows of a study, known without replaying it."""

    id: str
    name: str
    updated: str
    state: State
    side_lines: int
    notes: int
    seats: tuple[Seat, ...]


class StudyVersion(NamedTuple):
    """A study's ancestry is its `edits`."""

    content: tuple[object, list[Branch], dict[int, str]]
    edits: dict[str, int]
    updated: float

    def follows(self, other: Self) -> bool:
        """Whether this has the other's last change. If it noted none: all its lines and notes."""
        sitting, count = [*other.edits.items()][-1]
        if self.edits != other.edits and self.edits.get(sitting, -1) >= count:
            return True
        noted = any(other.edits.values())
        return not noted and self.updated >= other.updated and self._parts() >= other._parts()

    def _parts(self) -> set[object]:
        """Name each move by the way to it, which no order of the lines changes."""
        start, branches, notes = self.content
        moves = [hash(start)]
        for after, actions in branches:
            for number, action in enumerate(actions):
                moves.append(hash((moves[-1 if number else after], str(action))))
        return {*moves, *((moves[number], note) for number, note in notes.items())}


class SavedStudies(Documents[StudyVersion]):
    """Each is a study file under its own key."""

    prefix = "study:"
    missing = N_("that study isn't saved on this device: ask for its link or its file")

    @staticmethod
    def version(fields: JsonObject) -> StudyVersion:
        content, updated = (str(fields.get("start")), *_outline(fields)), 0.0
        with suppress(KeyError, TypeError, ValueError):
            updated = dates.milliseconds(fields["updated"])
        return StudyVersion(content, _edits(fields), updated)

    def outline(self, name: str) -> list[str]:
        """List a study's notes, then its actions."""
        branches, notes = _outline(checked(self.text(name)))
        return [*notes.values(), *(str(action) for line in branches for action in line.actions)]

    def open(self, study_id: str) -> Study:
        """Replay a saved study. Raises `BadRecord`."""
        study = read(self.text(study_id))
        study.label = study.label._replace(id=study_id)
        return study

    def save(self, study: Study) -> None:
        """Write a study over whatever has its id."""
        self.put(study.id, dumps(study))

    def take_in(self, theirs: Study) -> tuple[Outcome, Study]:
        """Keep a study unless it is here, with nothing overwritten. Return it as it now stands."""
        versions = {}
        for study_id in self.relatives(theirs.id):
            with suppress(BadRecord):
                versions[study_id] = self.version(checked(self.text(study_id)))
        outcome, nearest = closest(versions, self.version(write(theirs)))
        if not outcome.changes:
            return outcome, self.open(nearest)
        if outcome is Outcome.NEWER:
            ours = _heading(checked(self.text(nearest))).label
            label = ours.played(theirs.label.updated)._replace(id=nearest)
            theirs.label = label._replace(name=ours.name or theirs.name)
        else:
            theirs.label = theirs.label._replace(id=self.free_id(theirs.id))
        self.save(theirs)
        return outcome, theirs

    def exported(self, name: str) -> JsonObject | str:
        try:
            return checked(self.text(name)) | {"id": name}
        except BadRecord:
            return self.text(name)

    def entry(self, study_id: str) -> StudySummary | Damaged:
        try:
            return summarise(study_id, self.text(study_id))
        except BadRecord as reason:
            return Damaged(study_id, reason, study=True)


def dumps(study: Study) -> str:
    return compact(write(study))


def write(study: Study) -> JsonObject:
    numbers = study.outline.numbers
    noted = sorted(study.outline.noted, key=numbers.__getitem__)
    usual = study.seats == usual_seats(len(study.seats))
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": study.start.game,
        "start": study.start.position(),
        **study.label._asdict(),
        **({} if usual else {"seats": [seat.as_dict() for seat in study.seats]}),
        "edits": study.edits,
        "lines": [branch._asdict() for branch in study.branches()],
        "notes": {str(numbers[move]): move.note for move in noted},
        "at": numbers[study.here],
        **({"turned": study.turned} if study.turned else {}),
        "position": study.state.position(),
    }


def is_study(content: object) -> bool:
    return isinstance(content, dict) and content.get("format") == FORMAT


def checked(content: object) -> JsonObject:
    """Return the fields of a study file, given as text or parsed. Raises `BadRecord`."""
    fields = limits.read_json(content) if isinstance(content, str | bytes) else content
    if not (isinstance(fields, dict) and is_study(fields)):
        raise BadRecord("foreign", N_("this is not a Parlour study"))
    if type(version := fields.get("version")) is not int or version < 1:
        raise _bad_field("version")
    if version > VERSION:
        raise BadRecord("newer", N_("this study was saved by a newer Parlour: update to open it"))
    return fields


def read(content: object) -> Study:
    """Replay and check a study file, given as text or parsed. Raises `BadRecord`."""
    fields = checked(content)
    try:
        branches, notes = _outline(fields)
        heading, at = _heading(fields), fields.get("at")
        at = at if type(at) is int else 0
        study = Study.from_branches(heading.start, branches, notes, heading.label, at)
    except BadRecord:
        raise
    except Refusal as cause:
        raise _in_a_study(cause) from cause
    study.seats, study.edits = heading.seats, _edits(fields)
    study.turned = turned % 4 if type(turned := fields.get("turned")) is int else 0
    return study


def summarise(study_id: str, text: str) -> StudySummary | Damaged:
    """Read what a list needs, replaying only if the stored position is missing or damaged."""
    try:
        fields = checked(text)
        (branches, notes), heading = _outline(fields), _heading(fields)
        try:
            state = registry.from_position(fields.get("position", ""))
        except Refusal:
            state = read(fields).state
    except BadRecord as reason:
        return Damaged(study_id, reason, study=True)
    counts = len(branches[1:]), len(notes)
    return StudySummary(study_id, heading.name, heading.updated, state, *counts, heading.seats)


def _heading(fields: JsonObject) -> Match:
    """Have the game file's reader check the fields that the two have in common."""
    heading = {name: fields[name] for name in _AS_IN_A_GAME if name in fields}
    try:
        match = record.read(heading | {"actions": []})
    except BadRecord as cause:
        if isinstance(inner := cause.details.get("cause"), Refusal):
            raise _in_a_study(inner) from cause
        raise _bad_field(str(cause.details.get("field", "start"))) from cause
    if "id" in fields:
        return match
    content = record.fingerprint(match.start, [fields["lines"], fields.get("notes")])
    return match.copy(label=match.label._replace(id=content[:12]))


def _edits(fields: JsonObject) -> dict[str, int]:
    """A file that notes no ancestry is known by its content."""
    edits = fields.get("edits")
    if edits and isinstance(edits, dict) and all(type(it) is int for it in edits.values()):
        return edits
    content = compact([fields.get("start"), fields.get("lines"), fields.get("notes", {})])
    return {sha256(content.encode()).hexdigest()[:8]: 0}


def _in_a_study(cause: Refusal) -> BadRecord:
    return BadRecord(cause.code, N_("in this study, {cause}"), cause=cause)


def _bad_field(name: str) -> BadRecord:
    return BadRecord("bad-field", N_("“{field}” is missing or wrong in this study"), field=name)


def _outline(fields: JsonObject) -> tuple[list[Branch], dict[int, str]]:
    """Check the shape and the limits, before anything is replayed."""
    lines, notes = fields.get("lines"), fields.get("notes", {})
    if not isinstance(lines, list):
        raise _bad_field("lines")
    branches, size = [], 0
    for line in lines:
        match line:
            case {"after": int(after), "actions": [_, *_] as actions} if 0 <= after <= size:
                branches.append(Branch(after, [*actions]))
            case _:
                raise _bad_field("lines")
        if (size := size + len(actions)) > limits.ACTIONS:
            raise too_many_actions()
    if not isinstance(notes, dict):
        raise _bad_field("notes")
    if len(notes) > NOTES:
        raise many_notes()
    return branches, dict(_note(number, note, size) for number, note in notes.items())


def _note(number: str, note: object, size: int) -> tuple[int, str]:
    plain = number.isascii() and number.isdigit() and len(number) <= len(str(size))
    if not (plain and int(number) <= size and isinstance(note, str)):
        raise _bad_field("notes")
    if len(note) > LONGEST_NOTE:
        raise long_note()
    return int(number), note
