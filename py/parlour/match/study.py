"""A study: a tree of actions from one position, with a note on any of them.

A line may be as long as a game, so nothing here recurses.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Self, TypeAlias

from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord, Refusal, quote
from parlour.game import State
from parlour.match import Label, Match, Seat, Step, random_id, replay, usual_seats
from parlour.match.history import take_step

LONGEST_NOTE = 280
NOTES = 500
_SITTINGS = 40
"""How far back a study knows its ancestry."""

Path: TypeAlias = tuple[str, ...]
"""The actions that lead from the start to a move. Reordering the lines leaves it true."""


class Branch(NamedTuple):
    """A line, written flat. Actions are numbered from 1 through all the lines, in order."""

    after: int
    """The number of the action that it follows, or 0 for the start."""
    actions: list[str]


class Move:
    """One action in a study, chance's too, or for the root its start. Only `Study` changes it."""

    __slots__ = ("children", "depth", "note", "parent", "state", "step")

    def __init__(self, state: State, parent: "Move | None" = None, step: Step | None = None):
        self.state, self.parent, self.step = state, parent, step
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Move] = []
        """The first goes on with this line, and the others begin side lines."""
        self.note = ""

    @property
    def action(self) -> str:
        """What was played, or nothing at the root."""
        return self.step.action if self.step else ""

    @property
    def before(self) -> State:
        """The state in which it was played."""
        return self.step.before if self.step else self.state

    @property
    def path(self) -> Path:
        return tuple(move.action for move in self.history())

    def child(self, action: str) -> "Move | None":
        """Find an action among those that have been tried from here."""
        return next((it for it in self.children if it.action == action), None)

    def history(self) -> "list[Move]":
        """List the moves that lead here, this one last. The root is not one."""
        moves, move = [], self
        while move.parent:
            moves.append(move)
            move = move.parent
        return moves[::-1]

    def onward(self) -> "list[Move]":
        """List the moves that follow in this line."""
        moves, move = [], self
        while move.children:
            moves.append(move := move.children[0])
        return moves

    def walk(self) -> "Iterator[Move]":
        """Visit this move and all that follow it, each line to its end before its side lines."""
        waiting = [self]
        while waiting:
            yield (move := waiting.pop())
            waiting += reversed(move.children)


class Outline:
    """A study's shape, worked out once, so that writing a note needn't walk every line."""

    def __init__(self, root: Move) -> None:
        self.moves = [*root.walk()]
        self.numbers = {move: number for number, move in enumerate(self.moves)}
        self.branches: list[Branch] = []
        """The lines, the main one first."""
        self.trunk = {move: move for move in (root, *root.onward())}
        """For each move, the last on the way to it that is in the main line."""
        for number, move in enumerate(self.moves):
            if move.parent:
                self.trunk.setdefault(move, self.trunk[move.parent])
                if not self.branches or self.numbers[move.parent] != number - 1:
                    self.branches.append(Branch(self.numbers[move.parent], []))
                self.branches[-1].actions.append(move.action)
        self.noted = {move for move in self.moves if move.note}


class Study:
    """The lines tried from a position, and a cursor. Chance doesn't move by itself.

    >>> import parlour
    >>> study = Study(parlour.from_position("gype seat=1 south=Fc4 north=Hd7"))
    >>> study.play("d7-c5/21").path
    ('d7-c5/21',)
    >>> study.go(())
    >>> study.play("roll d7").state.to_move
    'chance'
    >>> [move.action for move in study.root.children]
    ['d7-c5/21', 'roll d7']
    """

    def __init__(self, start: State, label: Label | None = None) -> None:
        self.label = label or Label.new()
        """Its revision is raised by every change, and never by moving the cursor."""
        self.root = self.here = Move(start)
        self.size = 0
        """How many actions there are, in all its lines."""
        self.seats: tuple[Seat, ...] = usual_seats(start.options.players)
        self.turned = 0
        """Quarter turns clockwise by which its board is shown."""
        self._outline: Outline | None = None
        self._sitting = random_id()[:8]
        self.edits = {self._sitting: 0}
        """Its ancestry: how many changes were made each time that it was open, the latest last."""

    @classmethod
    def from_match(cls, match: Match, label: Label | None = None, at: int | None = None) -> Self:
        """Take a match as the main line, with the cursor after so many actions, or at the end."""
        study = cls(match.start, label)
        study.seats, line = match.seats, [study.root]
        for step in match.steps:
            line.append(study._attach(line[-1], step))
        study.here = line[-1 if at is None else max(0, min(at, study.size))]
        return study

    @classmethod
    def from_branches(
        cls,
        start: State,
        branches: Iterable[Branch],
        notes: Mapping[int, str],
        label: Label,
        at: int = 0,
    ) -> Self:
        """Replay what `branches` wrote, with notes and cursor by number. Raises a `Refusal`."""
        study = cls(start, label)
        moves, tried = [study.root], set()
        for after, actions in branches:
            for step in replay(moves[after].state, actions, len(moves)):
                if (after, step.action) in tried:
                    text = N_("action {number}, {action}, is there twice")
                    raise Refusal("twice", text, number=len(moves), action=quote(step.action))
                tried.add((after, step.action))
                moves.append(study._attach(moves[after], step))
                after = len(moves) - 1  # noqa: PLW2901 - the line goes on from here
        for number, note in notes.items():
            moves[number].note = note
        study.here = moves[at if 0 <= at < len(moves) else 0]
        return study

    def branches(self) -> list[Branch]:
        """List the lines, the main one first, so that numbers follow `Move.walk`."""
        return self.outline.branches

    @property
    def outline(self) -> Outline:
        """Another one whenever a move is added, removed or promoted."""
        self._outline = self._outline or Outline(self.root)
        return self._outline

    @property
    def id(self) -> str:
        return self.label.id

    @property
    def name(self) -> str:
        return self.label.name

    @property
    def start(self) -> State:
        return self.root.state

    @property
    def state(self) -> State:
        return self.here.state

    @property
    def path(self) -> Path:
        return self.here.path

    @property
    def in_side_line(self) -> bool:
        return self.outline.trunk[self.here] is not self.here

    def go(self, to: Move | Iterable[str]) -> None:
        """Put the cursor on a move, or as far along a path as the study has it."""
        if isinstance(to, Move):
            self.here = to
            return
        self.here = self.root
        for action in to:
            if not (child := self.here.child(action)):
                return
            self.here = child

    def play(self, *actions: str) -> Move:
        """Follow actions from the cursor, adding what is new, all or not at all.

        Raises `IllegalAction`, or `BadRecord` past the limit of actions.
        """
        self.here = self.add(self.here, actions)
        return self.here

    def add(self, after: Move, actions: Iterable[str]) -> Move:
        """Like `play`, from any move and leaving the cursor. Return the last move."""
        steps: list[Step] = []
        for action in actions:
            if not steps and (known := after.child(action)):
                after = known
                continue
            if self.size + len(steps) >= limits.ACTIONS:
                raise too_many_actions()
            before = steps[-1].after if steps else after.state
            steps.append(take_step(before, action, decided=not before.awaited_chance))
        for step in steps:
            after = self._attach(after, step)
        if steps:
            self._changed()
        return after

    def promote(self, move: Move | None = None) -> None:
        """Make the line through a move, or through the cursor, the main line."""
        for it in (move or self.here).history():
            if it.parent and it.parent.children[0] is not it:
                it.parent.children.remove(it)
                it.parent.children.insert(0, it)
                self._outline = None
                self._changed()

    def delete(self, move: Move | None = None) -> None:
        """Remove a move, or the one at the cursor, and all that follows. The start stays."""
        move = move or self.here
        if not move.parent:
            return
        for it in move.walk():
            self.size -= 1
            if it is self.here:
                self.here = move.parent
        move.parent.children.remove(move)
        self._outline = None
        self._changed()

    def annotate(self, note: str, move: Move | None = None) -> None:
        """Write the note on a move, or at the cursor; "" removes it. Raises a `Refusal`."""
        move, note = move or self.here, note.strip()
        if note == move.note:
            return
        if len(note) > LONGEST_NOTE:
            raise long_note()
        noted = self.outline.noted
        if not move.note and len(noted) >= NOTES:
            raise many_notes()
        (noted.add if note else noted.discard)(move)
        move.note = note
        self._changed()

    def rename(self, name: str) -> None:
        if (renamed := self.label.renamed(name)).name != self.name:
            self.label = renamed

    def _attach(self, parent: Move, step: Step) -> Move:
        parent.children.append(move := Move(step.after, parent, step))
        self.size += 1
        self._outline = None
        return move

    def _changed(self) -> None:
        self.label = self.label.revised()
        edits = self.edits | {self._sitting: self.edits.get(self._sitting, 0) + 1}
        self.edits = dict([*edits.items()][-_SITTINGS:])


def too_many_actions() -> BadRecord:
    text = N_("a study can't have more than {limit} actions")
    return BadRecord("too-long", text, limit=limits.ACTIONS)


def long_note() -> Refusal:
    text = N_("a note can't have more than {limit} characters")
    return Refusal("long-note", text, limit=LONGEST_NOTE)


def many_notes() -> Refusal:
    return Refusal("many-notes", N_("a study can't have more than {limit} notes"), limit=NOTES)
