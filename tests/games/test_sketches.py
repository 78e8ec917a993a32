"""Any turn can be said and drawn, in either game."""

import random
import re

import pytest

import parlour
from parlour.api.analyse import analyse
from parlour.games.chabyrinthe.view.layout import frame
from parlour.games.chabyrinthe.view.plans import draw
from parlour.games.registry import GAMES
from parlour.match import Seat
from parlour.screens.screen import table_of
from parlour.ui.markup import to_html
from parlour.ui.table import Scene, Sketch

SEATS = (Seat("", "red", 0), Seat("", "blue", 0))


@pytest.mark.parametrize(("game", "steps"), [("gype", 24), ("chabyrinthe", 12)])
def test_different_turns_are_said_and_drawn_differently(game, steps):
    state, rng = parlour.new_game(game), random.Random(2)
    for _step in range(steps):
        plans = [line.plan for line in analyse(state, 4)]
        table, drawings = table_of(game)(state, Scene(SEATS)), set()
        assert len({table.say(plan) for plan in plans}) == len(plans)
        for plan in plans:
            styles = Sketch(plans[0], "clue"), Sketch(plans[-1], "played"), Sketch(plan)
            table.restage(Scene(SEATS, sketches=styles))
            drawings.add(drawn := to_html(table.figure()))
            assert drawn.count("data-sketch") == len(styles)
        assert len(drawings) == len(plans)
        state = state.play(plans[0][0] if plans else state.sample(rng))


def test_a_draw_shows_the_likely_cards():
    state = parlour.new_game("chabyrinthe")
    state = state.play(state.sample(random.Random(2)))
    sketch = GAMES["chabyrinthe"].coach().sketch(state, ["draw"])
    assert len(sketch.likely) == len({*state.drawable}) == 3

    def cards(*sketches):
        table = table_of("chabyrinthe")(state, Scene(SEATS, sketches=sketches))
        return to_html(table.figure()).count('roof"')

    assert cards(sketch) == cards() + 3


@pytest.mark.parametrize("size", [3, 4, 5])
def test_likely_cards_stay_on_the_board_even_if_all_go_in_at_one_slot(size):
    state = parlour.new_game("chabyrinthe", size=size)
    state = state.play(state.sample(random.Random(2)))
    left, _top, side, _side = frame(state.grid)
    for name in state.grid.slot_named:
        sketch = Sketch(("draw",), likely=(f"push {name} NS",) * 3)
        drawn = to_html(draw(state, sketch))
        middles = re.findall(r'translate\((\S+) ([^)]+)\)"><rect class="solid"', drawn)
        assert len({*middles}) == 3
        assert all(left + 30 <= float(it) <= left + side - 30 for xy in middles for it in xy)
