"""Table Gype as numbers. The board is turned so that each seat plays up from row 0."""

from functools import cache

from parlour.games.encoding import OPEN, Planes, seats_from
from parlour.games.gype.dice import DIRECTIONS, FACES, FLAME, HAT, PATHS
from parlour.games.gype.grid import NAME_OF, WIDTH, Side, names
from parlour.games.gype.options import LONGEST_BLOCK
from parlour.games.gype.rules import State

_MOVES = (
    *(("{}-{}", right, ahead) for right, ahead in DIRECTIONS[FLAME]),
    *(("{}x{}", 2 * right, 2 * ahead) for right, ahead in DIRECTIONS[FLAME]),
    *(("{}-{}/" + path, right, ahead) for right, ahead in DIRECTIONS[HAT] for path in PATHS),
    ("roll {}", 0, 0),
)
_LINED_UP = FACES[:-1]
"""No die begins as an Ear."""


def count(state: State) -> int:
    return _stop(state.size) + 1 + len(_LINED_UP)


def choices(state: State, begun: str) -> dict[int, str]:
    if not state.hands:
        numbers = _numbers(state.sides[state.seat])
        return {numbers[action]: action for action in state.actions()}
    # One die at a time: under Random draw there are 390,625 rows.
    row, hand = begun or f"line {OPEN * len(state.hands[0])}", state.hands[0]
    faces = enumerate(_LINED_UP, _stop(state.size) + 1)
    return {n: row.replace(OPEN, it, 1) for n, it in faces if hand.count(it) > row.count(it)}


def planes(state: State, seat: int, begun: str) -> Planes:
    options, places = state.options, _places(state.sides[seat])
    seats = seats_from(seat, options.players)
    each = len(FACES) + 1
    board = each * len(seats)
    dice = {square: (die.seat, die.face) for square, die in enumerate(state.board) if die}
    row = begun.removeprefix("line ")
    placed = zip(state.sides[state.seat].start(len(row)), row.rstrip(OPEN), strict=False)
    dice |= {square: (state.seat, face) for square, face in placed}
    marked = [(at, each * seats.index(it) + FACES.index(face)) for at, (it, face) in dice.items()]
    hands = dict(zip(seats_from(state.seat, options.players), state.hands, strict=False))
    facts: list[float] = []
    for number, it in enumerate(seats):
        side = state.sides[it]
        marked += [(square, each * number + len(FACES)) for square in side.row(side.goal)]
        hand, used = hands.get(it, ""), row * (it == state.seat)
        facts += [it == state.to_move, state.blocked[it] / (options.block_limit or 1)]
        facts += [(hand.count(face) - used.count(face)) / state.size for face in _LINED_UP]
    marked += [(square, board) for square in places]
    marked += [] if state.chain is None else [(state.chain, board + 1)]
    marked += [(square, board + 2) for square in state.rolled]
    facts += [options.chaos, options.block_limit / LONGEST_BLOCK]
    marks = {(*places[square], plane): 1 for square, plane in marked}
    return Planes(state.size + 2, board + 3, marks, facts)


def _stop(size: int) -> int:
    return (size + 2) ** 2 * len(_MOVES)


@cache
def _places(side: Side) -> dict[int, tuple[int, int]]:
    """Give each square its row and column, counted from the side's left corner."""
    frame, places = range(side.size + 2), {}
    for row in frame:
        for column in frame:
            files, ranks = side.heading(column, row)
            if (square := side.corner + files + ranks * WIDTH) in names(side.size):
                places[square] = row, column
    return places


@cache
def _numbers(side: Side) -> dict[str, int]:
    named = {place: NAME_OF[square] for square, place in _places(side).items()}
    numbers = {"stop": _stop(side.size)}
    for (row, column), origin in named.items():
        first = (row * (side.size + 2) + column) * len(_MOVES)
        for number, (form, right, ahead) in enumerate(_MOVES, first):
            if target := named.get((row + ahead, column + right)):
                numbers[form.format(origin, target)] = number
    return numbers
