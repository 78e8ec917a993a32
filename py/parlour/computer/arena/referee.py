"""Draws up the games between bots, plays one, and rules on it."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from itertools import count, permutations
from math import inf
from time import monotonic
from typing import Any, NamedTuple, Protocol

from parlour.computer.arena.results import Fault, Forfeit, Played
from parlour.core import limits
from parlour.core.luck import SEEDS, SeededLuck
from parlour.errors import IllegalAction, quote
from parlour.game import State
from parlour.match import Match, places

LONGEST_GAME = 400
"""In rounds."""
LONGEST_TURN = 200
"""In decisions. A chain of hops can go to and fro for ever."""
_MOST_ACTIONS = limits.ACTIONS - 100
"""What a game file holds, less room for the chance that follows a decision."""


class Player(Protocol):
    """Anything that can take a seat."""

    def choose(self, state: Any, /) -> str:
        """Return one of `state.actions()`."""


class Fixture(NamedTuple):
    """A game that is to be played."""

    start: State
    seed: int
    bots: Sequence[Player]
    seated: tuple[int, ...]
    """For each seat, its bot's place in `bots`."""
    shares_bots: bool = False
    """Whether other games have the same bots, whose own generators must then be reseeded."""

    @property
    def bots_seed(self) -> str:
        return f"{self.seed} {self.seated}"


def fixtures(start: State, bots: Sequence[Player], seed: int) -> Iterator[Fixture]:
    """Each bot takes each seat on a deal. Who follows whom changes from one deal to the next."""
    circles = [(0, *others) for others in permutations(range(1, len(bots)))]
    for number in count():
        deal = SeededLuck(seed, "arena", number).randrange(SEEDS)
        circle = circles[number % len(circles)]
        for first in range(len(bots)):
            yield Fixture(start, deal, bots, circle[first:] + circle[:first], shares_bots=True)


def play(
    fixture: Fixture, seconds: float = inf, asking: Callable[[Match], None] = lambda _match: None
) -> Played:
    """Play in this process, calling `asking` before each decision. Only `workers` can stop one."""
    match = Match(fixture.start, seed=fixture.seed)
    turn = decisions = 0
    while not match.over:
        state = match.state
        turn, decisions = state.turn, decisions + 1 if state.turn == turn else 1
        if (
            turn > LONGEST_GAME * state.options.players
            or decisions > LONGEST_TURN
            or len(match.actions) > _MOST_ACTIONS
        ):
            break
        asking(match)
        if forfeit := _decide(match, fixture.bots[fixture.seated[state.seat]], seconds):
            return verdict(fixture, match, forfeit)
    return verdict(fixture, match)


def verdict(fixture: Fixture, match: Match, forfeit: Forfeit | None = None) -> Played:
    """Share the win among those ahead, leaving out a seat that forfeited."""
    ranks: list[float] = [*places(match.state)]
    if forfeit:
        ranks[forfeit.seat] = inf
    best = min(ranks)
    shares = tuple((rank == best != inf) / ranks.count(best) for rank in ranks)
    return Played(fixture.seed, tuple(match.actions), match.state, shares, forfeit, fixture.seated)


def fault(state: State, kind: Fault, cause: str, trace: str = "") -> Forfeit:
    """Charge the seat that is to move."""
    return Forfeit(state.seat, kind, cause, state.position(), trace)


def too_slow(state: State, seconds: float) -> Forfeit:
    """The same whether the bot answered late or had to be stopped."""
    return fault(state, "timeout", f"it ran over the time limit of {seconds:g} seconds")


def _decide(match: Match, bot: Player, seconds: float) -> Forfeit | None:
    state, deadline = match.state, monotonic() + seconds
    try:
        action = bot.choose(state)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # Even `sys.exit` ends only this game.
        if monotonic() > deadline:
            return too_slow(state, seconds)
        kind: Fault = "exited" if isinstance(error, SystemExit) else "raised"
        return fault(state, kind, f"it raised {described(error)}", _trace(error))
    if monotonic() > deadline:
        return too_slow(state, seconds)
    try:
        # A subclass of `str` might not survive the trip to another process.
        match.play(str.__str__(action) if isinstance(action, str) else action)
    except IllegalAction as refusal:
        return fault(state, "illegal", f"it played the illegal move “{quote(action)}”: {refusal}")
    return None


def described(error: BaseException) -> str:
    """Name an error as the last line of its traceback does."""
    return "".join(traceback.format_exception_only(error)).strip()


def _trace(error: BaseException) -> str:
    """Begin at the bot's own frame."""
    frames = error.__traceback__ and error.__traceback__.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))
