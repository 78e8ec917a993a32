"""The one thing that changes a match: playing, taking back, finishing and handing over."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Self

from parlour.core.dates import now
from parlour.core.i18n import N_
from parlour.core.luck import SEEDS
from parlour.errors import Refusal
from parlour.game import CHANCE, State, game_over
from parlour.match import checks
from parlour.match.credit import credit
from parlour.match.history import History, Step
from parlour.match.label import Label
from parlour.match.marks import Marks
from parlour.match.score import Score
from parlour.match.seat import Seat
from parlour.match.seating import Seating, usual_seats


class Match:
    """A game being played. Chance moves by itself, so a player is to move until the end.

    Only its own methods change it. For another seating or label, take a `copy`.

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
        seats = usual_seats(players) if seats is None else tuple(seats)
        self.seating = Seating(seats).checked(players)
        self.label = label.checked() if label else Label.new(clock)
        self.take_backs = checks.typed("take_backs", take_backs, bool)
        marks = Marks.from_notes(notes or {})
        self.marks = marks if hints else replace(marks, hints=False)
        self._clock = clock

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
        marks: Marks,
    ) -> Self:
        """Put together a match that is under way. The history becomes its own."""
        match = cls.__new__(cls)
        match.history, match.label = history, label.checked()
        match.seating = seating.checked(history.start.options.players)
        match.take_backs, match.relaxed, match.finished_early = take_backs, relaxed, finished_early
        match.marks, match._clock = marks, now
        return match

    def copy(self, *, seating: Seating | None = None, label: Label | None = None) -> Self:
        """Return the same match, or one with another seating or label, to go on by itself."""
        match = copy(self)
        match.history, match.label = self.history.copy(), (label or self.label).checked()
        match.seating = (seating or self.seating).checked(len(self.seats))
        return match

    def _repr_svg_(self) -> str:
        """How a notebook shows a match: its board, in its seats' colours."""
        return State.draw_svg(self.state, seats=self.seats)

    @property
    def start(self) -> State:
        """The state before any action."""
        return self.history.start

    @property
    def seed(self) -> int:
        """What its chance is derived from."""
        return self.history.seed

    @property
    def steps(self) -> list[Step]:
        """What has been played, chance included."""
        return self.history.steps

    @property
    def actions(self) -> list[str]:
        """The action of each step."""
        return self.history.actions

    @property
    def undone(self) -> list[Step]:
        """What redo would bring back, in playing order."""
        return self.history.undone

    @property
    def sent(self) -> int:
        """How many actions another device has seen. Undo stops there."""
        return self.history.floor

    @property
    def all_sent(self) -> bool:
        """Whether another device has seen it as it stands."""
        return 0 < self.sent == len(self.steps) and not self.marks.end_unsent

    @property
    def inherited(self) -> int:
        """How many actions were played in the match that this one branched from."""
        return self.history.inherited

    @property
    def from_position(self) -> bool:
        """Whether it starts anywhere but at the game's own beginning."""
        return self.history.from_position

    @property
    def tallies(self) -> list[Counter[str]]:
        """For each seat, the chance actions that counted for it."""
        return self.history.tallies

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who has each seat now."""
        return self.seating.seats

    @property
    def elsewhere(self) -> tuple[int, ...]:
        """The seats that are played on another device."""
        return self.seating.elsewhere

    @property
    def id(self) -> str:
        """What it is kept under."""
        return self.label.id

    @property
    def name(self) -> str:
        """What its players call it, if anything."""
        return self.label.name

    @property
    def created(self) -> str:
        """When it began."""
        return self.label.created

    @property
    def updated(self) -> str:
        """When it was last played."""
        return self.label.updated

    @property
    def revision(self) -> int:
        """Raised by every change, undo included."""
        return self.label.revision

    @property
    def notes(self) -> Mapping[str, int]:
        """Its marks and a program's own notes, as a game file spells them."""
        return self.marks.as_notes()

    @property
    def par(self) -> int:
        """How many turns the computer took on the same deal, or 0."""
        return self.marks.par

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
        before = Score.read(self.marks, self.seats)
        return before.after(credit(self)) if self.over else before

    @property
    def hints(self) -> bool:
        """Whether the computer may help a player."""
        return self.marks.hints

    @property
    def hinted(self) -> tuple[int, ...]:
        """The seats that have had a hint. No undo changes that."""
        return tuple(n for n, seat in enumerate(self.seats) if seat.colour in self.marks.hinted)

    def expect_hints(self) -> None:
        """Refuse the computer's help while a match with no hints is in play."""
        if not (self.hints or self.over):
            raise Refusal("no-hints", N_("this match is played with no hints"))

    def take_hint(self) -> None:
        """Note that the player to move has had a hint. Raises `Refusal`."""
        if self.over:
            raise game_over()
        self.expect_hints()
        colour = self.seats[self.state.seat].colour
        self._mark(replace(self.marks, hinted=self.marks.hinted | {colour}))

    def mark_helped(self, seats: Iterable[int]) -> None:
        """Note that these seats have had help other than a hint. No undo changes that."""
        for colour in [self._seat(number).colour for number in seats]:
            if colour not in self.marks.helped:
                self._mark(replace(self.marks, helped=self.marks.helped | {colour}))

    def review(self) -> None:
        """Let the computer look into the match. In play, that helps the people here.

        One with no hints must be over. It then stays over, as does one with no take-backs.
        """
        self.expect_hints()
        if not self.over:
            self.mark_helped(self.seating.people_here)
        elif not self.marks.reviewed:
            self._mark(replace(self.marks, reviewed=True))

    def play(self, *actions: str) -> list[Step]:
        """Play one decision, and the chance that follows; return the new steps.

        Several actions, such as a route of hops, are played all or not at all, and undone as one.
        Raises `IllegalAction`.
        """
        if self.over:
            raise game_over()
        steps = self.history.play(actions)
        for number in _movers(steps):
            if self.marks.changed_hands(seat := self.seats[number]):
                self.marks = self.marks.moved_by_several(seat)
        self._played()
        return steps

    def line_up_later(self) -> None:
        """Set out a row for every seat, to stand in until that seat's first turn.

        Played by link, a line-up then goes with a move, and needs no message of its own.
        """
        while self.state.lining_up:
            self.history.play(self.state.actions()[:1])
            self.marks = replace(self.marks, lined_up=0)

    def lines_up_late(self, step: Step) -> bool:
        """Whether a step is a row from `line_up_later`, or the one that replaced it."""
        return self.marks.lined_up is not None and step.before.lining_up and step.mover != CHANCE

    @property
    def stand_in(self) -> Step | None:
        """The line-up that the person to move has yet to replace with their own, if any."""
        seat, lined_up = self.state.seat, self.marks.lined_up
        if lined_up is None or seat < lined_up or self.over or self.seats[seat].bot:
            return None
        last = next((step for step in reversed(self.steps) if step.mover == seat), None)
        return last if last and last.before.lining_up else None

    def line_up(self, action: str) -> list[Step]:
        """Replace `stand_in`; return the steps from there on. Raises `IllegalAction`."""
        if not (step := self.stand_in):
            return self.play(action)
        step.before.step(action)
        at, old = self.steps.index(step), self.history
        actions = [*self.actions[:at], action, *self.actions[at + 1 :]]
        history = History(self.start, self.seed, actions, old.script, {*old.joined})
        self.history = history.resumed(floor=old.floor, inherited=old.inherited, undone=())
        self.marks = replace(self.marks, lined_up=self.state.seat + 1)
        self._played()
        return self.steps[at:]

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
            self._set_finished(early=False)
        elif not self.take_backs:
            raise Refusal("no-take-backs", N_("this match is played with no take-backs"))
        elif decision is None and self.sent:
            raise Refusal("sent", N_("moves that went in a link can't be taken back"))
        elif decision is None:
            raise Refusal("nothing-to-undo", N_("there is no move to take back"))
        else:
            self.relaxed |= self.undo_crosses_chance
            self.history.undo(decision)
            taken_over = {seat: min(at, decision) for seat, at in self.marks.taken_over.items()}
            self.marks = replace(self.marks, taken_over=taken_over)
            for number in _movers(self.undone) - _movers(self.steps):
                self.marks = self.marks.moved_by(self.seats[number])
        if self.marks.reviewed:
            self.marks = replace(self.marks, reviewed=False)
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
        self._set_finished(early=True)
        self._played()

    def hand_over(
        self, seat: int, level: int, *, strength: int = 0, elsewhere: bool = False
    ) -> None:
        """Give a seat to the computer at that level, or for 0 to a person, here or elsewhere."""
        if not self._seat(seat).bot and level:
            self.expect_hints()
        self._reseat(seat, self.seating.handed_over(seat, level, strength, elsewhere=elsewhere))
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
        self._mark(Marks.from_notes({**self.notes, name: value}))

    def seal(self, elsewhere: Iterable[int] | None = None) -> None:
        """Note that another device has seen everything so far, and which seats are played away."""
        if elsewhere is not None:
            self.seating = self.seating.with_elsewhere(elsewhere)
        self.history.seal()
        self._mark(replace(self.marks, end_unsent=False))

    def unseal(self, sent: int, marks: Marks) -> None:
        """Go back to what these were before a link that never left this device."""
        self.history.floor = sent
        self._mark(marks)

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
        marks = self.score.going_on(target).as_marks(self.seats)
        match.take_backs, match.marks = self.take_backs, replace(marks, hints=self.hints)
        return match

    def branch(self, length: int, label: Label | None = None) -> Self:
        """Start a new match, with new luck, from so many actions of this one."""
        self.expect_hints()
        actions = self.actions[: checks.number("length", length, len(self.steps))]
        match = self._another(self.start, Seating(self.seats), label)
        match.history = History(self.start, match.seed, actions, joined={*self.history.joined})
        if match.over:
            raise game_over()
        match.marks = Marks(hinted=self.marks.hinted, helped=self.marks.helped, branched=True)
        match.relaxed = True
        match.history.inherit(length)
        return match

    def _another(self, start: State, seating: Seating, label: Label | None) -> Self:
        match = type(self)(start, label=label, clock=self._clock)
        match.seating = seating.checked(start.options.players)
        return match

    def _seat(self, number: int) -> Seat:
        return self.seats[checks.number("seat", number, len(self.seats) - 1)]

    def _reseat(self, number: int, seating: Seating) -> None:
        """Change who has a seat, keeping track of whose moves it has had."""
        before, self.seating = self.seats[number], seating.checked(len(self.seats))
        after = self.seats[number]
        if before.bot and not after.bot:
            taken_over = {**self.marks.taken_over, number: len(self.steps)}
            self.marks = replace(self.marks, taken_over=taken_over)
        if number not in _movers([*self.steps, *self.undone]):
            return
        if before.force != after.force:
            self.marks = self.marks.moved_by(before)
        # A guest who turns out to be one of the players is still the same person.
        if before.player and after.player and before.player != after.player:
            self.marks = self.marks.moved_by_several(before)

    def _set_finished(self, *, early: bool) -> None:
        self.finished_early = early
        if self.elsewhere:
            self.marks = replace(self.marks, end_unsent=not self.marks.end_unsent)

    def _mark(self, marks: Marks) -> None:
        self.marks, self.label = marks, self.label.revised()

    @property
    def _final(self) -> bool:
        return self.over and self.marks.reviewed and not (self.hints and self.take_backs)

    def _by_a_person(self, step: Step) -> bool:
        return step.decided and not (self.seats[step.before.seat].bot or self.lines_up_late(step))

    def _last_decision(self) -> int | None:
        latest_first = reversed(range(self.sent, len(self.steps)))
        return next((n for n in latest_first if self._by_a_person(self.steps[n])), None)

    def _played(self) -> None:
        self.label = self.label.played(self._clock())


def _movers(steps: Iterable[Step]) -> set[int]:
    return {step.before.seat for step in steps if step.mover != CHANCE}
