"""A challenge, or a result of one, in a link. `docs/programming/formats.md` describes it."""

import json
import re
from hashlib import sha256
from typing import Any, NamedTuple

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord, Refusal
from parlour.exchange import choices, compact, links
from parlour.exchange.challenge import Challenge
from parlour.game import CHANCE
from parlour.match import Label, Match, Seat, checks, tries
from parlour.match.credit import credit
from parlour.record import family_of
from parlour.storage.challenges import Result

MARKS = ("hints", "helped", "take-backs", "seats")
"""What may have made a try easier. A link has a bit for each, and the next for stopping early."""
MOST_LINKS = 2000

_MARK, _VERSION = "/challenge/", "1"
_TERMS = (str, dict, int, int, int, bool, bool)
_TO_BEAT = (str, int)
_TRY = (str, int, str, str, str, int, int, int, dict)


class _Try(NamedTuple):
    """What a result's link says, after the terms."""

    id: str
    revision: int
    name: str
    picture: str
    colour: str
    number: int
    flags: int
    length: int
    spelt: dict[str, str]


class Link(NamedTuple):
    """A link's content, not yet replayed."""

    digits: str
    """The link from its version on, as it is stored."""
    challenge: Challenge
    tried: _Try | None = None
    """None in the challenge's own link."""
    bits: bytes = b""

    def match(self) -> Match:
        """Replay a result on the challenge's own deal, only to be watched. Raises `BadRecord`."""
        challenge, tried = self.challenge, self.tried
        assert tried
        try:
            spelt = {int(number): action for number, action in tried.spelt.items()}
            length = checks.number("actions", tried.length, limits.ACTIONS)
            actions = choices.unpack(challenge.start(), challenge.seed, length, self.bits, spelt)
            label = Label.new(new_id=lambda: self.result_id, prefix=tries.RESULT)
            person = Seat(tried.name, tried.colour, picture=tried.picture)
            match = challenge.match(person, tried.number, label, actions)
        except (IndexError, ValueError) as cause:
            raise compact.damaged() from cause
        # The seed's own chance is never spelt out.
        if any(it.mover == CHANCE and number in spelt for number, it in enumerate(match.steps)):
            raise BadRecord("other-luck", N_("this result wasn't played with the challenge's luck"))
        match.finished_early = bool(tried.flags >> len(MARKS))
        if not match.over:
            raise compact.damaged()
        # Then looking into it changes nothing, so it is never saved as one of this device's games.
        match.review()
        match.sit(None)
        return match

    @property
    def result_id(self) -> str:
        assert self.tried
        return f"{self.challenge.id}-{self.tried.id}"

    def result(self) -> Result:
        """Check a result by replaying it, and work out its row. Raises `BadRecord`."""
        match, tried, seat = self.match(), self.tried, self.challenge.seat
        assert tried
        last = next((it.before.turn for it in reversed(match.steps) if it.mover == seat), 0)
        return Result(
            self.result_id,
            tried.revision,
            self.digits,
            tried.name,
            tried.picture,
            tried.colour,
            tried.number,
            marks=[mark for bit, mark in enumerate(MARKS) if tried.flags >> bit & 1],
            won=seat in match.state.winners,
            stopped=not match.state.winners,
            turns=(last - 1) // len(match.seats) + 1,
            score=match.state.scores[seat],
            standing=[*match.state.standings[seat]],
        )


def address(digits: str) -> str:
    return f"#{_MARK}{digits}"


def of_challenge(challenge: Challenge) -> str:
    """Write a challenge's link, from its version on."""
    return _written([*challenge])


def of_try(challenge: Challenge, match: Match) -> str:
    """Write the link of a finished match's result, from its version on."""
    person = match.seats[challenge.seat]
    hinted = person.colour in match.marks.hinted
    flags = (
        hinted,
        not hinted and person.colour in match.marks.helped,
        match.relaxed or tries.TOOK_BACK in match.notes,
        bool(credit(match).changed_hands or match.elsewhere) or not challenge.is_seated(match),
        match.finished_early,
    )
    bits, spelt = choices.pack(match.steps, challenge.seed)
    tried = _Try(
        try_id(match.id),
        match.revision,
        person.name,
        person.picture,
        person.colour,
        match.notes.get(tries.NUMBER, 1),
        sum(flag << bit for bit, flag in enumerate(flags)),
        len(match.steps),
        {str(number): action for number, action in spelt.items()},
    )
    return _written([*challenge.terms, *tried], bits)


def try_id(match_id: str) -> str:
    return sha256(family_of(match_id).encode()).hexdigest()[:8]


def read(digits: str) -> Link:
    """Check a link's form and its terms. Raises `BadRecord`."""
    header, bits = compact.inflate(links.inside(digits, _VERSION))
    fields: Any = limits.read_json(header)
    kinds = tuple(map(type, fields)) if isinstance(fields, list) else ()
    if kinds not in (_TERMS + _TO_BEAT, _TERMS + _TRY):
        raise compact.damaged()
    terms, more = fields[: len(_TERMS)], fields[len(_TERMS) :]
    tried = _Try(*more) if kinds == _TERMS + _TRY else None
    challenge = Challenge(*(terms if tried else fields))
    try:
        challenge.match(Seat(challenge.by))
        checks.number("turns", challenge.turns, limits.ACTIONS)
        if tried:
            checks.identifier("id", tried.id)
            checks.number("number", tried.number, limits.ACTIONS)
    except Refusal as cause:
        raise compact.damaged() from cause
    return Link(_written(fields, bits), challenge, tried, bits)


def is_in(content: bytes | str) -> bool:
    """Whether some text holds such a link. A game file may have anything in a name."""
    text = _mended(content)
    return f"#{_MARK}" in text and not re.match(r'\ufeff?\{"format":"parlour', text)


def find(content: bytes | str) -> list[Link | BadRecord]:
    """Read every such link in some text or a file, each once. Raises `BadRecord` if too many."""
    if len(content) > links.LONGEST_TEXT:
        raise _too_much()
    rests = _mended(content).split(f"#{_MARK}")[1:]
    each = dict.fromkeys(_without_chat(links.digits_of(rest)) for rest in rests)
    if len(each) > MOST_LINKS:
        raise _too_much()
    sound: dict[str, Link] = {}
    faults: dict[str, BadRecord] = {}
    for digits in each:
        try:
            link = read(digits)
        except BadRecord as refusal:
            faults[digits] = refusal
        else:
            sound[link.digits] = link
    # A chat shortens a link to make its label, or to quote it in a reply.
    damaged = (
        refusal
        for digits, refusal in faults.items()
        if not any(it != digits and it.startswith(digits) for it in each)
    )
    return [*sound.values(), *damaged]


def _without_chat(digits: str) -> str:
    """Drop the words after a link's end. Its digits may happen to spell an earlier one."""
    return digits[: end + len(links.END)] if (end := digits.rfind(links.END)) >= 0 else digits


def _mended(content: bytes | str) -> str:
    """A one-line field leaves a mail's quote signs mid-line, and JSON may escape a slash."""
    return re.sub(r"[>=\\]", "", links.mend(content))


def _written(fields: list[object], bits: bytes = b"") -> str:
    header = json.dumps(fields, separators=(",", ":"), ensure_ascii=False)
    content = compact.deflate(header.encode(errors="surrogatepass")) + bits
    return links.around(content, _VERSION, _MARK).removeprefix(address(""))


def _too_much() -> BadRecord:
    why = N_("this chat is too long: paste only the part that has the results")
    return BadRecord("too-large", why)
