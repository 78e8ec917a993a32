"""The one thing that changes a match: playing, taking back, finishing and handing over."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Self

from parlour.core.dates import now
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS
from parlour.errors import Refusal
from parlour.game import CHANCE, State, game_over
from parlour.match import checks
from parlour.match.attributes import Attributes
from parlour.match.credit import credit
from parlour.match.history import History, Step
from parlour.match.label import Label
from parlour.match.notes import BRANCHED, HINTS, REVIEWED, SEVERAL, helped, hinted, moved, since
from parlour.match.score import Score
from parlour.match.seat import Seat
from parlour.match.seating import Seating, usual_seats


class Match(Attributes):
    """A game being played. Chance moves by itself, so a player is to move until the end.

    >>> import parlour
    >>> match = Match(parlour.new_game("chabyrinthe"), seed=7)
    >>> [step.mover for step in match.play("draw")]
    [0, 'chance']
    """

    relaxed: bool = False
    """Whether a move was taken back after chance had shown its hand."""
    finished_early: bool = False

    def __init__(  # noqa: PLR0913 - all but the first are keywords
        self,
        start: State,
        *,
        seed: int | None = None,
        seats: Sequence[Seat] | None = None,
        actions: Iterable[str] = (),
        take_backs: bool = True,
        hints: bool = True,
        script: Sequence[str] = (),
        label: Label | None = None,
        notes: Mapping[str, int] | None = None,
        clock: Callable[[], str] = now,
    ) -> None:
        """Begin at `start` and replay `actions`, whose chance needs only to be legal.

        The chance actions in `script` come before the seed's own, each kind in its order.
        Raises `BadOption` for what no game file can hold, and `IllegalAction` naming an action.
        """
        players = start.options.players
        if seed is None:
            seed = int.from_bytes(os.urandom(8)) % SEEDS
        self.history = History(start, seed, actions, script)
        self.seating = Seating(usual_seats(players) if seats is None else tuple(seats))
        self.label = label or Label.new(clock)
        self.take_backs, self.notes, self._clock = take_backs, dict(notes or {}), clock
        if not hints:
            self.notes = {**self.notes, HINTS: 0}

    @classmethod
    def from_parts(  # noqa: PLR0913 - all but the parts are keywords
        cls,
        history: History,
        seating: Seating,
        label: Label,
        *,
        take_backs: bool,
        relaxed: bool,
        finished_early: bool,
        notes: Mapping[str, int],
        clock: Callable[[], str] = now,
    ) -> Self:
        """Put together a match that is under way. The history becomes its own."""
        match = cls.__new__(cls)
        match.history, match.seating, match.label = history, seating, label
        match.take_backs, match.relaxed, match.finished_early = take_backs, relaxed, finished_early
        match.notes, match._clock = dict(notes), clock
        return match

    def copy(self, *, seating: Seating | None = None, label: Label | None = None) -> Self:
        """Return the same match, or one with another seating or label, to go on by itself."""
        return self.from_parts(
            self.history.copy(),
            seating or self.seating,
            label or self.label,
            take_backs=self.take_backs,
            relaxed=self.relaxed,
            finished_early=self.finished_early,
            notes=self.notes,
            clock=self._clock,
        )

    def _repr_svg_(self) -> str:
        """How a notebook shows a match: its board, in its seats' colours."""
        return State.draw_svg(self.state, seats=self.seats)

    @property
    def state(self) -> State:
        """The game as it stands."""
        return self.history.state

    @property
    def over(self) -> bool:
        """Whether the game has ended, or was finished early."""
        return self.finished_early or self.state.to_move is None

    @property
    def score(self) -> Score:
        """The running score, which counts this match while it is over."""
        before = Score.read(self.notes, self.seats)
        return before.after(credit(self)) if self.over else before

    @property
    def hints(self) -> bool:
        """Whether the computer may help a player."""
        return bool(self.notes.get(HINTS, 1))

    @property
    def hinted(self) -> tuple[int, ...]:
        """The seats that have had a hint. No undo changes that."""
        return tuple(n for n, seat in enumerate(self.seats) if self.notes.get(hinted(seat.colour)))

    def expect_hints(self) -> None:
        """Refuse the computer's help while a match with no hints is in play."""
        if not (self.hints or self.over):
            raise Refusal("no-hints", N_("this match is played with no hints"))

    def take_hint(self) -> None:
        """Note that the player to move has had a hint. Raises `Refusal`."""
        if self.over:
            raise game_over()
        self.expect_hints()
        self.note(hinted(self.seats[self.state.seat].colour), 1)

    def mark_helped(self, seats: Iterable[int]) -> None:
        """Note that these seats have had help other than a hint. No undo changes that."""
        for name in [helped(self._seat(number).colour) for number in seats]:
            if not self.notes.get(name):
                self.note(name, 1)

    def review(self) -> None:
        """Let the computer look into the match. In play, that helps the people here.

        One with no hints must be over. It then stays over, as does one with no take-backs.
        """
        self.expect_hints()
        if not self.over:
            self.mark_helped(self.seating.people_here)
        elif REVIEWED not in self.notes:
            self.note(REVIEWED, 1)

    def play(self, *actions: str) -> list[Step]:
        """Play one decision, and the chance that follows; return the new steps.

        Several actions, such as a route of hops, are played all or not at all, and undone as one.
        Raises `IllegalAction`.
        """
        if self.over:
            raise game_over()
        steps = self.history.play(actions)
        for number in _movers(steps):
            seat = self.seats[number]
            if self.notes.get(moved(seat.colour), seat.force) != seat.force:
                self.notes = {**self.notes, moved(seat.colour): SEVERAL}
        self._played()
        return steps

    @property
    def can_undo(self) -> bool:
        """Whether `undo` has anything to take back."""
        if self._final:
            return False
        return self.finished_early or (self.take_backs and self._last_decision() is not None)

    @property
    def undo_crosses_chance(self) -> bool:
        """Whether `undo` would go back past something that chance has shown."""
        decision = self._last_decision()
        if self.finished_early or decision is None:
            return False
        return any(step.mover == CHANCE for step in self.steps[decision:])

    def undo(self) -> None:
        """Go back to a person's last decision, or reopen a match that was finished early."""
        decision = self._last_decision()
        if self._final and self.hints:
            why = N_("a match with no take-backs stays over once it is reviewed")
            raise Refusal("no-take-backs", why)
        if self._final:
            raise Refusal("no-hints", N_("a match with no hints stays over once it is reviewed"))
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
            self.history.undo(decision)
            taken_over = self.notes.keys() & map(since, range(len(self.seats)))
            self.notes = {**self.notes, **{it: min(self.notes[it], decision) for it in taken_over}}
            for number in _movers(self.undone) - _movers(self.steps):
                self._note_mover(self.seats[number])
        if REVIEWED in self.notes:
            self.notes = {name: it for name, it in self.notes.items() if name != REVIEWED}
            self.mark_helped(self.seating.people_here)
        self._played()

    @property
    def can_redo(self) -> bool:
        """Whether `redo` has anything to bring back."""
        return bool(self.undone) and not self.over

    def redo(self) -> list[Step]:
        """Play again what the last `undo` took back; return those steps."""
        if not self.can_redo:
            raise Refusal("nothing-to-redo", N_("there is no move to play again"))
        later = (n for n, step in enumerate(self.undone) if n and self._by_a_person(step))
        steps = self.history.redo(next(later, len(self.undone)))
        self._played()
        return steps

    def finish(self) -> None:
        """End the match now, with the players ranked as they stand."""
        if self.over:
            raise game_over()
        self.finished_early = True
        self._played()

    def hand_over(self, seat: int, level: int, *, elsewhere: bool = False) -> None:
        """Give a seat to the computer at that level, or for 0 to a person, here or elsewhere."""
        if not self._seat(seat).bot and level:
            self.expect_hints()
        self._reseat(seat, self.seating.handed_over(seat, level, elsewhere=elsewhere))
        self._played()

    def sit(self, seat: int | None) -> None:
        """Play that person's seat on this device and no other's, or for None only watch."""
        if seat is not None:
            self._seat(seat)
        # The date stays: a new one would outrank a link that finishes the match.
        self.seating, self.label = self.seating.seated_at(seat), self.label.revised()

    def introduce(self, number: int, seat: Seat) -> None:
        """Say who is in a seat, which keeps its colour. That isn't playing, so the date stays."""
        seats, before = [*self.seats], self._seat(number)
        seats[number] = seat._replace(colour=before.colour)
        self._reseat(number, self.seating._replace(seats=tuple(seats)))
        self.label = self.label.revised()

    def rename(self, name: str) -> None:
        """Call the match something. That isn't playing, so its date stays."""
        self.label = self.label.renamed(name)

    def note(self, name: str, value: int) -> None:
        """Keep a fact with the match, in `notes`."""
        self.notes = {**self.notes, name: value}
        self.label = self.label.revised()

    def seal(self, elsewhere: Iterable[int] | None = None) -> None:
        """Note that another device has seen everything so far, and which seats are played away."""
        if elsewhere is not None:
            self.seating = self.seating.with_elsewhere(elsewhere)
        self.history.seal()
        self.label = self.label.revised()

    def inherit(self, length: int) -> None:
        """Note that so many actions come from another match, which tallies them."""
        self.history.inherit(length)

    def keep_time(self, clock: Callable[[], str]) -> None:
        """Date every change from now on by this clock."""
        self._clock = clock

    def rematch(
        self, label: Label | None = None, *, series: int | None = None, start: State | None = None
    ) -> Self:
        """Start again with the same players, rules and score, and the next seat first.

        `series` sets how many wins take the series. `start` replaces this match's, seated as it is.
        """
        match = self._another((start or self.start).reseated(), self.seating.rotated(), label)
        target = self.score.target if series is None else checks.typed("series", series, int)
        score = self.score.going_on(target)
        kept = {} if self.hints else {HINTS: 0}
        match.take_backs, match.notes = self.take_backs, kept | score.written(self.seats)
        return match

    def branch(self, length: int, label: Label | None = None) -> Self:
        """Start a new match, with new luck, from so many actions of this one."""
        self.expect_hints()
        actions = self.actions[: checks.number("length", length, len(self.steps))]
        match = self._another(self.start, Seating(self.seats), label)
        match.history = History(self.start, match.seed, actions, joined={*self.history.joined})
        if match.over:
            raise game_over()
        marks = {mark(seat.colour) for seat in self.seats for mark in (hinted, helped)}
        match.notes = {name: it for name, it in self.notes.items() if name in marks} | {BRANCHED: 1}
        match.relaxed = True
        match.inherit(length)
        return match

    def _another(self, start: State, seating: Seating, label: Label | None) -> Self:
        match = type(self)(start)
        match.seating, match.label = seating, label or Label.new(self._clock)
        match.keep_time(self._clock)
        return match

    def _seat(self, number: int) -> Seat:
        return self.seats[checks.number("seat", number, len(self.seats) - 1)]

    def _reseat(self, number: int, seating: Seating) -> None:
        """Change who has a seat, keeping track of whose moves it has had."""
        before, self.seating = self.seats[number], seating
        after = self.seats[number]
        if before.bot and not after.bot:
            self.notes = {**self.notes, since(number): len(self.steps)}
        if number not in _movers([*self.steps, *self.undone]):
            return
        if before.force != after.force:
            self._note_mover(before)
        # A guest who turns out to be one of the players is still the same person.
        if before.player and after.player and before.player != after.player:
            self.notes = {**self.notes, moved(before.colour): SEVERAL}

    def _note_mover(self, seat: Seat) -> None:
        self.notes = {moved(seat.colour): seat.force, **self.notes}

    @property
    def _final(self) -> bool:
        return self.over and REVIEWED in self.notes and not (self.hints and self.take_backs)

    def _by_a_person(self, step: Step) -> bool:
        return step.decided and not self.seats[step.before.seat].bot

    def _last_decision(self) -> int | None:
        latest_first = reversed(range(self.sent, len(self.steps)))
        return next((n for n in latest_first if self._by_a_person(self.steps[n])), None)

    def _played(self) -> None:
        self.label = self.label.played(self._clock())


def _movers(steps: Iterable[Step]) -> set[int]:
    return {step.before.seat for step in steps if step.mover != CHANCE}
