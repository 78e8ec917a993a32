"""The game file: a match as JSON, and back. `docs/programming/formats.md` describes it."""

import json
import os
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, TypeAlias, TypedDict, TypeVar

from parlour.core import dates, limits
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS
from parlour.errors import BadRecord, Refusal, quote
from parlour.game import State
from parlour.games import registry
from parlour.match import (
    COLOURS,
    History,
    Label,
    Match,
    Seat,
    Seating,
    checks,
    replay,
    usual_seats,
)
from parlour.match.credit import GameResult, credit
from parlour.match.marks import Marks
from parlour.match.seat import SeatRecord
from parlour.match.summary import Summary as Summary  # noqa: PLC0414 - the manual names it here

FORMAT = "parlour"
VERSION = 1
VERSION_WITH_START = 2
"""Only for a match begun from a position, which a reader of version 1 would take for another."""
VERSION_WITHOUT_HINTS = 3
"""Only for a match with no hints, in which a reader of an earlier version would give them."""

JsonObject: TypeAlias = dict[str, Any]
"""Parsed JSON that may hold anything. Each field is checked where it is read."""
_Value = TypeVar("_Value")
_BRANCH = "--"
_LONGEST_FAMILY = 50
_OWN_FIELDS = ("par", "hints")
"""The notes that have a field to themselves."""


class _Unusual(TypedDict, total=False):
    """The fields that are written only for a match that needs them."""

    start: str
    script: list[str]
    joined: list[int]
    notes: dict[str, int]
    hints: bool


class Record(_Unusual):
    """A game file as we write it. One that we read may leave out all but five of these."""

    format: str
    version: int
    game: str
    options: dict[str, object]
    id: str
    name: str
    revision: int
    created: str
    updated: str
    seed: int
    seats: list[SeatRecord]
    take_backs: bool
    relaxed: bool
    finished_early: bool
    elsewhere: tuple[int, ...]
    sent: int
    par: int
    inherited: int
    position: str
    rolls: list[dict[str, int]]
    actions: list[str]
    undone: list[str]


def dumps(match: Match) -> str:
    """Write a match as a game file."""
    return json.dumps(write(match), separators=(",", ":"))


def write(match: Match) -> Record:
    """Gather the fields of a game file. They share nothing that can change with the match."""
    unusual = _unusual(match)
    return {
        "format": FORMAT,
        "version": _version(unusual),
        "game": match.start.game,
        "options": match.start.options.as_dict(),
        **unusual,
        "id": match.id,
        "name": match.name,
        "revision": match.revision,
        "created": match.created,
        "updated": match.updated,
        "seed": match.seed,
        "seats": [seat.as_dict() for seat in match.seats],
        "take_backs": match.take_backs,
        "relaxed": match.relaxed,
        "finished_early": match.finished_early,
        "elsewhere": match.elsewhere,
        "sent": match.sent,
        "par": match.par,
        "inherited": match.inherited,
        "position": match.state.position(),
        "rolls": [+tally for tally in match.tallies],
        "actions": [*match.actions],
        "undone": [step.action for step in match.undone],
    }


def _unusual(match: Match) -> _Unusual:
    fields = _Unusual()
    if match.from_position:
        fields["start"] = match.start.position()
    if match.history.script:
        fields["script"] = [*match.history.script]
    if joined := match.history.joined:
        fields["joined"] = joined
    if notes := {name: it for name, it in match.notes.items() if name not in _OWN_FIELDS}:
        fields["notes"] = notes
    if not match.hints:
        fields["hints"] = False
    return fields


def loads(text: bytes | str) -> Match:
    """Replay and check a game file. Raises `BadRecord`, which says why.

    >>> loads('{"format": "parlour", "version": 1, "game": "gype", "options": {"players": 2},'
    ...       ' "actions": ["line FBSTTSBF"]}').state.to_move
    1
    """
    return read(parse(text))


def read(record: Mapping[str, Any]) -> Match:
    """Replay and check the fields of a game file. Raises `BadRecord`."""
    try:
        return _match(record)
    except BadRecord:
        raise
    except checks.BadField as cause:
        raise bad_field(str(cause.details["name"])) from cause
    except Refusal as cause:
        raise BadRecord(cause.code, N_("in this game file, {cause}"), cause=cause) from cause


def summarise(text: bytes | str) -> Summary:
    """Read what a list needs of a game file. Raises `BadRecord`."""
    return summarise_fields(parse(text))


def summarise_fields(record: Mapping[str, Any]) -> Summary:
    """Read what a list needs, replaying only if the stored position is missing or damaged."""
    try:
        state = registry.from_position(_field(record, "position", str))
        players, actions = state.options.players, _field(record, "actions", list, [])
        elsewhere = checks.elsewhere(_seating(record, players).elsewhere, players)
        return Summary(
            checks.identifier("id", record.get("id")),
            _seats(record, players),
            _date(record, "updated"),
            _field(record, "finished_early", bool, False),
            state,
            checks.name(record.get("name", "")),
            _field(record, "relaxed", bool, False) or "start" in record,
            _tallies(record.get("rolls"), players),
            "start" in record,
            _number(record, "inherited", limits.ACTIONS),
            _marks(record),
            elsewhere,
            bool(elsewhere) and _number(record, "sent", limits.ACTIONS) < len(actions),
        )
    except Refusal:
        return summary_of(read(record))


def summary_of(match: Match) -> Summary:
    """Summarise a match that is open."""
    facts = match.id, match.seats, match.updated, match.finished_early, match.state
    tallies = _tallies([+tally for tally in match.tallies], len(match.seats))
    origin = match.from_position, match.inherited, match.marks
    relaxed = match.relaxed or match.from_position
    by_link = match.elsewhere, bool(match.elsewhere) and match.sent < len(match.steps)
    return Summary(*facts, match.name, relaxed, tallies, *origin, *by_link)


def result_of(match: Match | Summary) -> GameResult | None:
    """Say how a match went, if it is over."""
    if not match.over:
        return None
    game = registry.find(match.state.game)
    even = game.is_even(match.state)
    return GameResult(match.id, match.updated, game.name, match.seats, credit(match), even)


def parse(text: bytes | str) -> JsonObject:
    """Read a game file's fields, without replaying it. Raises `BadRecord`."""
    return checked(limits.read_json(text))


def checked(content: object) -> JsonObject:
    """Return parsed JSON, if it is a game file of a version that we know. Raises `BadRecord`."""
    if not isinstance(content, dict) or "format" not in content:
        raise BadRecord("foreign", N_("this is not a Parlour game file"))
    if content["format"] != FORMAT:
        text = N_("this is not a Parlour game file: its format is “{format}”")
        raise BadRecord("foreign", text, format=quote(content["format"]))
    check_version(content, _version(content))
    return content


def check_version(record: Mapping[str, Any], newest: int) -> None:
    """Refuse a file that a later Parlour wrote."""
    version = _field(record, "version", int)
    if version > newest:
        raise newer()
    if version < 1:
        raise bad_field("version")


def fingerprint(start: State, actions: Sequence[object]) -> str:
    """Hash a game's content. A file with no id takes the start of this as its own."""
    return sha256(json.dumps([start.position(), actions]).encode()).hexdigest()


def family_of(match_id: str) -> str:
    """Return the id that all the histories of one match share. A branch's mark fits after it."""
    return match_id.partition(_BRANCH)[0][:_LONGEST_FAMILY].rstrip("-") or "match"


def branch_id(match_id: str) -> str:
    """Make up an id for another history of the same match."""
    return f"{family_of(match_id)}{_BRANCH}{os.urandom(4).hex()}"


def _version(record: Mapping[str, Any]) -> int:
    """The first version whose readers do these fields justice."""
    if "hints" in record:
        return VERSION_WITHOUT_HINTS
    return VERSION_WITH_START if "start" in record else VERSION


def _match(record: Mapping[str, Any]) -> Match:
    start = _start(record)
    actions, undone = _field(record, "actions", list), _field(record, "undone", list, [])
    if len(actions) + len(undone) > limits.ACTIONS:
        raise limits.too_long()
    # Opening a bare file twice must give the same match and the same chance.
    content = "0" if "seed" in record and "id" in record else fingerprint(start, actions)
    seed = _field(record, "seed", int, int(content, 16) % SEEDS)
    joined = _joined(record)
    history = History(start, seed, actions, _field(record, "script", list, []), joined)
    length = len(history.steps)
    return Match.from_parts(
        history.resumed(
            floor=_number(record, "sent", length),
            inherited=_number(record, "inherited", length),
            undone=replay(history.state, undone, length + 1, joined=joined),
        ),
        _seating(record, start.options.players),
        _label(record, content[:12]),
        take_backs=_field(record, "take_backs", bool, True),
        relaxed=_field(record, "relaxed", bool, False),
        finished_early=_field(record, "finished_early", bool, False),
        marks=_marks(record),
    )


def _start(record: Mapping[str, Any]) -> State:
    usual = registry.new_game(_field(record, "game", str), **_field(record, "options", dict, {}))
    if "start" not in record:
        return usual
    start = registry.from_position(_field(record, "start", str))
    if start.game != usual.game or ("options" in record and start.options != usual.options):
        raise bad_field("start")
    return start


def _joined(record: Mapping[str, Any]) -> set[int]:
    numbers = _field(record, "joined", list, [])
    if not all(type(it) is int and it > 0 for it in numbers):
        raise bad_field("joined")
    return {*numbers}


def _label(record: Mapping[str, Any], usual_id: str) -> Label:
    created = _date(record, "created", dates.now())
    return Label(
        record.get("id", usual_id),
        record.get("name", ""),
        created,
        _date(record, "updated", created),
        record.get("revision", 0),
    )


def _marks(record: Mapping[str, Any]) -> Marks:
    notes = _field(record, "notes", dict, {})
    if notes.keys() & _OWN_FIELDS:
        raise bad_field("notes")
    own = {"hints": int(_field(record, "hints", bool, True)), "par": _field(record, "par", int, 0)}
    return Marks.from_notes(notes | own)


def _seating(record: Mapping[str, Any], players: int) -> Seating:
    if not isinstance(elsewhere := record.get("elsewhere", ()), list | tuple):
        raise bad_field("elsewhere")
    return Seating(_seats(record, players), tuple(elsewhere))


def _seats(record: Mapping[str, Any], players: int) -> tuple[Seat, ...]:
    if "seats" not in record:
        return usual_seats(players)
    entries = _field(record, "seats", list)
    if len(entries) != players or not all(isinstance(entry, dict) for entry in entries):
        raise bad_field("seats")
    seats = [
        Seat(
            _field(entry, "name", str, ""),
            _field(entry, "colour", str, colour),
            _field(entry, "bot", int, 0),
            picture=_field(entry, "picture", str, ""),
            player=_field(entry, "player", str, ""),
            strength=_field(entry, "strength", int, 0),
        )
        for entry, colour in zip(entries, COLOURS, strict=False)
    ]
    return checks.seats(seats, players)


def _number(record: Mapping[str, Any], name: str, most: int) -> int:
    return checks.number(name, record.get(name, 0), most)


def _tallies(stored: object, players: int) -> tuple[tuple[tuple[str, int], ...], ...]:
    seats: list[Any] = stored if isinstance(stored, list) and len(stored) == players else [None]
    if all(isinstance(it, dict) and all(type(n) is int for n in it.values()) for it in seats):
        return tuple(tuple(sorted(counts.items())) for counts in seats)
    return ()


def _field(
    record: Mapping[str, Any], name: str, kind: type[_Value], default: _Value | None = None
) -> _Value:
    value = record.get(name, default)
    # Not isinstance, for which True is a number.
    if type(value) is not kind:
        raise bad_field(name)
    return value


def _date(record: Mapping[str, Any], name: str, default: str | None = None) -> str:
    date = _field(record, name, str, default)
    try:
        return checks.date(name, date)
    except checks.BadField as cause:
        text = N_("“{field}” in this game file is not a real date and time")
        raise BadRecord("bad-field", text, field=name) from cause


def bad_field(name: str) -> BadRecord:
    """The refusal of a field."""
    return BadRecord(
        "bad-field", N_("“{field}” is missing or wrong in this game file"), field=quote(name)
    )


def newer() -> BadRecord:
    """The refusal of a file or a link that only a later release can read."""
    return BadRecord("newer", N_("this game was saved by a newer Parlour: update to open it"))
