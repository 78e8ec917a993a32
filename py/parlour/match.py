"""One playing of a game: its seats, its history, its chance, and taking moves back."""

import os
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS, SeededLuck
from parlour.core.options import whole
from parlour.errors import BadOption, IllegalAction, Refusal, quote
from parlour.game import CHANCE, HIGHEST_LEVEL, Event, Mover, State, game_over

COLOURS = ("red", "blue", "yellow", "green")
LONGEST_NAME = 40


class Seat(NamedTuple):
    """Who plays a seat. Without a name, the player is called by their colour."""

    name: str = ""
    colour: str = COLOURS[0]
    bot: int = 0
    """The computer's level, or 0 for a person."""


class Step(NamedTuple):
    """One action of the history."""

    action: str
    before: State
    events: tuple[Event, ...]
    after: State
    decided: bool
    """False for chance, and for an action that only followed on from a decision."""

    @property
    def mover(self) -> Mover | None:
        """Who played it."""
        return self.before.to_move


def usual_seats(players: int) -> tuple[Seat, ...]:
    """Seat that many people, unnamed."""
    return tuple(Seat(colour=colour) for colour in COLOURS[:players])


def now() -> str:
    """The time in UTC, as game files write it."""
    moment = time.time()
    return (
        time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(moment)) + f".{int(moment % 1 * 1000):03}Z"
    )


class Match:
    """A game being played. Chance moves by itself, so a player is to move until the end.

    >>> import parlour
    >>> match = Match(parlour.new_game("chabyrinthe"), seed=7)
    >>> [step.mover for step in match.play("draw")]
    [0, 'chance']
    """

    def __init__(  # noqa: PLR0913 - all but the first are keywords
        self,
        start: State,
        *,
        seed: int | None = None,
        seats: Sequence[Seat] | None = None,
        actions: Iterable[str] = (),
        take_backs: bool = True,
        script: Sequence[str] = (),
    ) -> None:
        """Begin at `start` and replay `actions`, whose chance needs only to be legal.

        The chance actions in `script` come before the seed's own, each kind in its order.
        Raises `BadOption` for the seed or seats, and `IllegalAction` naming a refused action.
        """
        players = start.options.players
        if seed is None:
            seed = int.from_bytes(os.urandom(8)) % SEEDS
        if seats is not None and len(seats) != players:
            raise BadOption(
                "seat-count",
                N_("the seats ({seats}) don't match the players ({players})"),
                seats=len(seats),
                players=players,
            )
        self.id = os.urandom(6).hex()
        self.name = ""
        self.start = start
        self.seed = whole("seed", seed, 0, SEEDS - 1)
        self.seats = tuple(seats or usual_seats(players))
        self.take_backs = take_backs
        self.relaxed = False
        """Whether a move was taken back after chance had shown its hand."""
        self.finished_early = False
        self.elsewhere: tuple[int, ...] = ()
        """The seats that are played on another device, by link."""
        self.par = 0
        """In a solo match, the computer's turns on the same deal, if they are known."""
        self.sent = 0
        """How many actions the last link held, sent or received. Undo stops there."""
        self.inherited = 0
        """How many actions were played in the match that this one branched from."""
        self.rolls: list[Counter[str]] = [Counter() for _seat in range(players)]
        """For each seat, the chance actions that gave its dice their faces in this match."""
        self.created = self.updated = now()
        self.revision = 0
        self.steps: list[Step] = []
        self.actions: list[str] = []
        self.undone: list[Step] = []
        """What redo would bring back, in playing order."""
        self._script = script
        self._chances: Counter[str | None] = Counter()
        self._extend(replay(start, actions))
        self._let_chance_move()
        if len(self.steps) > limits.ACTIONS:
            raise limits.too_long()

    @property
    def state(self) -> State:
        """The game as it stands."""
        return self.steps[-1].after if self.steps else self.start

    @property
    def over(self) -> bool:
        """Whether the game has ended, or was finished early."""
        return self.finished_early or self.state.to_move is None

    def play(self, *actions: str) -> list[Step]:
        """Play one decision, and the chance that follows; return the new steps.

        Several actions, such as a route of hops, are played all or not at all, and undone as one.
        Raises `IllegalAction`.
        """
        if self.over:
            raise game_over()
        first = len(self.steps)
        try:
            for action in actions:
                self._extend([_step(self.state, action, decided=len(self.steps) == first)])
                self._let_chance_move()
            if len(self.steps) > limits.ACTIONS:
                raise IllegalAction(
                    "too-long", N_("{cause}: finish it now"), cause=limits.too_long()
                )
        except IllegalAction:
            self._cut(first)
            raise
        self.undone = []
        self._changed()
        return self.steps[first:]

    @property
    def can_undo(self) -> bool:
        """Whether `undo` has anything to take back."""
        return self.finished_early or (self.take_backs and self._last_decision() is not None)

    @property
    def undo_crosses_chance(self) -> bool:
        """Whether `undo` would go back past a roll, a draw or a turned-up cat."""
        decision = self._last_decision()
        if self.finished_early or decision is None:
            return False
        return any(step.mover == CHANCE for step in self.steps[decision:])

    def undo(self) -> None:
        """Go back to a person's last decision, or reopen a match that was finished early."""
        decision = self._last_decision()
        if self.finished_early:
            self.finished_early = False
        elif not self.take_backs:
            raise Refusal("no-take-backs", N_("this match is played with no take-backs"))
        elif decision is None and self.sent:
            raise Refusal("sent", N_("moves that went in a link can't be taken back"))
        elif decision is None:
            raise Refusal("nothing-to-undo", N_("there is no move to take back"))
        else:
            self.relaxed |= self.undo_crosses_chance
            self.undone[:0] = self._cut(decision)
        self._changed()

    @property
    def can_redo(self) -> bool:
        """Whether `redo` has anything to bring back."""
        return bool(self.undone) and not self.over

    def redo(self) -> list[Step]:
        """Play again what the last `undo` took back; return those steps."""
        if not self.can_redo:
            raise Refusal("nothing-to-redo", N_("there is no move to play again"))
        later = (n for n, step in enumerate(self.undone) if n and self._by_a_person(step))
        first, count = len(self.steps), next(later, len(self.undone))
        self._extend(self.undone[:count])
        del self.undone[:count]
        self._let_chance_move()
        self._changed()
        return self.steps[first:]

    def finish(self) -> None:
        """End the match now, with the players ranked as they stand."""
        if self.over:
            raise game_over()
        self.finished_early = True
        self._changed()

    def rename(self, name: str) -> None:
        """Call the match something. That isn't playing, so its date stays."""
        self.name = name.strip()[:LONGEST_NAME]
        self.revision += 1

    def seal(self) -> None:
        """Note that another device has seen everything so far."""
        self.sent, self.undone = len(self.steps), []
        self.revision += 1

    def rematch(self) -> Self:
        """Start again with the same players and rules, and the next seat first."""
        seats = self.seats[1:] + self.seats[:1]
        match = type(self)(self.start, seats=seats, take_backs=self.take_backs)
        match.elsewhere = tuple(sorted((seat - 1) % len(seats) for seat in self.elsewhere))
        return match

    def branch(self, length: int) -> Self:
        """Start a new match, with new luck, from so many actions of this one."""
        match = type(self)(self.start, seats=self.seats, actions=self.actions[:length])
        if match.over:
            raise game_over()
        match.relaxed = True
        match.inherit(length)
        return match

    def inherit(self, length: int) -> None:
        """Note that so many actions come from another match, which counts their rolls."""
        self._count_rolls(self.steps[: self.inherited], 1)
        self._count_rolls(self.steps[:length], -1)
        self.inherited = length

    def hand_over(self, seat: int, level: int, *, elsewhere: bool = False) -> None:
        """Give a seat to the computer at that level, or for 0 to a person, here or elsewhere."""
        self.elsewhere = tuple(sorted({*self.elsewhere, seat} - (set() if elsewhere else {seat})))
        changed = self.seats[seat]._replace(bot=whole("level", level, 0, HIGHEST_LEVEL))
        self.seats = (*self.seats[:seat], changed, *self.seats[seat + 1 :])
        self._changed()

    def _by_a_person(self, step: Step) -> bool:
        return step.decided and not self.seats[step.before.seat].bot

    def _last_decision(self) -> int | None:
        latest_first = reversed(range(self.sent, len(self.steps)))
        return next((n for n in latest_first if self._by_a_person(self.steps[n])), None)

    def _let_chance_move(self) -> None:
        while kind := self.state.awaited_chance:
            nth = self._chances[kind]
            scripted = [it for it in self._script if it.startswith(f"{kind} ")][nth:]
            action = (
                scripted[0] if scripted else self.state.sample(SeededLuck(self.seed, kind, nth))
            )
            self._extend([_step(self.state, action, decided=False)])

    def _extend(self, steps: Sequence[Step]) -> None:
        self.steps += steps
        self.actions += [step.action for step in steps]
        self._count(steps, 1)

    def _cut(self, length: int) -> list[Step]:
        if length < self.inherited:
            self.inherit(length)
        removed = self.steps[length:]
        del self.steps[length:], self.actions[length:]
        self._count(removed, -1)
        return removed

    def _count(self, steps: Sequence[Step], sign: int) -> None:
        for step in steps:
            self._chances[step.before.awaited_chance] += sign
        self._count_rolls(steps, sign)

    def _count_rolls(self, steps: Sequence[Step], sign: int) -> None:
        for step in steps:
            if (seat := step.before.rolling_for) is not None:
                self.rolls[seat][step.action] += sign

    def _changed(self) -> None:
        self.revision += 1
        self.updated = now()


def replay(state: State, actions: Iterable[str], first_number: int = 1) -> list[Step]:
    """Play recorded actions, chance included. Raises `IllegalAction` naming the one refused."""
    steps = []
    for number, action in enumerate(actions, first_number):
        try:
            steps.append(_step(state, action, decided=not state.awaited_chance))
        except IllegalAction as cause:
            raise IllegalAction(
                "bad-history",
                N_("action {number}, {action}: {cause}"),
                number=number,
                action=quote(action),
                cause=cause,
            ) from cause
        state = steps[-1].after
    return steps


def places(state: State) -> tuple[int, ...]:
    """Rank the seats as they stand: 1 is first, and equal seats share a place."""
    keys = [(seat in state.winners, key) for seat, key in enumerate(state.standings)]
    return tuple(1 + sum(other > key for other in keys) for key in keys)


def _step(state: State, action: str, *, decided: bool) -> Step:
    after, events = state.step(action)
    return Step(action, state, events, after, decided)
