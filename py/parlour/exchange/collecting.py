"""Filling a challenge's table: from links, from a file, and from the tries made on this device."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from parlour.core import dates
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.exchange import challenge_links, compact
from parlour.exchange.challenge import Challenge
from parlour.exchange.challenge_links import Link
from parlour.match import Match, tries
from parlour.record import JsonObject, Summary, bad_field
from parlour.storage.challenges import Challenges
from parlour.storage.database import Database

Fate = Literal["added", "known", "damaged", "foreign"]


def stored(database: Database, challenge_id: str) -> Challenge:
    """Read a challenge of this device. Raises `BadRecord`."""
    return challenge_links.read(Challenges(database.store).link(challenge_id)).challenge


def keep(database: Database, challenge: Challenge, now: str) -> None:
    """Store a challenge. A result's link doesn't say whom to beat, so it replaces nothing."""
    kept = Challenges(database.store)
    if challenge.turns or not kept.added(challenge.id):
        kept.keep(challenge.id, challenge_links.of_challenge(challenge), now)


def main_challenge(found: Sequence[Link | BadRecord]) -> Challenge:
    """Find the challenge that most of some links are about, or the last. Raises `BadRecord`."""
    sound = [it for it in reversed(found) if isinstance(it, Link)]
    if not sound:
        raise next((it for it in found if isinstance(it, BadRecord)), no_results())
    counts = Counter(it.challenge.id for it in sound)
    return max(sound, key=lambda it: (counts[it.challenge.id], it.challenge.turns)).challenge


def no_results() -> BadRecord:
    return BadRecord("no-link", N_("there is no result of a challenge in this"))


def take_in(
    database: Database, challenge_id: str, found: Sequence[Link | BadRecord]
) -> Iterator[Fate]:
    """Put each result of one challenge in its table, and say what became of it."""
    for link in found:
        if isinstance(link, BadRecord):
            yield "damaged"
        elif link.tried and link.challenge.id != challenge_id:
            yield "foreign"
        elif link.tried:
            try:
                yield "added" if keep_result(database, link) else "known"
            except BadRecord:
                yield "damaged"


def keep_result(database: Database, link: Link) -> bool:
    """Check a result and store it; return whether it is news. Raises `BadRecord`."""
    kept = Challenges(database.store)
    here = kept.result(link.result_id)
    return not (here and here.link == link.digits) and kept.keep_result(link.result())


def own_tries(database: Database, challenge_id: str) -> list[Summary]:
    """List the tries among the saved games, the latest last."""
    entries = map(database.saved_games.entry, database.saved_games.ids(tries.prefix(challenge_id)))
    return sorted(
        (it for it in entries if isinstance(it, Summary)),
        key=lambda it: (it.marks.other.get(tries.NUMBER, 0), it.updated),
    )


def take_in_own(database: Database, challenge: Challenge) -> None:
    """Put the tries that were finished on this device in the table, just as a link would."""
    kept, saved_games = Challenges(database.store), database.saved_games
    for own in own_tries(database, challenge.id):
        here = kept.result(f"{challenge.id}-{challenge_links.try_id(own.id)}")
        with suppress(BadRecord, IndexError):
            now = saved_games.fields(own.id).get("revision", 0), own.seats[challenge.seat].name
            if own.over and not (here and (here.revision, here.name) == now):
                digits = challenge_links.of_try(challenge, saved_games.open(own.id))
                keep_result(database, challenge_links.read(digits))


def open_result(database: Database, match_id: str) -> Match:
    """Replay a result for its review. Raises `BadRecord`."""
    if not (result := Challenges(database.store).result(match_id.removeprefix(tries.RESULT))):
        raise BadRecord("not-here", database.saved_games.missing)
    return challenge_links.read(result.link).match()


def exported(database: Database) -> list[JsonObject]:
    """List every challenge's link and each result's, for a collection."""
    kept = Challenges(database.store)
    return [
        {"link": link, "added": kept.added(it)}
        for it in kept.ids()
        for link in (kept.link(it), *(result.link for result in kept.results(it)))
    ]


def take_exported(database: Database, entry: object) -> str:
    """Take in one entry of `exported`, and return its challenge's id. Raises `BadRecord`."""
    match entry:
        case {"link": str(digits), "added": str(added)}:
            link = challenge_links.read(digits)
        case _:
            raise compact.damaged()
    try:
        added = dates.tidy(added)
    except ValueError as cause:
        raise bad_field("added") from cause
    if link.tried:
        keep_result(database, link)
    keep(database, link.challenge, added)
    return link.challenge.id
