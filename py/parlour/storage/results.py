"""How each finished match went. A saved game is its own result, which is copied on deletion."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from parlour import record
from parlour.core import dates
from parlour.errors import BadRecord
from parlour.match.credit import GameResult, credit
from parlour.record import JsonObject, Summary, family_of
from parlour.storage import defaults
from parlour.storage.entries import DatedEntry, Fields, compact
from parlour.storage.games import SavedGames
from parlour.storage.players import Roster
from parlour.storage.result_index import ResultIndex
from parlour.storage.store import Store
from parlour.storage.versions import Dated, Outcome, compare

_RESULT = "result:"
_STRUCK = "struck"
_ONLY_FOR_PLAY = (
    *("actions", "undone", "joined", "script", "options", "seed"),
    *("created", "revision", "sent", "take_backs"),
)


class Results:
    """A match has one result however many versions of it there are: the last to be finished."""

    def __init__(
        self, store: Store, saved_games: SavedGames, players: Roster, clock: Callable[[], str]
    ) -> None:
        self._store, self._saved_games = store, saved_games
        self._players, self._clock = players, clock
        self._struck = DatedEntry(store, _STRUCK)
        self.index = ResultIndex(store)

    def summaries(self) -> list[GameResult]:
        """List the results that count, the oldest first. A merged player goes by their new id."""
        with self._store.reading():
            results, struck, merges = self.all(), self.struck(), self._players.merges()
        if struck:
            results = [it for it in results if family_of(it.id) not in struck]
        return [self._after(merges, it) for it in results] if merges else results

    def all(self) -> list[GameResult]:
        """List every result, struck or not, the oldest first."""
        found = self.index.results(_RESULT, SavedGames.prefix)
        found.sort(key=lambda it: dates.instant(it.updated))
        last: dict[str, GameResult] = {}
        for result in reversed(found):
            last.setdefault(family_of(result.id), result)
        return [*reversed(last.values())]

    def prepare(self) -> Iterator[None]:
        """Do, in small steps, whatever `all` would otherwise do at once."""
        return self.index.build(_RESULT, SavedGames.prefix)

    def whole(self, result: GameResult) -> Summary | None:
        """Find a result's game as it ended, unless another tab has changed that since."""
        for it in (self._saved_games.entry(result.id), self._copy(result.id)):
            if isinstance(it, Summary) and it.over and it.updated == result.updated:
                return it._replace(seats=result.seats)
        return None

    def stored_ids(self) -> list[str]:
        """Name the results that are kept apart from their games."""
        return [key.removeprefix(_RESULT) for key in self._store.keys(_RESULT)]

    def fields(self, match_id: str) -> JsonObject:
        """Read such a result. Raises `BadRecord`."""
        return record.parse(self._store.get(_RESULT + match_id) or "")

    def keep(self, fields: JsonObject) -> None:
        """Copy a finished game's result, unless a later one is here. Raises `BadRecord`."""
        short = {name: it for name, it in fields.items() if name not in _ONLY_FOR_PLAY}
        if not (result := record.summarise_fields(short)).over:
            raise record.bad_field("results")
        here = self._saved_games.entry(result.id)
        ours = [self._copy(result.id), here if isinstance(here, Summary) and here.over else None]
        if any(it and compare(_version(it), _version(result)) is Outcome.OLDER for it in ours):
            return
        self._store.write(_RESULT + result.id, compact(defaults.without_defaults(short)))
        self.forget_copy(result.id)

    def forget_copy(self, match_id: str) -> None:
        """Drop a copied result once its game is here, unless that is an older version."""
        if (copy := self._copy(match_id)) and not self._saved_games.is_unsaved(match_id):
            game = self._saved_games.entry(match_id)
            if not isinstance(game, Summary) or _version(copy).follows(_version(game)):
                return
            if game.over or game.state == copy.state:
                self._store.remove(_RESULT + match_id)

    def struck(self) -> set[str]:
        """Name the families of the matches whose results were struck."""
        return {name for name, on in self._struck.get(_STRUCK, Fields()).items() if on is True}

    def strike(self, match_id: str, *, on: bool) -> None:
        """Have a result count for nothing, or count again."""
        self._struck.change({_STRUCK: {family_of(match_id): on}}, dates.milliseconds(self._clock()))

    def clear(self, match_ids: Iterable[str]) -> None:
        """Erase results whose games are gone. They stay struck, so no backup counts them again."""
        families = {*map(family_of, match_ids)}
        for match_id in self.stored_ids():
            if family_of(match_id) in families:
                self._store.remove(_RESULT + match_id)
        # A date would treble their size, and is needed only to outdo an earlier change.
        self._struck.take_in({_STRUCK: dict.fromkeys(sorted(families), True)})
        for family in families - self.struck():
            self.strike(family, on=True)
        self._store.catch_up()

    def is_cleared(self, match_id: str) -> bool:
        """Whether a result is struck, and nothing of it is here."""
        struck = self._struck.get(_STRUCK, Fields()).get(family_of(match_id)) is True
        return struck and not (self._copy(match_id) or self._saved_games.has(match_id))

    def strikes(self) -> Fields:
        """Gather what was struck and when, for a file."""
        return {name: it for name, it in self._struck.read().items() if name != "version"}

    def take_strikes(self, strikes: Fields) -> None:
        self._struck.take_in(strikes)

    def _after(self, merges: dict[str, str], result: GameResult) -> GameResult:
        if not any(seat.player in merges for seat in result.seats):
            return result
        seats = tuple(it._replace(player=merges.get(it.player, it.player)) for it in result.seats)
        result, players = result._replace(seats=seats), [it.player for it in seats if it.player]
        # Someone who now sits twice counts once.
        whole = len({*players}) < len(players) and self.whole(result)
        return result._replace(credit=credit(whole)) if whole else result

    def _copy(self, match_id: str) -> Summary | None:
        if text := self._store.get(_RESULT + match_id):
            with suppress(BadRecord):
                return record.summarise(text)._replace(id=match_id)
        return None


def _version(result: Summary) -> Dated:
    return Dated((result.state, result.over), dates.milliseconds(result.updated))
