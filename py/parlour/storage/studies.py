"""The study file: a study as JSON, and back. `docs/formats.md` describes it."""

import json
from typing import NamedTuple

from parlour import record
from parlour.analysis.study import LONGEST_NOTE, NOTES, Branch, Study, long_note, many_notes
from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord, Refusal
from parlour.game import State
from parlour.games import registry
from parlour.match import Label
from parlour.record import Record
from parlour.storage.drawer import Drawer
from parlour.storage.shelf import Damaged

FORMAT = "parlour-study"
VERSION = 1
_AS_IN_A_GAME = ("game", "start", "id", "name", "revision", "created", "updated")


class StudySummary(NamedTuple):
    """What a list shows of a study, known without replaying it."""

    id: str
    name: str
    updated: str
    state: State
    side_lines: int
    notes: int


class DamagedStudy(Damaged):
    """A saved study that can't be opened. It is left as it is."""

    __slots__ = ()


def dumps(study: Study) -> str:
    """Write a study as a file."""
    return json.dumps(write(study), separators=(",", ":"))


def write(study: Study) -> Record:
    """Gather the fields of a study file."""
    moves = [*study.root.walk()]
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": study.start.game,
        "start": study.start.position(),
        **study.label._asdict(),
        "lines": [branch._asdict() for branch in study.branches()],
        "notes": {str(number): move.note for number, move in enumerate(moves) if move.note},
        "at": moves.index(study.here),
        "position": study.state.position(),
    }


def is_study(content: object) -> bool:
    """Whether some parsed JSON says that it is a study."""
    return isinstance(content, dict) and content.get("format") == FORMAT


def checked(content: object) -> Record:
    """Return the fields of a study file, given as text or parsed. Raises `BadRecord`."""
    fields = limits.read_json(content) if isinstance(content, str | bytes) else content
    if not (isinstance(fields, dict) and is_study(fields)):
        raise record.bad_field("format")
    record.check_version(fields, VERSION)
    return fields


def read(content: object) -> Study:
    """Replay and check a study file, given as text or parsed. Raises `BadRecord`."""
    fields = checked(content)
    try:
        branches, notes = _outline(fields)
        start, label = _heading(fields)
        at = fields.get("at")
        return Study.from_branches(start, branches, notes, label, at if type(at) is int else 0)
    except BadRecord:
        raise
    except Refusal as cause:
        raise BadRecord(cause.code, N_("in this study, {cause}"), cause=cause) from cause


def load(drawer: Drawer, study_id: str) -> Study:
    """Replay a saved study. Raises `BadRecord`."""
    study = read(drawer.text(study_id))
    study.relabel(study.label._replace(id=study_id))
    return study


def summarise(study_id: str, text: str) -> StudySummary | DamagedStudy:
    """Read what a list needs, replaying only if the stored position is missing or damaged."""
    try:
        fields = checked(text)
        try:
            branches, notes = _outline(fields)
            label, state = _heading(fields)[1], registry.from_position(fields.get("position", ""))
        except Refusal:
            study = read(fields)
            (branches, notes), label, state = _outline(fields), study.label, study.state
    except BadRecord as reason:
        return DamagedStudy(study_id, reason)
    return StudySummary(study_id, label.name, label.updated, state, len(branches[1:]), len(notes))


def entries(drawer: Drawer) -> list[StudySummary | DamagedStudy]:
    """List every saved study."""
    return [summarise(it, drawer.text(it)) for it in drawer.ids()]


def _heading(fields: Record) -> tuple[State, Label]:
    """Have the game file's reader check the fields that the two have in common."""
    heading = {name: fields[name] for name in _AS_IN_A_GAME if name in fields}
    match = record.read(heading | {"actions": []})
    if "id" in fields:
        return match.start, match.label
    content = record.fingerprint(match.start, [fields["lines"], fields.get("notes")])
    return match.start, match.label._replace(id=content[:12])


def _outline(fields: Record) -> tuple[list[Branch], dict[int, str]]:
    """Check the shape and the limits, before anything is replayed."""
    lines, notes = fields.get("lines"), fields.get("notes", {})
    if not isinstance(lines, list):
        raise record.bad_field("lines")
    branches, size = [], 0
    for line in lines:
        match line:
            case {"after": int(after), "actions": [_, *_] as actions} if 0 <= after <= size:
                branches.append(Branch(after, [*actions]))
            case _:
                raise record.bad_field("lines")
        if (size := size + len(actions)) > limits.ACTIONS:
            raise limits.too_long()
    if not isinstance(notes, dict):
        raise record.bad_field("notes")
    if len(notes) > NOTES:
        raise many_notes()
    return branches, dict(_note(number, note, size) for number, note in notes.items())


def _note(number: str, note: object, size: int) -> tuple[int, str]:
    plain = number.isascii() and number.isdigit() and len(number) <= len(str(size))
    if not (plain and int(number) <= size and isinstance(note, str)):
        raise record.bad_field("notes")
    if len(note) > LONGEST_NOTE:
        raise long_note()
    return int(number), note
