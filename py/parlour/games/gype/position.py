"""Reading a Table Gype position, and refusing one that can't be played on.

A seat may have fewer dice than the options give it, so that one idea can be shown by itself.
"""

from collections.abc import Iterable

from parlour.core.fields import LAST_TURN, Fields, forbid, one_each, one_of, require, within
from parlour.core.i18n import N_
from parlour.games.gype import options as choices
from parlour.games.gype.dice import FACES, Die
from parlour.games.gype.grid import NAME_OF, SQUARE_NAMED, names, seating
from parlour.games.gype.moves import Board, placed
from parlour.games.gype.rules import EMPTY_BOARD, UNDRAWN, State, is_hand

NO_DICE = N_("every player needs a die on the board")


def read(fields: Fields) -> State:
    state = parse(fields)
    check(state)
    return state


def parse(fields: Fields) -> State:
    """Build whatever can be laid on a table, though it may be unfinished or impossible."""
    options = choices.check(fields.options(choices.EVERY))
    last_seat, size = options.players - 1, options.size
    chain, winner = fields.text("chain"), fields.text("winner")
    counts = fields.items("blocked") or ["0"] * options.players
    one_each(len(counts), options.players, "blocked")
    return State(
        options,
        board=_board(fields, options.players, size),
        hands=tuple(fields.items("hands")),
        chain=_square(chain, size, "chain") if chain else None,
        rolling=tuple(_square(name, size, "rolling") for name in fields.items("rolling")),
        rolled=frozenset(_square(name, size, "rolled") for name in fields.items("rolled")),
        blocked=tuple(within(count, 0, options.block_limit, "blocked") for count in counts),
        seat=fields.number("seat", 0, last_seat),
        turn=fields.number("turn", 1, LAST_TURN),
        winner=within(winner, 0, last_seat, "winner") if winner else None,
    )


def check(state: State) -> None:
    """Refuse a state that can't be played on. Raises `BadField`."""
    _check_hands(state)
    _check_dice(state)
    _check_turn(state)
    _check_end(state)


def _square(name: str, size: int, field: str) -> int:
    return SQUARE_NAMED[one_of(name, names(size).values(), field)]


def _named(squares: Iterable[int]) -> list[str]:
    return [NAME_OF[square] for square in squares]


def _board(fields: Fields, players: int, size: int) -> Board:
    dice: dict[int, Die | None] = {}
    for seat, side in enumerate(seating(players, size)):
        for item in fields.items(side.name):
            name = item[1:]
            square = _square(name, size, side.name)
            require(square not in dice, side.name, N_("two pieces share one place"), [name])
            dice[square] = Die(seat, one_of(item[:1], FACES, side.name, name))
    return placed(EMPTY_BOARD, dice)


def _check_hands(state: State) -> None:
    lined = state.options.players - len(state.hands)
    drawn = [hand for hand in state.hands if hand != UNDRAWN]
    in_order = N_("the players draw, and then line up, in the order of their seats")
    require(not state.hands or state.seat == lined, "hands", in_order)
    require(tuple(drawn) == state.hands[: len(drawn)], "hands", in_order)
    require(UNDRAWN not in state.hands or not lined, "hands", in_order)
    for hand, dice in zip(drawn, state.options.dice[lined:], strict=False):
        why = N_("a draw is one face for each die ({n}), in alphabetical order, with no Ear")
        require(is_hand(hand, dice), "hands", why, n=dice)


def _check_dice(state: State) -> None:
    lined = state.options.players - len(state.hands)
    for seat, side in enumerate(state.sides):
        squares, most = state.squares_of(seat), state.options.dice[seat]
        astray = filter(side.in_side_row, squares)
        forbid(_named(astray), side.name, N_("a die can't stand in a row at its player's side"))
        why = N_("too many dice: this player has {n}")
        require(len(squares) <= most, side.name, why, _named(squares), n=most)
        early = (it for it in squares if state.hands and (seat >= lined or side.row_of(it)))
        forbid(_named(early), side.name, N_("the dice must be lined up first"))
    for seat, side in enumerate(state.sides[:lined]):
        require(state.squares_of(seat), side.name, NO_DICE)


def _check_turn(state: State) -> None:
    moving = state.chain is not None or state.rolling
    playing = not state.hands and state.winner is None
    require(not moving or playing, "rolling", N_("no die can be moving just now"))
    for field, squares in (("rolling", state.rolling), ("rolled", sorted(state.rolled))):
        for square in squares:
            why = N_("there is no die on {square}")
            require(state.board[square], field, why, square=NAME_OF[square])
    unhopped = (it for it in sorted(state.rolled) if state.chain in (None, it))
    forbid(_named(unhopped), "rolled", N_("no chain has hopped over this die"))
    if state.chain is not None:
        hopping = state.chain in state.squares_of(state.seat) and (
            state.rolling or state.moves(state.chain).hops()
        )
        why = N_("the player to move has no die here that can hop on")
        require(hopping, "chain", why, _named([state.chain]))


def _check_end(state: State) -> None:
    moving = state.chain is not None or bool(state.rolling)
    for seat, score in enumerate(state.scores):
        home = score == state.options.dice[seat] and not (moving and seat == state.seat)
        won = home or 0 < state.options.block_limit == state.blocked[seat]
        why = N_("these dice have won already") if won else N_("these dice haven't won")
        require(won == (seat == state.winner), "winner", why, _named(state.squares_of(seat)))
