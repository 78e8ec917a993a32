"""What a game counts for. Whatever keeps a score, a record or an estimate asks `credit`."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from parlour.game import State
from parlour.match.marks import Marks
from parlour.match.seat import Seat


class Played(Protocol):
    """What `credit` needs to know. A `Match` has it, and so has a `Summary`."""

    @property
    def state(self) -> State:
        """The game as it stands."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who has each seat now."""

    @property
    def marks(self) -> Marks:
        """Who was helped, and who moved for each seat."""

    @property
    def finished_early(self) -> bool:
        """Whether it was ended before its end."""

    @property
    def from_position(self) -> bool:
        """Whether it starts anywhere but at the game's own beginning."""

    @property
    def inherited(self) -> int:
        """How many actions were played in a match that it branched from."""


class Uncounted(Enum):
    """Why a game doesn't count."""

    FROM_POSITION = auto()
    BRANCHED = auto()
    IN_PLAY = auto()
    TOO_SHORT = auto()


class Credit(NamedTuple):
    """What a game counts for. Seats are given by number."""

    why_not: Uncounted | None
    """None if the game counts."""
    seats: tuple[int, ...]
    """Those for which it counts as a game played."""
    winners: tuple[int, ...]
    """Those of `seats` for which it counts as a win."""
    changed_hands: tuple[int, ...]
    """Those that didn't have one player throughout, and so never count."""
    helped: tuple[int, ...]
    """Those that had a hint, or studied the game or its deal before the end."""
    places: tuple[int, ...]
    """Every seat's, whether it counts or not."""
    contest: bool
    """Whether the seats play against each other: not alone, and not as a team."""

    @property
    def counts(self) -> bool:
        """Whether the game counts at all."""
        return self.why_not is None


class GameResult(NamedTuple):
    """How a finished match went, without its board."""

    id: str
    updated: str
    game: str
    seats: tuple[Seat, ...]
    credit: Credit
    even: bool
    """Whether nobody had a head start."""


def places(state: State) -> tuple[int, ...]:
    """Rank the seats as they stand: 1 is first, and equal seats share a place."""
    winners = state.winners
    keys = [(seat in winners, key) for seat, key in enumerate(state.standings)]
    return tuple(1 + sum(other > key for other in keys) for key in keys)


def credit(game: Played, merged_into: Callable[[str], str] = str) -> Credit:
    """Say what a game counts for. `merged_into` gives the id that a player has now."""
    state, marks, why_not = game.state, game.marks, _why_not(game)
    ranks = places(state)
    changed_hands, helped = [], []
    for number, seat in enumerate(game.seats):
        if marks.changed_hands(seat):
            changed_hands.append(number)
        if seat.colour in marks.hinted | marks.helped:
            helped.append(number)
    # Someone who sits twice counts once, at their better place.
    best: dict[str | int, int] = {}
    for number in sorted(range(len(ranks)), key=ranks.__getitem__):
        if not why_not and number not in changed_hands:
            seat = game.seats[number]
            best.setdefault(
                merged_into(seat.player) if seat.player and not seat.bot else number, number
            )
    seats = tuple(sorted(best.values()))
    ahead = state.winners or [n for n, place in enumerate(ranks) if place == 1 < max(ranks)]
    winners = tuple(number for number in seats if number in ahead)
    contest = len(ranks) > 1 and not state.as_team
    return Credit(why_not, seats, winners, tuple(changed_hands), tuple(helped), ranks, contest)


def _why_not(game: Played) -> Uncounted | None:
    if game.from_position:
        return Uncounted.FROM_POSITION
    if game.inherited or game.marks.branched:
        return Uncounted.BRANCHED
    if game.state.to_move is None:
        return None
    if not game.finished_early:
        return Uncounted.IN_PLAY
    return None if game.state.stalled or game.state.half_played else Uncounted.TOO_SHORT
