"""What has been played, what was taken back, and the chance that is to come."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS, SeededLuck
from parlour.core.options import whole
from parlour.errors import IllegalAction, quote
from parlour.game import Event, Mover, State
from parlour.match import checks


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


class History:
    """The steps from a start. Chance moves by itself, so a player is to move until the end.

    It knows nothing of who plays: its `Match` says how far an undo or a redo goes.
    """

    def __init__(
        self,
        start: State,
        seed: int,
        actions: Iterable[str] = (),
        script: Sequence[str] = (),
        joined: Container[int] = (),
    ) -> None:
        """Replay `actions`. Raises `BadOption` for the seed, `IllegalAction`, or `BadRecord`."""
        self.start = start
        self.seed = whole("seed", seed, 0, SEEDS - 1)
        self.script = checks.script(script)
        """Chance actions that come before the seed's own, each kind in its order."""
        self.steps: list[Step] = []
        self.actions: list[str] = []
        self.undone: list[Step] = []
        """What redo would bring back, in playing order."""
        self.floor = 0
        """How many actions another device has seen. Undo stops there."""
        self.inherited = 0
        """How many actions were played in the match that this one branched from."""
        self.tallies: list[Counter[str]] = [Counter() for _seat in range(start.options.players)]
        """For each seat, the chance actions that counted for it, apart from inherited ones."""
        self._chances: Counter[str | None] = Counter()
        self._joined: list[int] = []
        self._extend(replay(start, actions, joined=joined))
        self._let_chance_move()
        if len(self.steps) > limits.ACTIONS:
            raise limits.too_long()

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.start

    @cached_property
    def from_position(self) -> bool:
        return self.start != type(self.start).start(self.start.options.as_dict())

    @property
    def joined(self) -> list[int]:
        """Which actions, undone ones too, were played as one with the action before."""
        return self._joined + _followers(self.undone, len(self.steps))

    def play(self, actions: Iterable[str]) -> list[Step]:
        """Play one decision and its chance, all or not at all. Raises `IllegalAction`."""
        first = len(self.steps)
        try:
            for action in actions:
                self._extend([take_step(self.state, action, decided=len(self.steps) == first)])
                self._let_chance_move()
            if len(self.steps) > limits.ACTIONS:
                raise IllegalAction(
                    "too-long", N_("{cause}: finish it now"), cause=limits.too_long()
                )
        except IllegalAction:
            self._cut(first)
            raise
        self.undone = []
        return self.steps[first:]

    def undo(self, length: int) -> None:
        """Go back to when there were so many steps."""
        self.undone[:0] = self._cut(length)

    def redo(self, count: int) -> list[Step]:
        """Bring back so many steps, and any chance that they leave open; return them."""
        first = len(self.steps)
        self._extend(self.undone[:count])
        try:
            self._let_chance_move()
        except IllegalAction:  # A script may hold chance that can't happen.
            self._cut(first)
            raise
        del self.undone[:count]
        return self.steps[first:]

    def seal(self) -> None:
        """Raise the floor to the present."""
        self.floor, self.undone = len(self.steps), []

    def inherit(self, length: int) -> None:
        """Note that so many actions come from another match, which tallies them."""
        checks.number("inherited", length, len(self.steps))
        self._tally(self.steps[: self.inherited], 1)
        self._tally(self.steps[:length], -1)
        self.inherited = length

    def resumed(self, *, floor: int, inherited: int, undone: Iterable[Step]) -> Self:
        """Return a history of the same steps that was left in this way."""
        history = copy(self)
        history.steps, history.actions = [*self.steps], [*self.actions]
        history.tallies = [tally.copy() for tally in self.tallies]
        history._chances, history._joined = self._chances.copy(), [*self._joined]
        history.floor, history.undone = floor, [*undone]
        history.inherit(inherited)
        return history

    def copy(self) -> Self:
        return self.resumed(floor=self.floor, inherited=self.inherited, undone=self.undone)

    def with_chance_of(self, other: "History") -> Self:
        """Return a copy with another's seed, and its script too if this has none."""
        history = self.copy()
        history.seed, history.script = other.seed, self.script or other.script
        return history

    def _let_chance_move(self) -> None:
        while kind := self.state.awaited_chance:
            nth = self._chances[kind]
            scripted = [it for it in self.script if it.startswith(f"{kind} ")][nth:]
            action = (
                scripted[0] if scripted else self.state.sample(SeededLuck(self.seed, kind, nth))
            )
            self._extend([take_step(self.state, action, decided=False)])

    def _extend(self, steps: Sequence[Step]) -> None:
        self._joined += _followers(steps, len(self.steps))
        self.steps += steps
        self.actions += [step.action for step in steps]
        self._count(steps, 1)

    def _cut(self, length: int) -> list[Step]:
        if length < self.inherited:
            self.inherit(length)
        removed = self.steps[length:]
        del self.steps[length:], self.actions[length:]
        del self._joined[bisect_left(self._joined, length) :]
        self._count(removed, -1)
        return removed

    def _count(self, steps: Sequence[Step], sign: int) -> None:
        undecided = [step for step in steps if not step.decided]
        for step in undecided:
            self._chances[step.before.awaited_chance] += sign
        self._tally(undecided, sign)

    def _tally(self, steps: Sequence[Step], sign: int) -> None:
        for step in steps:
            if (seat := step.before.counted_for) is not None:
                self.tallies[seat][step.action] += sign


def replay(
    state: State, actions: Iterable[str], first_number: int = 1, *, joined: Container[int] = ()
) -> list[Step]:
    """Play recorded actions, chance included. Raises `IllegalAction` naming the one refused."""
    steps = []
    for number, action in enumerate(actions, first_number):
        try:
            after, events = state.step(action)
        except IllegalAction as cause:
            raise IllegalAction(
                "bad-history",
                N_("action {number}, {action}: {cause}"),
                number=number,
                action=quote(action),
                cause=cause,
            ) from cause
        decided = not (state.awaited_chance or number - 1 in joined)
        # As `take_step`, but with no calls: an import comes by here for every action.
        steps.append(tuple.__new__(Step, (action, state, events, after, decided)))
        state = after
    return steps


def _followers(steps: Sequence[Step], first: int) -> list[int]:
    numbered = enumerate(steps, first)
    return [n for n, step in numbered if not (step.decided or step.before.awaited_chance)]


def take_step(state: State, action: str, *, decided: bool) -> Step:
    after, events = state.step(action)
    return Step(action, state, events, after, decided)
