"""Bringing in a file's players and games, a few at a time so that the page stays alive."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any

from parlour.core.i18n import N_, _, ngettext
from parlour.errors import BadRecord, Refusal
from parlour.exchange import files, links, people
from parlour.exchange.merging import Arrival, Outcome
from parlour.exchange.studies import CHANGES, take_in
from parlour.match import Match
from parlour.record import Record
from parlour.screens.play.session import note_import
from parlour.screens.study.sharing import two_versions
from parlour.storage import studies
from parlour.storage.adoption import Adopter
from parlour.storage.household import Household
from parlour.storage.players import GUEST
from parlour.storage.shelf import NotSaved

_SLICE = 0.08
_PARTS = ("players", "games", "studies", "results")


class Import:
    """A game that is refused changes nothing, and doesn't stop the others."""

    def __init__(
        self,
        household: Household,
        contents: Iterable[bytes | str | BadRecord],
        count: Callable[[Match], None] | None = None,
    ) -> None:
        """Take some files, each as its content or as the reason why it couldn't be read.

        `count` credits each game that is saved. Without it, only the result is kept.
        """
        self._household, self._count = household, count or household.results.note
        self._outcomes: Counter[Outcome] = Counter()
        self._studies: Counter[Outcome] = Counter()
        self._refusals: list[Refusal] = []
        self._unsaved: NotSaved | None = None
        self._collections: list[Record] = []
        self._newcomers = 0
        for content in contents:
            if isinstance(content, BadRecord):
                self._refusals.append(content)
                continue
            try:
                self._collections.append(files.unpack(content))
            except BadRecord as refusal:
                apart = BadRecord("link", N_("this file holds a link: import it by itself"))
                self._refusals.append(apart if links.is_link(content) else refusal)
        self.total, self.done = sum(len(self._all(part)) for part in _PARTS), 0
        self._steps = self._work()
        self._household.players.progress(GUEST).add(self._all("progress"))

    def advance(self) -> bool:
        """Work for a moment; return whether all is done."""
        deadline = monotonic() + _SLICE
        for step in self._steps:
            self.done += 1
            try:
                step()
            except NotSaved as trouble:
                self._unsaved = trouble
            except BadRecord as refusal:
                self._refusals.append(refusal)
            if monotonic() > deadline:
                break
        return self.done == self.total

    def _all(self, part: str) -> list[Any]:
        return [it for collection in self._collections for it in collection[part] or ()]

    def _work(self) -> Iterator[Callable[[], None]]:
        """Players come first, since games name them. Results fill in for missing games."""
        for entry in self._all("players"):
            yield partial(self._take_player, entry)
        adopter = Adopter(self._household.players)
        adopters = (
            adopter if it["players"] is None else None
            for it in self._collections
            for _game in it["games"]
        )
        for arrival in files.arrivals(self._household.shelf, self._all("games")):
            yield partial(self._take_game, arrival, next(adopters))
        for study in self._all("studies"):
            yield partial(self._take_study, study)
        for result in self._all("results"):
            yield partial(people.take_result, self._household, result)

    def _take_player(self, entry: Record) -> None:
        self._newcomers += people.take_in(self._household.players, entry)

    def _take_study(self, content: object) -> None:
        drawer = self._household.shelf.studies
        outcome, study = take_in(drawer, studies.read(content))
        self._studies[outcome] += 1
        if outcome in CHANGES:
            drawer.put(study.id, studies.dumps(study))

    def _take_game(self, arrival: Arrival | BadRecord, adopter: Adopter | None) -> None:
        if isinstance(arrival, BadRecord):
            raise arrival
        self._outcomes[arrival.outcome] += 1
        if not arrival.changes:
            return
        match, shelf = arrival.match, self._household.shelf
        if adopter:
            # With no room for a player, the game is still held.
            with suppress(NotSaved):
                before, seats = adopter.added, adopter.seated(match.seats, match.id)
                match = match.copy(seating=match.seating._replace(seats=seats))
                self._newcomers += adopter.added - before
        note_import(shelf, match)
        shelf.save(match, playing=False)
        self._count(match)

    @property
    def refusal(self) -> Refusal | None:
        """The first thing that went wrong."""
        if self._unsaved or len(self._refusals) <= 1:
            return self._unsaved or next(iter(self._refusals), None)
        text = N_("{count} games were refused; {first}")
        return Refusal("refused", text, count=len(self._refusals), first=self._refusals[0])

    @property
    def report(self) -> str:
        """Say what became of the games that could be read."""
        new, longer, same, older, different = (self._outcomes[outcome] for outcome in Outcome)
        newcomers = self._newcomers
        parts = {
            ngettext("{n} player added.", "{n} players added.", newcomers): newcomers,
            ngettext("{n} game added.", "{n} games added.", new): new,
            ngettext(
                "{n} game brought up to date.", "{n} games brought up to date.", longer
            ): longer,
            ngettext("{n} game was already here.", "{n} games were already here.", same): same,
            ngettext(
                "{n} game has gone further here, and stays as it is.",
                "{n} games have gone further here, and stay as they are.",
                older,
            ): older,
            ngettext(
                "{n} game differs from the one here: both are kept.",
                "{n} games differ from the ones here: all are kept.",
                different,
            ): different,
        }
        taken = sum(self._studies[outcome] for outcome in CHANGES)
        known = self._studies.total() - taken
        parts[ngettext("{n} study imported.", "{n} studies imported.", taken)] = taken
        parts[ngettext("{n} study was already here.", "{n} studies were already here.", known)] = (
            known
        )
        parts[two_versions()] = self._studies[Outcome.DIFFERENT]
        learnt = len(self._all("progress")) + len(self._all("players"))
        parts[_("Lessons and puzzles are brought up to date.")] = learnt
        parts[_("This file holds no games.")] = not self.total and not self._refusals
        return " ".join(filter(parts.get, parts))
