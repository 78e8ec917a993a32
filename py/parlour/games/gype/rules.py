"""The rules of Uncle Chestnut's Table Gype.

Each seat lines up its dice, usually 8, and races them to the opposite row. A die moves as its face
allows. In a turn a player rolls one of their dice, steps one, hops one along a chain, or leaps a
Hat. Every die passed over is rolled, once a turn at most. The first to end a turn with all their
dice in the goal row wins.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from math import factorial, prod
from typing import ClassVar, Self

from parlour import game
from parlour.core import fields
from parlour.core.frozen import replace
from parlour.core.i18n import N_
from parlour.errors import IllegalAction
from parlour.game import Event, Luck
from parlour.games.gype.dice import (
    FACES,
    PATHS,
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
from parlour.games.gype.moves import Board, Moves, between, placed, refusal
from parlour.games.gype.options import EVERY, Options, check

UNDRAWN = "?"
EMPTY_BOARD: Board = (None,) * WIDTH**2
_NO_SQUARES: frozenset[int] = frozenset()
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
    def awaited_chance(self) -> str | None:
        if UNDRAWN in self.hands:
            return "faces"
        return "face" if self.rolling else None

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
        return Moves(self.board, self.sides[self.seat], square, chaos=self.options.chaos)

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
        if self.chain is not None:
            return (*(hop(self.chain, target) for target in self.moves(self.chain).hops()), "stop")
        actions, side = [], self.sides[self.seat]
        for origin in self.squares_of(self.seat):
            actions.append(roll(origin))
            moves = Moves(self.board, side, origin, chaos=self.options.chaos)
            if moves.why_stuck():
                continue
            for target in moves.steps():
                actions.append(step(origin, target))
            for target in moves.hops():
                actions.append(hop(origin, target))
            for target in sorted(moves.leaps()):
                actions += [leap(origin, target, path) for path in PATHS]
        return tuple(actions)

    def _sample(self, rng: Luck) -> str:
        if self.rolling:
            return f"face {FACES[rng.randrange(len(FACES))]}"
        dice = self.options.dice[self.hands.index(UNDRAWN)]
        faces = (STARTING_FACES[rng.randrange(len(STARTING_FACES))] for _die in range(dice))
        return f"faces {''.join(sorted(faces))}"

    def _outcomes(self) -> Iterator[tuple[str, float]]:
        if self.rolling:
            yield from ((f"face {face}", 1 / len(FACES)) for face in FACES)
            return
        dice = self.options.dice[self.hands.index(UNDRAWN)]
        for hand in combinations_with_replacement(STARTING_FACES, dice):
            orders = factorial(dice) // prod(factorial(hand.count(face)) for face in {*hand})
            yield f"faces {''.join(hand)}", orders / len(STARTING_FACES) ** dice

    def _diagram(self) -> list[str]:
        from parlour.games.gype.diagram import diagram  # noqa: PLC0415 - not for the table

        return diagram(self.board, self.size, self.hands, self.chain)

    def _step(self, action: str) -> tuple[Self, tuple[Event, ...]]:
        match action.split(" "):
            case ["face", face] if face in FACES:
                return self._face(face)
            case ["roll", name] if name in SQUARE_NAMED:
                return self._roll(self._square(name))
            case ["stop"]:
                return self._stop()
            case ["line", faces] if {*faces} <= {*FACES}:
                return self._line(faces)
            case ["faces", faces] if {*faces} <= {*FACES}:
                return self._faces(faces)
            case [word] if move := _MOVE.fullmatch(word):
                origin, hop_to, move_to, path = move.groups()
                if hop_to:
                    return self._hop(self._square(origin), self._square(hop_to))
                return self._move(self._square(origin), self._square(move_to), path)
        raise game.malformed(action, "line FBSTTSBF, roll c4, c4-c5, c4xc6, stop, c4-d6/21")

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
        state = replace(self, board=board, hands=self.hands[1:], seat=self._next_seat())
        return state, (LinedUp(self.seat, faces),)

    def _roll(self, square: int) -> tuple[Self, tuple[Event, ...]]:
        self._expect_move()
        return replace(self, rolling=(square,)), (PickedUp(self._own_die(square), square),)

    def _move(self, origin: int, target: int, path: str | None) -> tuple[Self, tuple[Event, ...]]:
        """Step, or leap by `path`."""
        self._expect_move()
        moves = self.moves(origin)
        why_not = moves.why_not_leap if path else moves.why_not_step
        if reason := moves.why_stuck() or why_not(target):
            raise refusal(reason)
        state = replace(self, board=placed(self.board, {origin: None, target: moves.die}))
        if not path:
            return state._carry_on(Stepped(moves.die, origin, target))
        via = leap_path(origin, target, path)
        state = replace(state, rolling=tuple(square for square in via if self.board[square]))
        return state._carry_on(Leapt(moves.die, origin, target, via))

    def _hop(self, origin: int, target: int) -> tuple[Self, tuple[Event, ...]]:
        self._expect_move(continuing=origin)
        moves = self.moves(origin)
        if reason := (self.chain is None and moves.why_stuck()) or moves.why_not_hop(target):
            raise refusal(reason)
        over = between(origin, target)
        state = replace(
            self,
            board=placed(self.board, {origin: None, target: moves.die}),
            chain=target,
            rolling=() if over in self.rolled else (over,),
            rolled=self.rolled | {over},
        )
        return state._carry_on(Hopped(moves.die, origin, target, over))

    def _face(self, face: str) -> tuple[Self, tuple[Event, ...]]:
        self._expect_chance("face")
        square = self.rolling[0]
        die = self.board[square]
        assert die is not None
        board = placed(self.board, {square: Die(die.seat, face)})
        state = replace(self, board=board, rolling=self.rolling[1:])
        return state._carry_on(Rolled(die, square, face))

    def _stop(self) -> tuple[Self, tuple[Event, ...]]:
        self._expect_move(continuing=self.chain)
        if self.chain is None:
            raise IllegalAction("no-chain", N_("there is no chain to stop, and no passing"))
        return self._end_turn(Stopped(self.seat))

    def _expect_move(self, continuing: int | None = None) -> None:
        self._expect_chance(None)
        if self.hands:
            raise IllegalAction("line-first", N_("the dice must be lined up first"))
        if self.chain not in (None, continuing):
            raise in_chain()

    def _square(self, name: str) -> int:
        if SQUARE_NAMED.get(name) not in names(self.options.size):
            raise IllegalAction("corner", N_("{square} is not on the board"), square=name)
        return SQUARE_NAMED[name]

    def _own_die(self, square: int) -> Die:
        die = self.board[square]
        if die is None:
            raise IllegalAction("no-die", N_("there is no die on {square}"), square=NAME_OF[square])
        if die.seat != self.seat:
            raise IllegalAction("not-yours", N_("that die isn't yours"))
        return die

    def _next_seat(self) -> int:
        return (self.seat + 1) % self.options.players

    def _carry_on(self, cause: Event) -> tuple[Self, tuple[Event, ...]]:
        """End the turn, unless a roll is due or the chain can go on."""
        if self.rolling or (self.chain is not None and self.moves(self.chain).hops()):
            return self, (cause,)
        return self._end_turn(cause)

    def _end_turn(self, cause: Event) -> tuple[Self, tuple[Event, ...]]:
        seat, limit = self.seat, self.options.block_limit
        count = self.blocked[seat] + 1 if limit and self.is_blocked(seat) else 0
        blocked = (*self.blocked[:seat], count, *self.blocked[seat + 1 :])
        events = (cause, Blocked(seat, limit - count)) if count else (cause,)
        tidied = {"chain": None, "rolled": _NO_SQUARES, "blocked": blocked}
        if self.goal_row(seat).count(seat) == self.options.dice[seat] or 0 < limit == count:
            return replace(self, **tidied, winner=seat), events
        return replace(self, **tidied, seat=self._next_seat(), turn=self.turn + 1), events


def is_hand(faces: str, dice: int) -> bool:
    """Whether a seat with that many dice could be given these faces to line up."""
    fair = len(faces) == dice and {*faces} <= {*STARTING_FACES}
    return fair and list(faces) == sorted(faces)


def in_chain() -> IllegalAction:
    """The refusal of anything but a hop or `stop` in mid-chain."""
    return IllegalAction("in-chain", N_("hop on with the same die, or stop there"))


def roll(square: int) -> str:
    return f"roll {NAME_OF[square]}"


def step(origin: int, target: int) -> str:
    return f"{NAME_OF[origin]}-{NAME_OF[target]}"


def hop(origin: int, target: int) -> str:
    return f"{NAME_OF[origin]}x{NAME_OF[target]}"


def leap(origin: int, target: int, path: str) -> str:
    return f"{step(origin, target)}/{path}"


@lru_cache(maxsize=8)
def _line_ups(hand: str) -> tuple[str, ...]:
    return tuple(f"line {''.join(row)}" for row in sorted({*permutations(hand)}))
