"""The game file: a match as JSON, and back. `docs/formats.md` describes it."""

import json
import re
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias, TypeVar

from parlour import games
from parlour.errors import BadRecord, Refusal, quote
from parlour.game import HIGHEST_LEVEL, State
from parlour.i18n import N_
from parlour.luck import SEEDS
from parlour.match import COLOURS, LONGEST_NAME, Match, Seat, replay, usual_seats

FORMAT = "parlour"
VERSION = 1

Record: TypeAlias = dict[str, Any]
_Value = TypeVar("_Value")
_ID = r"[A-Za-z0-9_-]{1,64}"
_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:.]{5,18}(Z|[+-][0-9:]{5})?"


class Summary(NamedTuple):
    """What a list shows of a match, known without replaying it."""

    id: str
    seats: tuple[Seat, ...]
    updated: str
    finished_early: bool
    state: State

    @property
    def over(self) -> bool:
        """Whether the game has ended, or was finished early."""
        return self.finished_early or self.state.to_move is None


def dumps(match: Match) -> str:
    """Write a match as a game file."""
    record = {
        "format": FORMAT,
        "version": VERSION,
        "game": match.start.game,
        "options": match.start.options.as_dict(),
        "id": match.id,
        "revision": match.revision,
        "created": match.created,
        "updated": match.updated,
        "seed": match.seed,
        "seats": [seat._asdict() for seat in match.seats],
        "take_backs": match.take_backs,
        "relaxed": match.relaxed,
        "finished_early": match.finished_early,
        "position": match.state.position(),
        "actions": match.actions,
        "undone": [step.action for step in match.undone],
    }
    return json.dumps(record, separators=(",", ":"))


def loads(text: str) -> Match:
    """Replay and check a game file. Raises `BadRecord`, which says why.

    >>> loads('{"format": "parlour", "version": 1, "game": "gype", "options": {"players": 2},'
    ...       ' "actions": ["line FBSTTSBF"]}').state.to_move
    1
    """
    record = _parse(text)
    try:
        return _match(record)
    except BadRecord:
        raise
    except Refusal as cause:
        raise BadRecord(cause.code, N_("in this game file, {cause}"), cause=cause) from cause


def summarise(text: str) -> Summary:
    """Read what a list needs, replaying only if the stored position is missing or damaged."""
    record = _parse(text)
    try:
        state = games.from_position(_field(record, "position", str))
        return Summary(
            _matching(record, "id", _ID),
            _seats(record, state.options.players),
            _matching(record, "updated", _DATE),
            _field(record, "finished_early", bool, False),
            state,
        )
    except Refusal:
        match = loads(text)
        return Summary(match.id, match.seats, match.updated, match.finished_early, match.state)


def _parse(text: str) -> Record:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as cause:
        raise BadRecord("not-json", N_("this is not a game file, or it is cut short")) from cause
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadRecord("foreign", N_("this is not a Parlour game file"))
    version = _field(record, "version", int)
    if version > VERSION:
        raise BadRecord("newer", N_("this game was saved by a newer Parlour: update to open it"))
    if version < 1:
        raise _bad_field("version")
    return record


def _match(record: Record) -> Match:
    start = games.new_game(_field(record, "game", str), **_field(record, "options", dict, {}))
    actions = _field(record, "actions", list)
    # Opening a bare file twice must give the same match and the same chance.
    content = sha256(json.dumps([start.position(), actions]).encode()).hexdigest()
    match = Match(
        start,
        seed=_field(record, "seed", int, int(content, 16) % SEEDS),
        seats=_seats(record, start.options.players),
        actions=actions,
        take_backs=_field(record, "take_backs", bool, True),
    )
    match.id = _matching(record, "id", _ID, content[:12])
    match.created = _matching(record, "created", _DATE, match.created)
    match.updated = _matching(record, "updated", _DATE, match.created)
    match.revision = _field(record, "revision", int, 0)
    match.relaxed = _field(record, "relaxed", bool, False)
    match.finished_early = _field(record, "finished_early", bool, False)
    match.undone = replay(match.state, _field(record, "undone", list, []), len(match.steps) + 1)
    return match


def _seats(record: Record, players: int) -> tuple[Seat, ...]:
    if "seats" not in record:
        return usual_seats(players)
    entries = _field(record, "seats", list)
    if len(entries) != players or not all(isinstance(entry, dict) for entry in entries):
        raise _bad_field("seats")
    seats = tuple(
        Seat(
            _field(entry, "name", str, ""),
            _field(entry, "colour", str, colour),
            _field(entry, "bot", int, 0),
        )
        for entry, colour in zip(entries, COLOURS, strict=False)
    )
    if any(len(seat.name) > LONGEST_NAME for seat in seats):
        raise _bad_field("name")
    if len({seat.colour for seat in seats} & {*COLOURS}) != players:
        raise _bad_field("colour")
    if not all(0 <= seat.bot <= HIGHEST_LEVEL for seat in seats):
        raise _bad_field("bot")
    return seats


def _field(record: Record, name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    value = record.get(name, default)
    # Not isinstance, for which True is a number.
    if type(value) is not kind:
        raise _bad_field(name)
    return value


def _matching(record: Record, name: str, pattern: str, default: str | None = None) -> str:
    value = _field(record, name, str, default)
    if not re.fullmatch(pattern, value):
        raise _bad_field(name)
    return value


def _bad_field(name: str) -> BadRecord:
    return BadRecord(
        "bad-field", N_("“{field}” is missing or wrong in this game file"), field=quote(name)
    )
