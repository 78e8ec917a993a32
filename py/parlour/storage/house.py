"""What a player's games have brought to their house, and where they have put it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Self

from parlour.core import dates
from parlour.core.memo import Memo
from parlour.learn import offers
from parlour.learn.catalogue import CATS, GIFTS, KEEPSAKES, THINGS
from parlour.record import family_of
from parlour.storage.entries import DatedEntry, Fields, merged_copies
from parlour.storage.players import Roster
from parlour.storage.progress import Progress
from parlour.storage.store import Store
from parlour.ui.keepsake_titles import RUNG_GIFTS

_GAMES, _CHOSEN, _GIFTS, _PLACES = _PARTS = "games", "chosen", "gifts", "places"
_ORIGIN = re.compile(r"(\S+) (\S+) (\S+)((?: \S+)*)")
_PLACE = re.compile(r"([0-9]{1,3}) ([0-9]{1,3}) ([0-9]{1,3})")
_LONGEST, _MOST = 400, 5000


class Place(NamedTuple):
    """A room's number, and a point in it from 0 to 100 each way."""

    room: int
    x: int
    y: int


class Keepsake(NamedTuple):
    """Something in a house. What came from the album has no match and no date."""

    name: str
    match_id: str
    game: str
    date: str
    visiting: bool
    place: Place | None
    """None until it has been moved."""


class Choice(NamedTuple):
    """What a game offers."""

    key: str
    """One word, for `House.choose`."""
    match_id: str
    game: str
    date: str
    options: tuple[str, ...]
    stray: bool
    """Whether the one option is a cat that has come by itself."""


class Origin(NamedTuple):
    """A match, and the cats that someone took home in it."""

    date: str
    game: str
    match_id: str
    cats: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """How it is stored."""
        return " ".join((self.date, self.game, self.match_id, *self.cats))

    @classmethod
    def read(cls, text: str) -> Self | None:
        """Read what `text` wrote. An imported file may hold anything."""
        if not (found := _ORIGIN.fullmatch(text)):
            return None
        try:
            dates.local_day(found[1])
        except (ValueError, OverflowError, OSError):
            return None
        return cls(found[1], found[2], found[3], tuple(found[4].split()))


class House:
    """The entries of everyone who counts as one player, read together. Each stays its owner's."""

    def __init__(
        self, entries: Sequence[DatedEntry], progress: Progress, clock: Callable[[], str]
    ) -> None:
        """Anything new goes into the first entry."""
        self._entries, self._progress, self._clock = entries, progress, clock

    def keepsakes(self) -> list[Keepsake]:
        """List all that is in the house, the oldest first."""
        return [*self._contents()[0].values()]

    def waiting(self) -> list[Choice]:
        """List the choices that are still to be made, the oldest first."""
        return [*self._choices(lambda _key: True)]

    def choice(self, key: str) -> Choice | None:
        """Find one choice, if it is waiting."""
        return next(self._choices(key.__eq__), None)

    def chosen(self, key: str) -> str:
        """Name what was chosen, if anything."""
        name = self._part(_CHOSEN).get(key, "")
        return name if name in KEEPSAKES and key not in self._contents()[1] else ""

    def has_chosen(self) -> bool:
        """Whether any choice has ever been made."""
        return bool(self._part(_CHOSEN))

    def choose(self, key: str, name: str) -> bool:
        """Keep one of a choice's options. Return False if it is no longer on offer."""
        if not ((choice := self.choice(key)) and name in choice.options):
            return False
        self._change(_CHOSEN, key, name, beside=_GAMES)
        return True

    def move(self, name: str, room: int, x: float, y: float) -> None:
        """Put a keepsake somewhere. A point outside the room is brought to its edge."""
        x, y = (min(100, max(0, round(it))) for it in (x, y))
        self._change(_PLACES, name, f"{room:d} {x} {y}", beside=_PLACES)

    def key(self, match_id: str, seat: int, *, guest: bool) -> str:
        """Name a person's one choice in all the histories of a match. Guests have one each."""
        of_guest = f"{family_of(match_id)}:{seat}"
        return of_guest if guest or of_guest in self._part(_GAMES) else family_of(match_id)

    def offer(self, key: str, origin: Origin) -> None:
        """Note a finished game. Until the choice is made, another ending replaces it."""
        games = self._part(_GAMES)
        # Once there is a game for every cat and thing, another would only take room.
        wanted = key in games or len(games) < len(CATS) + len(THINGS)
        if wanted and key not in self._part(_CHOSEN):
            self._change(_GAMES, key, origin.text, beside=_GAMES)

    def has_offered(self, key: str) -> bool:
        """Whether a game has brought its choice, made or not."""
        return key in self._part(_GAMES)

    def give(self, gifts: Iterable[str], origin: Origin) -> None:
        """Bring in those gifts that aren't here yet."""
        if new := sorted({*gifts} - self._contents()[0].keys()):
            self._entries[0].take_in({_GIFTS: dict.fromkeys(new, origin.text)})

    def beaten(self, game: str) -> set[int]:
        """Find the rungs whose rosettes are here. Unlike a result, these outlast an undo."""
        gifts = self._contents()[0].keys() & RUNG_GIFTS.keys()
        return {RUNG_GIFTS[it] for it in gifts if it.startswith(f"gift/{game}/")}

    def own(self) -> Fields:
        """Gather what is kept under this very id, for a file."""
        return _sound(self._entries[0].read())

    def take_in(self, fields: Fields) -> None:
        """Merge a copy with what is here. Each later move or choice stands."""
        if sound := _sound(fields):
            self._entries[0].take_in(sound)

    def lacks(self, other: Self) -> set[str]:
        """Name another house's games and gifts that this one doesn't have."""
        games = other._part(_GAMES).keys() - self._part(_GAMES).keys()
        return games | (other._part(_GIFTS).keys() - self._part(_GIFTS).keys())

    def _choices(self, wanted: Callable[[str], bool]) -> Iterator[Choice]:
        had, open_games = self._contents()
        for key in filter(wanted, open_games):
            date, game, match_id, cats = open_games[key]
            options, stray = offers.options(cats, had, key)
            if options:
                yield Choice(key, match_id, game, date, options, stray)

    def _contents(self) -> tuple[dict[str, Keepsake], dict[str, Origin]]:
        """Work out the keepsakes by name, and the games whose choice is open."""
        chosen, places = self._part(_CHOSEN), self._part(_PLACES)
        had: dict[str, Keepsake] = {}
        open_games = {}

        def add(name: str, origin: Origin, *, visiting: bool = False) -> None:
            found = _PLACE.fullmatch(places.get(name, ""))
            place = Place(*(min(100, int(it)) for it in found.groups())) if found else None
            had[name] = Keepsake(name, origin.match_id, origin.game, origin.date, visiting, place)

        for key, origin in self._origins(_GAMES):
            # Two houses that have become one may have chosen alike. The later game chooses again.
            if (name := chosen.get(key, "")) in KEEPSAKES and name not in had:
                add(name, origin)
            else:
                open_games[key] = origin
        for name, origin in self._origins(_GIFTS):
            if name in GIFTS:
                add(name, origin)
        for game, page in self._progress.album():
            gift = f"gift/{game}/{page}"
            name = gift if gift in GIFTS else f"cat/{page}/0"
            if name in KEEPSAKES and name not in had:
                add(name, Origin("", game, ""), visiting=name != gift)
        order = sorted(had.values(), key=lambda it: dates.milliseconds(it.date) if it.date else 0)
        return {it.name: it for it in order}, open_games

    def _origins(self, part: str) -> list[tuple[str, Origin]]:
        found = [(key, it) for key, text in self._part(part).items() if (it := Origin.read(text))]
        return sorted(found, key=lambda it: (dates.instant(it[1].date), it[0]))

    def _part(self, part: str) -> dict[str, str]:
        fields, *others = (it.read() for it in self._entries)
        for other in others:
            fields = merged_copies(fields, other)
        return _values(fields.get(part), str)

    def _change(self, part: str, name: str, text: str, *, beside: str) -> None:
        """Write wherever that name is kept, so that parting two players gives each their own."""
        holders = [it for it in self._entries if name in it.get(beside, Fields())]
        for entry in holders or self._entries[:1]:
            entry.change({part: {name: text}}, dates.milliseconds(self._clock()))


class Houses:
    """Finds a player's house, or the guests'."""

    def __init__(self, store: Store, players: Roster, clock: Callable[[], str]) -> None:
        self._players, self._clock = players, clock
        self._entries = Memo[str, DatedEntry](
            lambda it: DatedEntry(store, f"house:{it}" if it else "house")
        )

    def __call__(self, player_id: str) -> House:
        """Anything more is kept under this very id."""
        ids = dict.fromkeys([player_id, *self._players.group(player_id)])
        entries = [self._entries[it] for it in ids]
        return House(entries, self._players.progress(player_id), self._clock)


def _values(part: object, kind: type) -> Fields:
    items = part.items() if isinstance(part, dict) else ()
    return {name: it for name, it in items if type(it) is kind and name.split() == [name]}


def _sound(fields: Fields) -> Fields:
    """Leave out whatever no house would hold."""
    sound = {}
    for part, kind in (*((it, str) for it in _PARTS), ("changed", int)):
        values = _values(fields.get(part), kind).items()
        short = ((name, it) for name, it in values if len(f"{name}{it}") <= _LONGEST)
        if kept := dict(islice(short, _MOST if kind is str else _MOST * len(_PARTS))):
            sound[part] = kept
    return sound
