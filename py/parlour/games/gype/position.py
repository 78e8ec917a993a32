"""Reading a Table Gype position, and refusing one that can't be played on.

A seat may have fewer dice than the options give it, so that one idea can be shown by itself.
"""

from parlour.core.fields import LAST_TURN, Fields, require, within
from parlour.games.gype.dice import FACES, Die
from parlour.games.gype.grid import SEATING, SQUARE_NAMED
from parlour.games.gype.moves import Board, placed
from parlour.games.gype.options import EVERY, Options, check
from parlour.games.gype.rules import EMPTY_BOARD, UNDRAWN, State, is_hand


def read(fields: Fields) -> State:
    """Build the state that the fields describe."""
    options = check(fields.options(EVERY))
    last_seat = options.players - 1
    chain, winner = fields.text("chain"), fields.text("winner")
    counts = fields.items("blocked") or ["0"] * options.players
    state = State(
        options,
        board=_board(fields, options),
        hands=tuple(fields.items("hands")),
        chain=_square(chain, "chain") if chain else None,
        rolling=tuple(_square(name, "rolling") for name in fields.items("rolling")),
        rolled=frozenset(_square(name, "rolled") for name in fields.items("rolled")),
        blocked=tuple(within(count, 0, options.block_limit, "blocked") for count in counts),
        seat=fields.number("seat", 0, last_seat),
        turn=fields.number("turn", 1, LAST_TURN),
        winner=within(winner, 0, last_seat, "winner") if winner else None,
    )
    _check_lining_up(state)
    _check_turn(state)
    _check_end(state)
    return state


def _square(name: str, field: str) -> int:
    require(name in SQUARE_NAMED, field)
    return SQUARE_NAMED[name]


def _board(fields: Fields, options: Options) -> Board:
    dice: dict[int, Die | None] = {}
    for seat, side in enumerate(SEATING[options.players]):
        for item in fields.items(side.name):
            face, square = item[:1], _square(item[1:], side.name)
            require(face in FACES and square not in dice, side.name)
            require(not side.in_side_row(square), side.name)
            dice[square] = Die(seat, face)
    return placed(EMPTY_BOARD, dice)


def _check_lining_up(state: State) -> None:
    lined, dice = state.options.players - len(state.hands), state.options.dice
    drawn = [hand for hand in state.hands if hand != UNDRAWN]
    require(not state.hands or state.seat == lined, "hands")
    require(tuple(drawn) == state.hands[: len(drawn)], "hands")
    require(all(map(is_hand, drawn, dice[lined:])), "hands")
    require(UNDRAWN not in state.hands or not lined, "hands")
    for seat, side in enumerate(state.sides):
        squares = state.squares_of(seat)
        require(0 < len(squares) <= dice[seat] if seat < lined else not squares, side.name)
        require(not state.hands or not any(map(side.row_of, squares)), side.name)


def _check_turn(state: State) -> None:
    moving = state.chain is not None or state.rolling
    require(not moving or (not state.hands and state.winner is None), "rolling")
    require(all(state.board[square] for square in state.rolling), "rolling")
    require(all(state.board[square] for square in state.rolled), "rolled")
    require(state.chain is not None or not state.rolled, "rolled")
    if state.chain is not None:
        require(state.chain in state.squares_of(state.seat), "chain")
        require(state.chain not in state.rolled, "rolled")
        require(state.rolling or state.moves(state.chain).hops(), "chain")


def _check_end(state: State) -> None:
    require(len(state.blocked) == state.options.players, "blocked")
    moving = state.chain is not None or bool(state.rolling)
    for seat, score in enumerate(state.scores):
        home = score == state.options.dice[seat] and not (moving and seat == state.seat)
        counted_out = 0 < state.options.block_limit == state.blocked[seat]
        require((home or counted_out) == (seat == state.winner), "winner")
