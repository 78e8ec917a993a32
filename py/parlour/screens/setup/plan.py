"""Everything that is chosen for a new match, which the screen and its dialogs all show."""

from contextlib import suppress
from typing import TypeVar

from parlour.errors import BadOption
from parlour.games import registry
from parlour.games.head_starts import STEPS
from parlour.match import COLOURS, Match, Seat
from parlour.screens.dialogs.rungs import Ladder
from parlour.screens.play.table_layout import FACE
from parlour.screens.screen import Context, table_of
from parlour.screens.setup import ways
from parlour.screens.setup.choices import Choices
from parlour.screens.setup.new_match import new_match
from parlour.screens.setup.seat_choices import ON_OFFER, SeatChoices
from parlour.storage.players import plain

_Each = TypeVar("_Each")


class Plan:
    """Starts from last time. Seats are numbered as they are drawn, whoever starts."""

    def __init__(self, context: Context, game: str) -> None:
        self._context, self._settings = context, context.settings
        self.game, self.table = registry.find(game), table_of(game)
        self.ways = ways.offered(self.table.player_counts)
        self.choices = Choices(self._settings, game)
        self.seats = SeatChoices(context.players, self._settings)
        self._ladders: dict[object, Ladder] = {}
        self._head_starts = self._remembered_head_starts()
        """Each one's step, under the key that `_holders` gives them."""
        self.seats.way = self._remembered_way()
        self._first = int(self._settings.get(f"{game}.first", 0))
        self._here = [it for it in self._settings.get(f"{game}.here", [0]) if type(it) is int]

    @property
    def way(self) -> ways.Way | None:
        return self.seats.way

    @property
    def has_any_size(self) -> bool:
        """Whether seats can be added and taken away."""
        return self.seats.together or self.way == "apart"

    @property
    def away(self) -> list[int]:
        """The seats on other devices. Far away, someone is here and someone isn't."""
        seats = range(self.count if self.way == "apart" else 0)
        away = [number for number in seats if number not in self._here]
        return away if 0 < len(away) < len(seats) else [*seats[1:]]

    def place(self, number: int, *, away: bool) -> None:
        """Put a seat here or far away. If it was the last on its side, another takes its place."""
        others = [it for it in range(self.count) if it != number]
        here = [it for it in others if it not in self.away]
        self._here = (here or others[:1]) if away else [number, *here[: self.count - 2]]

    @property
    def count(self) -> int:
        """How many play."""
        if self.has_any_size:
            return max(2, self.choices.players)
        return 1 if self.way == "alone" else 2

    @property
    def playing(self) -> list[Seat]:
        return [
            it.on_rung(self.ladder.offered) if it.strength == ON_OFFER.strength else it
            for it in self.seats.playing(self.count)
        ]

    @property
    def ladder(self) -> Ladder:
        people = frozenset(it.player for it in self.seats.playing(self.count) if not it.bot)
        even, little = not any(self.steps), self.choices.board == "little"
        if (key := (people, even, little)) not in self._ladders:
            self._ladders[key] = Ladder(self._context, self.game, people, even=even, little=little)
        return self._ladders[key]

    @property
    def first(self) -> int:
        return self._first if 0 <= self._first < self.count else 0

    @first.setter
    def first(self, number: int) -> None:
        self._first = number

    @property
    def shares_device(self) -> bool:
        """Whether two people or more sit round this device."""
        return self.seats.together and sum(not seat.bot for seat in self.playing) > 1

    @property
    def face_to_face(self) -> bool:
        return self._settings.get("seating", "") == FACE

    @property
    def has_head_starts(self) -> bool:
        return bool(self.game.head_starts) and self.count > 1

    @property
    def steps(self) -> list[int]:
        """Each seat's head start."""
        kept = map(self._head_starts.get, _holders(self.seats.playing(self.count)))
        steps = range(len(STEPS) if self.has_head_starts else 0)
        return [next((step for step in steps if step == it), 0) for it in kept]

    def give(self, number: int, step: int) -> None:
        self._head_starts[_holders(self.playing)[number]] = step

    def gives(self, number: int, step: int) -> str:
        """Say what a head start would give to a seat."""
        steps = self.steps
        steps[number] = step
        # An option that is half typed is refused by Play, not here.
        with suppress(BadOption):
            if step and self.game.head_starts:
                start = registry.new_game(self.game.name, **self.choices.game_options(steps))
                return self.game.head_starts().words(start, number)
        return ""

    def refilled(self, number: int) -> None:
        """A head start was meant for whoever sat there before."""
        self._head_starts.pop(_unnamed(number), None)

    def remove(self, number: int) -> None:
        """Take a seat away. Those after it move up, with their head starts and the first turn."""
        steps, first = self.steps, self.first
        del steps[number]
        self._here = [it - (it > number) for it in self._here if it != number]
        self.choices.texts["players"] = str(len(steps))
        self.seats.send_to_back(number)
        self.refilled(len(steps))
        for other, step in enumerate(steps):
            self.give(other, step)
        self.first = 0 if first == number else first - (first > number)

    def catch_up(self) -> None:
        """Follow what another tab has saved."""
        self.seats.catch_up()
        self._ladders.clear()

    def reset(self) -> None:
        self.choices.reset()
        self._head_starts = {}

    def match(self) -> Match:
        """Make the match. Raises `BadOption`."""
        query = self.choices.query(self._in_turn(self.steps))
        seats = [it._replace(name=it.name.strip()) for it in self._in_turn(self.playing)]
        match = new_match(self.game.name, query, seats, label=self._context.new_label())
        if self.way == "apart":
            away = ((number - self.first) % self.count for number in self.away)
            match = match.copy(seating=match.seating.with_elsewhere(away))
            match.line_up_later()
        return match

    def remember(self) -> None:
        """Keep all this for next time."""
        self.choices.remember()
        self.seats.remember()
        kept = {"way": self.way or "", "first": self.first, "head_starts": self._head_starts}
        for name, value in (kept | {"here": self._here}).items():
            self._settings.set(f"{self.game.name}.{name}", value)

    def _in_turn(self, each: list[_Each]) -> list[_Each]:
        return each[self.first :] + each[: self.first]

    def _remembered_way(self) -> ways.Way | None:
        """Earlier releases kept only the seats, which show the way."""
        implied = ""
        if self._settings.get(f"{self.game.name}.options", {}):
            bots = tuple(bool(seat.bot) for seat in self.seats.playing(self.choices.players))
            implied = {(False,): "alone", (False, True): "computer"}.get(bots, "together")
        kept = self._settings.get(f"{self.game.name}.way", implied)
        return next((way for way in self.ways if way == kept), None)

    def _remembered_head_starts(self) -> dict[str, object]:
        """Earlier releases kept a guest's by the seat's number: it goes to whoever sat there."""
        stored: dict[str, object] = {**self._settings.get(f"{self.game.name}.head_starts", {})}
        seated = self.seats.playing(len(COLOURS))
        for number, holder in enumerate(_holders(seated)):
            if (step := stored.pop(str(number), None)) and not seated[number].player:
                stored.setdefault(holder, step)
        return stored


def _holders(playing: list[Seat]) -> list[str]:
    """Say whose each seat's head start is: a player's by id, a guest's by name, else the seat's."""
    holders: list[str] = []
    for number, seat in enumerate(playing):
        name = plain(seat.name)
        nameless = f"computer:{number}" if seat.bot else _unnamed(number)
        holder = seat.player or (f"guest:{name}" if name else nameless)
        holders.append(f"{holder}:{number}" if holder in holders else holder)
    return holders


def _unnamed(number: int) -> str:
    return f"seat:{number}"
