"""The rules of Uncle Chestnut's Table Gype.

Each seat lines up its dice, usually 8, and races them to the opposite row. A die moves as its face
allows. In a turn a player rolls one of their dice, steps one, hops one along a chain, or leaps a
Hat. Every die passed over is rolled, once a turn at most. The first to end a turn with all their
dice in the goal row wins.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, compress
from math import factorial, prod
from typing import Any, ClassVar, Self

from parlour import game
from parlour.core import fields
from parlour.core.frozen import replace, thawed
from parlour.core.i18n import N_
from parlour.core.memo import Memo
from parlour.errors import IllegalAction
from parlour.game import CHANCE, Event, Luck, Mover
from parlour.games.gype.dice import (
    FACES,
    STARTING_FACES,
    Die,
    hand_of,
    leap_path,
)
from parlour.games.gype.events import (
    Blocked,
    Dealt,
    Hopped,
    Leapt,
    LinedUp,
    PickedUp,
    Rolled,
    Stepped,
    Stopped,
)
from parlour.games.gype.grid import NAME_OF, SQUARE_NAMED, WIDTH, Side, names, seating
from parlour.games.gype.moves import Board, Course, Moves, between, courses, moved, placed, refusal
from parlour.games.gype.options import EVERY, Options, check

UNDRAWN = "?"
EMPTY_BOARD: Board = (None,) * WIDTH**2
_NO_SQUARES: frozenset[int] = frozenset()
_ROLLS = tuple(f"face {face}" for face in FACES)
_DICE = [{face: Die(seat, face) for face in FACES} for seat in range(4)]
_SQUARES = tuple(range(WIDTH**2))
_MOVE = re.compile(r"([a-j][0-9])(?:x([a-j][0-9])|-([a-j][0-9])(?:/(21|12))?)")


@dataclass(frozen=True, slots=True)
class State(game.State):
    """A moment of Table Gype."""

    game: ClassVar[str] = "gype"

    options: Options
    blocked: tuple[int, ...]
    """Each seat's count under the blocked-row rule."""
    board: Board = EMPTY_BOARD
    hands: tuple[str, ...] = ()
    """The sorted faces of each seat still to line up, or `UNDRAWN`."""
    chain: int | None = None
    """The square of the die in mid-chain."""
    rolling: tuple[int, ...] = ()
    """The squares whose dice wait for a new face, in order."""
    rolled: frozenset[int] = frozenset()
    """The squares that this chain has hopped over."""
    seat: int = 0
    turn: int = 1
    winner: int | None = None

    @classmethod
    def start(cls, options: Mapping[str, object]) -> Self:
        checked = check(options)
        hands = (UNDRAWN if checked.random_faces else hand_of(dice) for dice in checked.dice)
        return cls(checked, blocked=(0,) * checked.players, hands=tuple(hands))

    @classmethod
    def known_options(cls) -> Mapping[str, object]:
        return EVERY

    def reseated(self) -> Self:
        first, *others = self.options.dice
        if self != self.start(self.options.as_dict()):
            # A position's dice are already on the board, and stay with their sides.
            return self
        return self.start(self.options.as_dict() | {"dice": [*others, first]})

    @property
    def size(self) -> int:
        """How many squares wide the field is."""
        return self.options.size

    @property
    def sides(self) -> tuple[Side, ...]:
        """Where each seat sits."""
        return seating(self.options.players, self.options.size)

    @property
    def course(self) -> Course:
        """That of the seat whose turn it is."""
        options = self.options
        return courses(options.players, options.size, options.chaos)[self.seat]

    @property
    def awaited_chance(self) -> str | None:
        if UNDRAWN in self.hands:
            return "faces"
        return "face" if self.rolling else None

    @property
    def to_move(self) -> Mover | None:
        if self.rolling or UNDRAWN in self.hands:
            return CHANCE
        return self.seat if self.winner is None else None

    @property
    def counted_for(self) -> int | None:
        """Whose die chance is about to roll."""
        die = self.board[self.rolling[0]] if self.rolling else None
        return die.seat if die else None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.goal_row(seat).count(seat) for seat in range(self.options.players))

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else (self.winner,)

    @property
    def standings(self) -> tuple[tuple[int, ...], ...]:
        # Dice still to arrive, so that a seat with fewer keeps its head start.
        missing = (dice - score for dice, score in zip(self.options.dice, self.scores, strict=True))
        return tuple((self.size - n, -self.distance(seat)) for seat, n in enumerate(missing))

    @property
    def stalled(self) -> bool:
        return any(self.is_blocked(seat) for seat in range(self.options.players))

    @property
    def lining_up(self) -> bool:
        return bool(self.hands)

    @property
    def half_played(self) -> bool:
        ways = enumerate(dice * self.sides[0].goal for dice in self.options.dice)
        return any(2 * self.distance(seat) <= way for seat, way in ways)

    def squares_of(self, seat: int) -> list[int]:
        return [square for square, die in enumerate(self.board) if die and die.seat == seat]

    def goal_row(self, seat: int) -> list[int | None]:
        """List the owner of each square in a seat's goal row."""
        side = self.sides[seat]
        return [die.seat if (die := self.board[at]) else None for at in side.row(side.goal)]

    def is_blocked(self, seat: int) -> bool:
        """Whether a seat's goal row is full, with dice of its own and of someone else's."""
        owners = self.goal_row(seat)
        return None not in owners and 0 < owners.count(seat) < self.options.dice[seat]

    def distance(self, seat: int) -> int:
        """Count the rows that a seat's dice have still to cross."""
        side = self.sides[seat]
        return self.options.dice[seat] * side.goal - sum(map(side.row_of, self.squares_of(seat)))

    def moves(self, square: int) -> Moves:
        """Return the moves of the current seat's die on `square`. Raises `IllegalAction`."""
        self._own_die(square)
        return Moves(self.board, self.course, square)

    def position(self) -> str:
        dice: dict[str, list[str]] = {side.name: [] for side in self.sides}
        for square, die in enumerate(self.board):
            if die:
                dice[self.sides[die.seat].name].append(die.face + NAME_OF[square])
        return fields.write(
            self.game,
            self.options.as_dict(),
            EVERY,
            **dice,
            hands=self.hands,
            chain="" if self.chain is None else NAME_OF[self.chain],
            rolling=[NAME_OF[square] for square in self.rolling],
            rolled=[NAME_OF[square] for square in sorted(self.rolled)],
            blocked=self.blocked if any(self.blocked) else "",
            seat=self.seat,
            turn=self.turn,
            winner="" if self.winner is None else self.winner,
        )

    def _actions(self) -> tuple[str, ...]:
        if self.hands:
            return _line_ups(self.hands[0])
        if (chain := self.chain) is not None:
            return (*self.course.reach(self.board, chain).open_hops(self.board).values(), "stop")
        # Bots spend most of their time here, where plain loops beat comprehensions.
        board, seat, actions = self.board, self.seat, []
        reaches = self.course.reaches(board)
        for origin in compress(_SQUARES, board):
            die: Any = board[origin]
            if die.seat != seat:
                continue
            reach = reaches[origin][die.face]
            actions.append(reach.roll)
            for target, move in reach.moves:
                if board[target] is None:
                    actions.append(move)
            for over, target, hop in reach.first_hops:
                if board[over] is not None and board[target] is None:
                    actions.append(hop)
        return tuple(actions)

    def _sample(self, rng: Luck) -> str:
        if self.rolling:
            return _ROLLS[rng.randrange(len(_ROLLS))]
        dice = self.options.dice[self.hands.index(UNDRAWN)]
        faces = (STARTING_FACES[rng.randrange(len(STARTING_FACES))] for _die in range(dice))
        return f"faces {''.join(sorted(faces))}"

    def _outcomes(self) -> Iterator[tuple[str, float]]:
        if self.rolling:
            yield from ((it, 1 / len(_ROLLS)) for it in _ROLLS)
            return
        dice = self.options.dice[self.hands.index(UNDRAWN)]
        for hand in combinations_with_replacement(STARTING_FACES, dice):
            orders = factorial(dice) // prod(factorial(hand.count(face)) for face in {*hand})
            yield f"faces {''.join(hand)}", orders / len(STARTING_FACES) ** dice

    def _diagram(self) -> list[str]:
        from parlour.games.gype.diagram import diagram  # noqa: PLC0415 - not for the table

        return diagram(self.board, self.size, self.hands, self.chain)

    def _step(self, action: str) -> tuple[Self, tuple[Event, ...]]:
        play, arguments = _parse(action, self.options.size)
        return play(self, *arguments)

    def _faces(self, faces: str) -> tuple[Self, tuple[Event, ...]]:
        self._expect_chance("faces")
        seat = self.hands.index(UNDRAWN)
        if not is_hand(faces, dice := self.options.dice[seat]):
            why = N_("a draw is one face for each die ({n}), in alphabetical order, with no Ear")
            raise IllegalAction("bad-faces", why, n=dice)
        hands = (*self.hands[:seat], faces, *self.hands[seat + 1 :])
        return replace(self, hands=hands), (Dealt(seat, faces),)

    def _line(self, faces: str) -> tuple[Self, tuple[Event, ...]]:
        self._expect_chance(None)
        if not self.hands:
            raise IllegalAction("lined-up", N_("the dice are already lined up"))
        if "".join(sorted(faces)) != self.hands[0]:
            raise IllegalAction(
                "wrong-dice", N_("the dice to line up are {faces}"), faces=self.hands[0]
            )
        row = zip(self.sides[self.seat].start(len(faces)), faces, strict=True)
        board = placed(self.board, {square: Die(self.seat, face) for square, face in row})
        following = (self.seat + 1) % self.options.players
        state = replace(self, board=board, hands=self.hands[1:], seat=following)
        return state, (LinedUp(self.seat, faces),)

    def _roll(self, square: int) -> tuple[Self, tuple[Event, ...]]:
        self._expect_move()
        return self._carry_on(PickedUp(self._own_die(square), square), self.board, (square,))

    def _move(self, origin: int, target: int, path: str | None) -> tuple[Self, tuple[Event, ...]]:
        """Step, or leap by `path`."""
        self._expect_move()
        board, die = self.board, self._own_die(origin)
        reach = self.course.reaches(board)[origin][die.face]
        if reason := reach.why_stuck or reach.why_not_move(board, target, leaping=bool(path)):
            raise refusal(reason)
        after = moved(board, origin, target)
        if not path:
            return self._carry_on(Stepped(die, origin, target), after)
        via = leap_path(origin, target, path)
        rolling = tuple([square for square in via if board[square]])
        return self._carry_on(Leapt(die, origin, target, via), after, rolling)

    def _hop(self, origin: int, target: int) -> tuple[Self, tuple[Event, ...]]:
        self._expect_move(continuing=origin)
        board, die = self.board, self._own_die(origin)
        reach = self.course.reaches(board)[origin][die.face]
        if reason := (self.chain is None and reach.why_stuck) or reach.why_not_hop(board, target):
            raise refusal(reason)
        after, over = moved(board, origin, target), between(origin, target)
        rolling, rolled = () if over in self.rolled else (over,), self.rolled | {over}
        return self._carry_on(Hopped(die, origin, target, over), after, rolling, target, rolled)

    def _face(self, face: str) -> tuple[Self, tuple[Event, ...]]:
        if not self.rolling:
            self._expect_chance("face")
        square, rolling = self.rolling[0], self.rolling[1:]
        die = self.board[square]
        assert die is not None
        after = placed(self.board, {square: _DICE[die.seat][face]})
        return self._carry_on(Rolled(die, square, face), after, rolling, self.chain, self.rolled)

    def _stop(self) -> tuple[Self, tuple[Event, ...]]:
        self._expect_move(continuing=self.chain)
        if self.chain is None:
            raise IllegalAction("no-chain", N_("there is no chain to stop, and no passing"))
        return self._carry_on(Stopped(self.seat), self.board)

    def _expect_move(self, continuing: int | None = None) -> None:
        if self.rolling or self.hands:
            self._expect_chance(None)
            raise IllegalAction("line-first", N_("the dice must be lined up first"))
        if self.chain is not None and self.chain != continuing:
            raise in_chain()

    def _own_die(self, square: int) -> Die:
        die = self.board[square]
        if die is None:
            raise IllegalAction("no-die", N_("there is no die on {square}"), square=NAME_OF[square])
        if die.seat != self.seat:
            raise IllegalAction("not-yours", N_("that die isn't yours"))
        return die

    def _carry_on(
        self,
        cause: Event,
        board: Board,
        rolling: tuple[int, ...] = (),
        chain: int | None = None,
        rolled: frozenset[int] = _NO_SQUARES,
    ) -> tuple[Self, tuple[Event, ...]]:
        """Make the next state. The turn ends, unless a roll is due or the chain can go on."""
        state = _blank()
        events: tuple[Event, ...] = (cause,)
        state.options, state.board, state.hands, state.rolling = self.options, board, (), rolling
        state.seat, state.turn, state.blocked = self.seat, self.turn, self.blocked
        state.winner = None
        if rolling or (chain is not None and self.course.reach(board, chain).open_hops(board)):
            state.chain, state.rolled = chain, rolled
        else:
            state.chain, state.rolled = None, _NO_SQUARES
            events += _end_turn(state)
        state.__class__ = State
        return state, events


_blank = thawed(State)


def _end_turn(state: Any) -> tuple[Event, ...]:
    """Finish a state that isn't yet frozen: its seat wins, or the next one is to move."""
    seat, options = state.seat, state.options
    limit, dice, count = options.block_limit, options.dice[seat], 0
    # Few turns end with enough dice in the goal row for a closer look.
    crowded = state.course.goal_row(state.board).count(None) <= options.size - dice
    if limit and (crowded or state.blocked[seat]):
        count = state.blocked[seat] + 1 if state.is_blocked(seat) else 0
        state.blocked = (*state.blocked[:seat], count, *state.blocked[seat + 1 :])
    if crowded and (state.goal_row(seat).count(seat) == dice or 0 < limit == count):
        state.winner = seat
    else:
        state.seat, state.turn = (seat + 1) % options.players, state.turn + 1
    return (Blocked(seat, limit - count),) if count else ()


def is_hand(faces: str, dice: int) -> bool:
    """Whether a seat with that many dice could be given these faces to line up."""
    fair = len(faces) == dice and {*faces} <= {*STARTING_FACES}
    return fair and list(faces) == sorted(faces)


def in_chain() -> IllegalAction:
    """The refusal of anything but a hop or `stop` in mid-chain."""
    return IllegalAction("in-chain", N_("hop on with the same die, or stop there"))


@lru_cache(maxsize=4096)
def _parse(action: str, size: int) -> tuple[Callable[..., tuple[Any, Any]], tuple[object, ...]]:
    """Find the method that plays an action, and its arguments. Raises `IllegalAction`."""
    match action.split(" "):
        case ["face", face] if face in FACES:
            return State._face, (face,)
        case ["roll", name] if name in SQUARE_NAMED:
            return State._roll, (_square(name, size),)
        case ["stop"]:
            return State._stop, ()
        case ["line" | "faces" as word, faces] if {*faces} <= {*FACES}:
            return State._line if word == "line" else State._faces, (faces,)
        case [word] if move := _MOVE.fullmatch(word):
            origin, hop_to, move_to, path = move.groups()
            squares = _square(origin, size), _square(hop_to or move_to, size)
            return (State._hop, squares) if hop_to else (State._move, (*squares, path))
    raise game.malformed(action, "line FBSTTSBF, roll c4, c4-c5, c4xc6, stop, c4-d6/21")


def _square(name: str, size: int) -> int:
    if SQUARE_NAMED.get(name) not in names(size):
        raise IllegalAction("corner", N_("{square} is not on the board"), square=name)
    return SQUARE_NAMED[name]


@lru_cache(maxsize=8)
def _line_ups(hand: str) -> tuple[str, ...]:
    """List every distinct order of a sorted hand, alphabetically."""
    return tuple(_orders(hand, "line ").split(",")[1:])


def _orders(faces: str, prefix: str = "") -> str:
    """There are thousands, so they stay in one text, each after a comma."""
    rests = {face: _ORDERS[faces.replace(face, "", 1)] for face in faces}
    return "".join([it.replace(",", f",{prefix}{face}") for face, it in rests.items()]) or ","


_ORDERS = Memo(_orders)
"""Of what is left of a hand. All that there can be come to under a megabyte."""
