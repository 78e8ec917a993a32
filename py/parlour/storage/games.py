"""The saved games."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

from parlour import record
from parlour.core import dates
from parlour.core.i18n import N_
from parlour.errors import BadRecord, Refusal
from parlour.match import Match, Seat
from parlour.record import JsonObject, Summary
from parlour.storage import defaults, layout
from parlour.storage.documents import Damaged, Documents
from parlour.storage.encoder import GameEncoder
from parlour.storage.store import Store
from parlour.storage.versions import compare

_LATEST = "latest"
_BY_LINK = "by-link"
"""Lists the games by link that wait for this device, to spare the home screen all the others."""


class Stale(Refusal):
    """Another tab, or an import, has saved this match since it was read."""

    def __init__(self) -> None:
        super().__init__("stale", N_("this match has moved on in another tab"))


class GameVersion(NamedTuple):
    """A game's ancestry is its list of actions."""

    start: object
    actions: list[str]
    undone: list[str]
    finished_early: bool
    updated: float
    """In milliseconds; 0 if that isn't known."""

    @property
    def content(self) -> object:
        """All that was played, and whether that was the end."""
        return self.start, self.actions, self.finished_early

    def follows(self, other: Self) -> bool:
        """Whether this goes further, or has since been finished, reopened or taken back."""
        if self.start != other.start:
            return False
        if self.actions == other.actions:
            return (self.updated, self.finished_early) > (other.updated, other.finished_early)
        if len(self.actions) > len(other.actions):
            return self.actions[: len(other.actions)] == other.actions and not other._undid(self)
        return self._undid(other)

    def _undid(self, other: Self) -> bool:
        played = (self.actions + self.undone)[: len(other.actions)]
        return played == other.actions and self.updated > other.updated > 0


class SavedGames(Documents[GameVersion]):
    """Each is a game file under its own key. One that isn't in play leaves out its defaults."""

    prefix = "match:"
    missing = N_("that game isn't saved on this device")

    def __init__(self, store: Store, face: Callable[[Seat], Seat]) -> None:
        """`face` gives a stored seat the name and picture that its player has now."""
        super().__init__(store)
        self._face = face
        self._encoder = GameEncoder()
        self._seen: WeakKeyDictionary[Match, str] = WeakKeyDictionary()
        """Each open match's entry, as it was when opened or last saved."""
        self._summaries: dict[str, tuple[int, Summary | Damaged]] = {}
        """Each with the hash of the text that it was read from."""
        self._unmarked = layout.is_blank(store)
        self.imported: dict[str, int] = {}
        """The revision at which an import in this tab left each match."""

    @staticmethod
    def version(fields: JsonObject) -> GameVersion:
        actions, undone = fields.get("actions"), fields.get("undone", [])
        if not (isinstance(actions, list) and isinstance(undone, list)):
            raise record.bad_field("actions")
        updated = 0.0
        with suppress(KeyError, TypeError, ValueError):
            updated = dates.milliseconds(fields["updated"])
        start = fields.get("game"), fields.get("start")
        return GameVersion(start, actions, undone, fields.get("finished_early") is True, updated)

    def outline(self, name: str) -> list[str]:
        """List a game's actions, each with its number."""
        actions = self.version(self.fields(name)).actions
        return [f"{number}. {action}" for number, action in enumerate(actions, 1)]

    def save(self, match: Match, *, playing: bool = True) -> None:
        """Write a match, and note it as the one to continue. Raises `Stale`."""
        if self.moved_on(match):
            raise Stale
        fields = dict(record.write(match))
        if match.over or not playing:
            fields = defaults.without_defaults(fields)
        self._seen[match] = text = self._encoder.encode(fields)
        self.put(match.id, text)
        if match.elsewhere:
            self.note_waiting(record.summary_of(match))
        if playing:
            self.continue_with("" if match.over else match.id)

    def put(self, name: str, text: str) -> None:
        if self._unmarked:
            self._unmarked = False
            layout.mark_as_current(self._store)
        super().put(name, text)

    def remove(self, name: str) -> None:
        """Delete an entry, and its picture."""
        super().remove(name)
        self._store.remove("still")
        if self._store.get(_LATEST) == name:
            self._store.remove(_LATEST)

    def continue_with(self, match_id: str) -> None:
        """Note which match is the one to continue, if any."""
        if self._store.get(_LATEST) != match_id:
            self._store.write(_LATEST, match_id)

    def moved_on(self, match: Match) -> bool:
        """Whether an open match's entry has since become anything but an earlier save of it."""
        seen, text = self._seen.get(match), self.find(match.id)
        if seen is None or text is None or text == seen:
            return False
        try:
            ours, theirs = record.parse(seen), record.parse(text)
            outcome = compare(self.version(ours), self.version(theirs))
            return outcome.changes or bool(theirs.get("revision", 0) > ours.get("revision", 0))
        except (BadRecord, TypeError):
            return True

    def open(self, match_id: str) -> Match:
        """Replay a saved match. Raises `BadRecord`."""
        match = record.read(self.fields(match_id))
        seating = match.seating._replace(seats=tuple(map(self._face, match.seats)))
        if (seating, match_id) != (match.seating, match.id):
            match = match.copy(seating=seating, label=match.label._replace(id=match_id))
        self._seen[match] = self.text(match_id)
        return match

    def fields(self, match_id: str) -> JsonObject:
        """Read an entry's fields, without replaying it. Raises `BadRecord`."""
        return record.parse(self.text(match_id))

    def exported(self, name: str, seats: Sequence[Seat] = ()) -> JsonObject | str:
        """`seats` are its own, if it is already known to be sound."""
        if not seats and isinstance(entry := self.entry(name), Summary):
            seats = entry.seats
        if seats:
            with suppress(Refusal, KeyError, TypeError):
                whole = defaults.with_defaults(self.fields(name))
                return whole | {"id": name, "seats": [self._face(it).as_dict() for it in seats]}
        return self.text(name)

    def latest(self) -> Summary | None:
        """Return the match that was played last, unless it is over."""
        entry = self.entry(self._store.get(_LATEST) or "")
        return entry if isinstance(entry, Summary) else None

    def waiting(self) -> list[Summary]:
        """List the games by link in which to move or to send, the last played first."""
        entries = (self.entry(match_id) for match_id in self._waiting_ids())
        waiting = (it for it in entries if isinstance(it, Summary) and (it.my_move or it.to_send))
        return sorted(waiting, key=lambda entry: dates.instant(entry.updated), reverse=True)

    def note_waiting(self, game: Summary) -> None:
        """Keep `waiting` true of a game by link."""
        listed = self._waiting_ids()
        if (game.my_move or game.to_send) != (game.id in listed):
            self._store.write(_BY_LINK, " ".join(sorted(listed ^ {game.id})))

    def sat_at(self, player_ids: Collection[str]) -> list[Summary]:
        """List the games in which any of these players has a seat."""
        likely = (
            name for name, text in self.texts().items() if any(it in text for it in player_ids)
        )
        sound = (it for it in map(self.entry, likely) if isinstance(it, Summary))
        return [it for it in sound if any(seat.player in player_ids for seat in it.seats)]

    def entry(self, match_id: str) -> Summary | Damaged:
        stamp = hash(self.find(match_id))
        if match_id not in self._summaries or self._summaries[match_id][0] != stamp:
            self._summaries[match_id] = stamp, self._summarise(match_id)
        entry = self._summaries[match_id][1]
        if isinstance(entry, Summary) and any(seat.player for seat in entry.seats):
            return entry._replace(seats=tuple(map(self._face, entry.seats)))
        return entry

    def _waiting_ids(self) -> set[str]:
        return {*(self._store.get(_BY_LINK) or "").split()}

    def _summarise(self, match_id: str) -> Summary | Damaged:
        try:
            return record.summarise_fields(self.fields(match_id))._replace(id=match_id)
        except BadRecord as reason:
            return Damaged(match_id, reason)
