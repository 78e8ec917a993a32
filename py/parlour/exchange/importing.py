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
from parlour.exchange import checking, collecting, files, links, merging, people
from parlour.record import JsonObject
from parlour.storage import ledger, studies
from parlour.storage.challenges import Challenges
from parlour.storage.database import Database
from parlour.storage.entries import compact
from parlour.storage.migrations import album
from parlour.storage.migrations.names import NamesToPlayers
from parlour.storage.players import GUEST
from parlour.storage.versions import Outcome

_SLICE = 0.08
_BATCH, _WORTH_A_WORKER = 25, 200
"""Numbers of games. The page checks the latter in the time that a worker takes to start."""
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
        self._games = [(game, it) for it in self._collections for game in it["games"]]
        """Each with the collection that it came in."""
        self._checked: dict[int, str] = {}
        self._unshared = range(len(self._games) if len(self._games) > _WORTH_A_WORKER else 0)
        """The page checks games from the first on, and the worker from the last. These are left."""
        self._answered: dict[str, str] = {}
        self._steps = self._work()

    def batch_to_check(self) -> str:
        """Give the next games for `checking.answer`, if any. The import never waits for them."""
        batch: dict[int, object] = {}
        while self._unshared and not batch:
            self._unshared, numbers = self._unshared[:-_BATCH], self._unshared[-_BATCH:]
            batch = {it: self._games[it][0] for it in numbers if _is_plain(*self._games[it])}
        return compact(batch) if batch else ""

    def take_checked(self, reply: str) -> None:
        """Keep the answer to a batch until the import comes to those games."""
        self._checked |= checking.read(reply, self._database.results.index.known)

    def advance(self) -> bool:
        """Work for a moment; return whether all is done."""
        store, deadline = self._database.store, monotonic() + _SLICE
        if sum(store.held.values()) > _MOST_HELD:
            why = N_("there is no room for the rest of this file: make room, then import it again")
            self._refusals.insert(0, Refusal("no-room", why))
            self._unshared = range(0)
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
        if self._games[1:]:
            # This stores the index, while every new result is at hand.
            self._database.results.all()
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
        for number in range(len(self._games)):
            self._unshared = range(number + 1, self._unshared.stop)
            yield partial(self._take_game, number, names)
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

    def _take_game(self, number: int, names: NamesToPlayers) -> None:
        game, source = self._games[number]
        try:
            if not (_is_plain(game, source) and self._take_as_it_is(number, game)):
                self._merge(game, source, names)
        except BadRecord as cause:
            if not self._games[1:]:
                raise
            text = N_("game {number}: {cause}")
            raise BadRecord(cause.code, text, number=number + 1, cause=cause) from cause

    def _take_as_it_is(self, number: int, game: JsonObject) -> bool:
        """Check a game. Return whether it is new or the very same, so nothing is to be merged."""
        saved_games, results, name = self._database.saved_games, self._database.results, game["id"]
        text = self._checked.pop(number, "") or checking.check(game, results.index.known)
        if not (same := saved_games.find(name) == text):
            if saved_games.relatives(name):
                return False
            saved_games.put(name, text)
            results.forget_copy(name)
        self._answered[name] = name
        self._arrived.append(("game", Outcome.SAME if same else Outcome.NEW, name))
        return True

    def _merge(self, game: object, source: JsonObject, names: NamesToPlayers) -> None:
        fields = record.parse(game) if isinstance(game, str) else record.checked(game)
        match, own, saved_games = record.read(fields), fields.get("id"), self._database.saved_games
        # Two ids in one file are two games, so an entry can answer for only one of them.
        apart = {here for here, there in self._answered.items() if own not in (None, there)}
        arrival = merging.take_in(saved_games, match, fields, apart)
        match = arrival.match
        if own:
            self._answered[match.id] = own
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


def _is_plain(game: object, source: JsonObject) -> bool:
    """Whether a game has an id, waits for no link, and came with its players and houses."""
    whole = source["players"] is not None and source.get("house") is not None
    return whole and isinstance(game, dict) and "id" in game and not game.get("elsewhere")
