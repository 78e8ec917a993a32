"""Noughts and crosses: take turns to mark a cell, and win with three in a line."""

from dataclasses import dataclass
from typing import NamedTuple

from parlour import game
from parlour.core import fields, options
from parlour.core.events import event
from parlour.errors import IllegalAction

CELLS = tuple(column + row for row in "123" for column in "abc")
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
MARKS, EMPTY = "XO", "."


@event
class Marked(NamedTuple):
    seat: int
    cell: str


class Options(NamedTuple):
    players: int = 2

    def as_dict(self):
        return self._asdict()


@dataclass(frozen=True)
class State(game.State):
    board: str = EMPTY * len(CELLS)

    game = "noughts"
    options = Options()
    awaited_chance = None
    stalled = False

    @classmethod
    def start(cls, chosen):
        options.only(Options._fields, chosen)
        options.whole("players", chosen.get("players", 2), 2, 2)
        return cls()

    @property
    def turn(self):
        return len(CELLS) - self.board.count(EMPTY) + 1

    @property
    def seat(self):
        return (self.turn - 1) % 2

    @property
    def scores(self):
        lines = ["".join(self.board[cell] for cell in line) for line in LINES]
        return tuple(lines.count(mark * 3) for mark in MARKS)

    @property
    def winners(self):
        lined_up = tuple(seat for seat, score in enumerate(self.scores) if score)
        return lined_up or (() if EMPTY in self.board else (0, 1))

    @property
    def standings(self):
        return tuple((score,) for score in self.scores)

    def position(self):
        return fields.write(self.game, {}, {}, board=self.board)

    def _actions(self):
        return tuple(cell for cell, mark in zip(CELLS, self.board, strict=True) if mark == EMPTY)

    def _sample(self, rng):
        raise AssertionError("chance never moves")

    def _step(self, action):
        if action not in CELLS:
            raise game.malformed(action, "a1, b2")
        if action not in self._actions():
            raise IllegalAction("taken", "{cell} is taken", cell=action)
        cell = CELLS.index(action)
        board = self.board[:cell] + MARKS[self.seat] + self.board[cell + 1 :]
        return State(board), (Marked(self.seat, action),)


def read(position):
    board = position.text("board")
    fields.require(len(board) == len(CELLS) and set(board) <= {*MARKS, EMPTY}, "board")
    fields.require(board.count("X") - board.count("O") in (0, 1), "board")
    return State(board)
