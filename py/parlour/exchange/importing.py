"""Bringing in files, a little at a time so that the page stays alive."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from time import monotonic
from typing import Any, Literal, NamedTuple

from parlour import record
from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord, Refusal
from parlour.exchange import collecting, files, links, people
from parlour.exchange.merging import Arrival
from parlour.record import JsonObject
from parlour.storage import ledger, studies
from parlour.storage.challenges import Challenges
from parlour.storage.database import Database
from parlour.storage.migrations import album
from parlour.storage.migrations.names import NamesToPlayers
from parlour.storage.players import GUEST
from parlour.storage.versions import Outcome

_SLICE = 0.08
_PARTS = ("players", "games", "studies", "results", "challenges")
_MOST_HELD = limits.FILE_BYTES // 4
"""With the storage full as well, one file can still hold everything."""

Kind = Literal["game", "study", "player", "challenge"]
_KEYS: dict[Kind, str] = {
    "game": "match:",
    "study": "study:",
    "player": "player:",
    "challenge": "challenge:",
}


class Report(NamedTuple):
    """What became of all that could be read."""

    stored: Counter[tuple[Kind, Outcome]]
    unsaved: Counter[Kind]
    """What there was no room for."""
    progress: bool
    """Whether any came, and all of it was stored."""


class Import:
    """Something that is refused changes nothing, and doesn't stop the rest."""

    def __init__(self, database: Database, contents: Iterable[bytes | str | BadRecord]) -> None:
        """Take some files, each as its content or as the reason why it couldn't be read."""
        self._database = database
        self._arrived: list[tuple[Kind, Outcome, str]] = []
        self._refusals: list[Refusal] = []
        self._collections: list[JsonObject] = []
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

    def advance(self) -> bool:
        """Work for a moment; return whether all is done."""
        store, deadline = self._database.store, monotonic() + _SLICE
        if sum(store.held.values()) > _MOST_HELD:
            why = N_("there is no room for the rest of this file: make room, then import it again")
            self._refusals.insert(0, Refusal("no-room", why))
            return True
        with store.importing():
            for step in self._steps:
                self.done += 1
                try:
                    step()
                except BadRecord as refusal:
                    self._refusals.append(refusal)
                if monotonic() > deadline and self.done < self.total:
                    return False
        store.catch_up()
        return True

    @property
    def refusal(self) -> Refusal | None:
        """The first thing that went wrong."""
        if len(self._refusals) <= 1:
            return next(iter(self._refusals), None)
        text = N_("{count} were refused; {first}")
        return Refusal("refused", text, count=len(self._refusals), first=self._refusals[0])

    def report(self) -> Report:
        """Count only what is really stored."""
        held, report = self._database.store.held, Report(Counter(), Counter(), progress=False)
        kept = Challenges(self._database.store)
        for kind, outcome, name in self._arrived:
            if _KEYS[kind] + name in held or (kind == "challenge" and kept.unsaved(name)):
                report.unsaved[kind] += 1
            else:
                report.stored[kind, outcome] += 1
        came = self._all("progress") or any(it["progress"] for it in self._all("players"))
        return report._replace(
            progress=bool(came) and not any(key.startswith(("progress", "house")) for key in held)
        )

    def _all(self, part: str) -> list[Any]:
        return [it for collection in self._collections for it in collection[part] or ()]

    def _work(self) -> Iterator[Callable[[], None]]:
        """Players come first, since games name them. Results fill in for missing games."""
        database, newcomers = self._database, set[str]()
        database.players.progress(GUEST).add(self._all("progress"))
        for entry in self._all("players"):
            yield partial(self._take_player, entry, newcomers)
        for entry in self._all("players"):
            people.take_pointer(database.players, entry, new=entry["id"] in newcomers)
        for collection in self._collections:
            database.house(GUEST).take_in(collection.get("house") or {})
            if collection["strikes"]:
                database.results.take_strikes(collection["strikes"])
        names = NamesToPlayers(database.players)
        sources = (it for it in self._collections for _game in it["games"])
        for arrival in files.arrivals(database.saved_games, self._all("games")):
            yield partial(self._take_game, arrival, next(sources), names)
        self._arrived += (("player", Outcome.NEW, it) for it in names.added)
        for study in self._all("studies"):
            yield partial(self._take_study, study)
        for result in self._all("results"):
            yield partial(self._take_result, result)
        for entry in self._all("challenges"):
            yield partial(self._take_challenge, entry)
        if any(it.get("house", {}) is None for it in self._collections):
            album.reward_old_wins(database)

    def _take_player(self, entry: JsonObject, newcomers: set[str]) -> None:
        self._database.house(entry["id"]).take_in(entry["house"])
        if people.take_in(self._database.players, entry):
            newcomers.add(entry["id"])
            if not (entry.get("removed") or entry.get("into")):
                self._arrived.append(("player", Outcome.NEW, entry["id"]))

    def _take_challenge(self, entry: object) -> None:
        """Each result is an entry, and its challenge is counted once."""
        arrived = collecting.take_exported(self._database, entry)
        if ("challenge", Outcome.NEW, arrived) not in self._arrived:
            self._arrived.append(("challenge", Outcome.NEW, arrived))

    def _take_study(self, content: object) -> None:
        outcome, study = studies.SavedStudies(self._database.store).take_in(studies.read(content))
        self._arrived.append(("study", outcome, study.id))

    def _take_game(
        self, arrival: Arrival | BadRecord, source: JsonObject, names: NamesToPlayers
    ) -> None:
        if isinstance(arrival, BadRecord):
            raise arrival
        match, saved_games = arrival.match, self._database.saved_games
        self._arrived.append(("game", arrival.outcome, match.id))
        if not arrival.outcome.changes:
            return
        if source["players"] is None:
            seats = names.seated(match.seats, match.id)
            match = match.copy(seating=match.seating._replace(seats=seats))
        saved_games.imported[match.id] = match.revision
        saved_games.save(match, playing=False)
        self._database.results.forget_copy(match.id)
        # A collection with houses has brought all that its games earned.
        if "house" not in source:
            ledger.collect(self._database, match)
        elif source["house"] is None:
            album.look_through(self._database, match)

    def _take_result(self, content: object) -> None:
        fields, results = record.checked(content), self._database.results
        if not results.is_cleared(str(fields.get("id"))):
            results.keep(fields)
