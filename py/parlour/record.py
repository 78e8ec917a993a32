"""The game file: a match as JSON, and back. `docs/formats.md` describes it."""

import json
import os
import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias, TypeVar

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS
from parlour.errors import BadRecord, Refusal, quote
from parlour.game import HIGHEST_LEVEL, State
from parlour.games import registry
from parlour.match import COLOURS, LONGEST_NAME, Match, Seat, replay, usual_seats

FORMAT = "parlour"
VERSION = 1

Record: TypeAlias = dict[str, Any]
_Value = TypeVar("_Value")
_ID = r"[A-Za-z0-9_-]{1,64}"
_BRANCH = "--"
_LONGEST_FAMILY = 50
_DATE = r"[0-9]{4}-(0[1-9]|1[0-2])-[0-3][0-9][T ][0-2][0-9:.]{4,17}(Z|[+-][0-9:]{4,5})?"


class Summary(NamedTuple):
    """What a list shows of a match, known without replaying it."""

    id: str
    seats: tuple[Seat, ...]
    updated: str
    finished_early: bool
    state: State
    name: str = ""
    relaxed: bool = False
    rolls: tuple[tuple[tuple[str, int], ...], ...] = ()
    """For each seat, how often each face came up. Empty if the file doesn't say."""

    @property
    def over(self) -> bool:
        """Whether the game has ended, or was finished early."""
        return self.finished_early or self.state.to_move is None


def dumps(match: Match) -> str:
    """Write a match as a game file."""
    return json.dumps(write(match), separators=(",", ":"))


def write(match: Match) -> Record:
    """Gather the fields of a game file."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": match.start.game,
        "options": match.start.options.as_dict(),
        "id": match.id,
        "name": match.name,
        "revision": match.revision,
        "created": match.created,
        "updated": match.updated,
        "seed": match.seed,
        "seats": [seat._asdict() for seat in match.seats],
        "take_backs": match.take_backs,
        "relaxed": match.relaxed,
        "finished_early": match.finished_early,
        "elsewhere": match.elsewhere,
        "sent": match.sent,
        "par": match.par,
        "inherited": match.inherited,
        "position": match.state.position(),
        "rolls": [+rolls for rolls in match.rolls],
        "actions": match.actions,
        "undone": [step.action for step in match.undone],
    }


def loads(text: str) -> Match:
    """Replay and check a game file. Raises `BadRecord`, which says why.

    >>> loads('{"format": "parlour", "version": 1, "game": "gype", "options": {"players": 2},'
    ...       ' "actions": ["line FBSTTSBF"]}').state.to_move
    1
    """
    return read(parse(text))


def read(record: Record) -> Match:
    """Replay and check the fields of a game file. Raises `BadRecord`."""
    try:
        return _match(record)
    except BadRecord:
        raise
    except Refusal as cause:
        raise BadRecord(cause.code, N_("in this game file, {cause}"), cause=cause) from cause


def summarise(text: str) -> Summary:
    """Read what a list needs, replaying only if the stored position is missing or damaged."""
    record = parse(text)
    try:
        state = registry.from_position(_field(record, "position", str))
        return Summary(
            _matching(record, "id", _ID),
            _seats(record, state.options.players),
            _date(record, "updated"),
            _field(record, "finished_early", bool, False),
            state,
            _name(record),
            _field(record, "relaxed", bool, False),
            _rolls(record.get("rolls"), state.options.players),
        )
    except Refusal:
        return summary_of(read(record))


def summary_of(match: Match) -> Summary:
    """Summarise a match that is open."""
    facts = match.id, match.seats, match.updated, match.finished_early, match.state
    rolls = _rolls([+rolls for rolls in match.rolls], len(match.seats))
    return Summary(*facts, match.name, match.relaxed, rolls)


def parse(text: str) -> Record:
    """Read a game file's fields, without replaying it. Raises `BadRecord`."""
    return checked(limits.read_json(text))


def checked(content: object) -> Record:
    """Return parsed JSON, if it is a game file of a version that we know. Raises `BadRecord`."""
    if not isinstance(content, dict) or "format" not in content:
        raise BadRecord("foreign", N_("this is not a Parlour game file"))
    if content["format"] != FORMAT:
        text = N_("this is not a Parlour game file: its format is “{format}”")
        raise BadRecord("foreign", text, format=quote(content["format"]))
    check_version(content, VERSION)
    return content


def check_version(record: Record, newest: int) -> None:
    """Refuse a file that a later Parlour wrote."""
    version = _field(record, "version", int)
    if version > newest:
        raise BadRecord("newer", N_("this game was saved by a newer Parlour: update to open it"))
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


def _match(record: Record) -> Match:
    start = registry.new_game(_field(record, "game", str), **_field(record, "options", dict, {}))
    actions, undone = _field(record, "actions", list), _field(record, "undone", list, [])
    if len(actions) + len(undone) > limits.ACTIONS:
        raise limits.too_long()
    # Opening a bare file twice must give the same match and the same chance.
    content = fingerprint(start, actions)
    match = Match(
        start,
        seed=_field(record, "seed", int, int(content, 16) % SEEDS),
        seats=_seats(record, start.options.players),
        actions=actions,
        take_backs=_field(record, "take_backs", bool, True),
    )
    match.id = _matching(record, "id", _ID, content[:12])
    match.created = _date(record, "created", match.created)
    match.updated = _date(record, "updated", match.created)
    match.name = _name(record)
    match.revision = _number(record, "revision", SEEDS) % (SEEDS // 2)
    match.par = _number(record, "par", limits.ACTIONS)
    match.sent = _number(record, "sent", len(match.steps))
    match.inherit(_number(record, "inherited", len(match.steps)))
    elsewhere = _field(record, "elsewhere", list, [])
    match.elsewhere = tuple(seat for seat in range(len(match.seats)) if seat in elsewhere)
    if len(match.elsewhere) != len(elsewhere):
        raise bad_field("elsewhere")
    match.relaxed = _field(record, "relaxed", bool, False)
    match.finished_early = _field(record, "finished_early", bool, False)
    match.undone = replay(match.state, undone, len(match.steps) + 1)
    return match


def _seats(record: Record, players: int) -> tuple[Seat, ...]:
    if "seats" not in record:
        return usual_seats(players)
    entries = _field(record, "seats", list)
    if len(entries) != players or not all(isinstance(entry, dict) for entry in entries):
        raise bad_field("seats")
    seats = tuple(
        Seat(
            _name(entry),
            _field(entry, "colour", str, colour),
            _field(entry, "bot", int, 0),
        )
        for entry, colour in zip(entries, COLOURS, strict=False)
    )
    if len({seat.colour for seat in seats} & {*COLOURS}) != players:
        raise bad_field("colour")
    if not all(0 <= seat.bot <= HIGHEST_LEVEL for seat in seats):
        raise bad_field("bot")
    return seats


def _name(record: Record) -> str:
    if len(name := _field(record, "name", str, "")) > LONGEST_NAME:
        raise bad_field("name")
    return name


def _number(record: Record, name: str, most: int) -> int:
    if not 0 <= (number := _field(record, name, int, 0)) <= most:
        raise bad_field(name)
    return number


def _rolls(stored: object, players: int) -> tuple[tuple[tuple[str, int], ...], ...]:
    seats: list[Any] = stored if isinstance(stored, list) and len(stored) == players else [None]
    if all(isinstance(it, dict) and all(type(n) is int for n in it.values()) for it in seats):
        return tuple(tuple(sorted(counts.items())) for counts in seats)
    return ()


def _field(record: Record, name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    value = record.get(name, default)
    # Not isinstance, for which True is a number.
    if type(value) is not kind:
        raise bad_field(name)
    return value


def _matching(record: Record, name: str, pattern: str, default: str | None = None) -> str:
    value = _field(record, name, str, default)
    if not re.fullmatch(pattern, value):
        raise bad_field(name)
    return value


def _date(record: Record, name: str, default: str | None = None) -> str:
    return _matching(record, name, _DATE, default).replace(" ", "T")


def bad_field(name: str) -> BadRecord:
    """The refusal of a field."""
    return BadRecord(
        "bad-field", N_("“{field}” is missing or wrong in this game file"), field=quote(name)
    )
