"""What `test_every_game.py` must be told about each game. A new game adds a profile here."""

from collections import Counter
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from hypothesis import strategies as st

from parlour.games.chabyrinthe.cards import SHAPE_OF, SHAPES
from parlour.games.chabyrinthe.grid import grid_of
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.rules import UNDRAWN


class Profile(NamedTuple):
    options: st.SearchStrategy
    """Options that `new_game` accepts."""
    box: Callable
    """Count a state's pieces as its options give them."""
    seen: Callable
    """Count the pieces that have come out of the box."""
    attempts: Callable
    """List what a player might try in a state, legal or not."""


@st.composite
def chabyrinthe_options(draw):
    size = draw(st.integers(3, 5))
    options = {
        "players": draw(st.integers(1, 4)),
        "size": size,
        "two_pushes": draw(st.booleans()),
        "cats": draw(st.lists(st.integers(1, 9), min_size=2, max_size=30)),
    }
    if draw(st.booleans()):
        seats = range(options["players"])
        options["turn_actions"] = [draw(st.integers(1, 4)) for _seat in seats]
        options["bonus"] = [draw(st.integers(0, 5)) for _seat in seats]
        options["team"] = draw(st.booleans())
    if draw(st.booleans()):
        # A thin pile, so that ejected cards come back within a short game.
        needed = ["elbow", "elbow", "tee", "straight"]
        fewest = size * size + 1 - len(needed)
        others = st.lists(st.sampled_from(SHAPES), min_size=fewest, max_size=fewest + 3)
        options["gutters"] = dict(Counter(needed + draw(others)))
    return options


def chabyrinthe_box(state):
    return Counter(state.options.as_dict()["gutters"]) + Counter(range(len(state.options.cats)))


def chabyrinthe_seen(state):
    cards = [*(SHAPE_OF[card] for card in state.board), *state.ejected, state.hand]
    cats = [*(stray.cat for stray in state.strays), *(cat for own in state.won for cat in own)]
    return Counter(card for card in cards if card in SHAPES) + Counter(cats)


def chabyrinthe_attempts(_state):
    largest = grid_of(5)
    return [
        "draw",
        *(f"turn {cell} {angle}" for cell, angle in product(largest.cells, (0, 90, 180, 270))),
        *(f"push {slot.name} {card}" for slot, card in product(largest.slots, SHAPE_OF)),
        *(f"card {shape}" for shape in SHAPES),
        *(f"cat {value}" for value in range(10)),
    ]


@st.composite
def gype_options(draw):
    players = draw(st.integers(2, 4))
    dice = st.lists(st.integers(2, 8), min_size=players, max_size=players)
    rules = {"random_faces": st.booleans(), "chaos": st.booleans()}
    rules |= {"players": st.just(players), "block_limit": st.integers(0, 99)}
    return draw(st.fixed_dictionaries(rules, optional={"dice": dice}))


def gype_box(state):
    return Counter(dict(enumerate(state.options.dice)))


def gype_seen(state):
    waiting = enumerate(state.hands, state.options.players - len(state.hands))
    in_hand = Counter({seat: len(hand) for seat, hand in waiting if hand != UNDRAWN})
    return in_hand + Counter(die.seat for die in state.board if die)


def gype_attempts(state):
    squares = NAME_OF.values()
    origins = [NAME_OF[square] for square, die in enumerate(state.board) if die]
    own = [NAME_OF[square] for square in state.squares_of(state.seat)]
    moves = ("{}-{}", "{}x{}", "{}-{}/21", "{}-{}/12")
    return [
        *("stop", "face F", "faces BBFFSSTT", "line FBSTTSBF", "line HHHHHHHH"),
        *(f"roll {square}" for square in squares),
        *(move.format(*ends) for move in moves for ends in product(own + origins[:2], squares)),
    ]


PROFILES = {
    "chabyrinthe": Profile(
        chabyrinthe_options(), chabyrinthe_box, chabyrinthe_seen, chabyrinthe_attempts
    ),
    "gype": Profile(gype_options(), gype_box, gype_seen, gype_attempts),
}
