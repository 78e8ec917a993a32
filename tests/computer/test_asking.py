"""A question and its answer lose nothing on the way to the worker and back."""

import pytest

import parlour
from parlour.computer.answers import answer
from parlour.computer.questions import UNHURRIED, Plan
from parlour.games import registry

POSITION = "gype south=Fc1,Bd2,Sh1 north=Te4,Sf6,Bb8"


@pytest.mark.parametrize("level", [1, 4])
def test_a_plan_is_the_bots_own(level):
    question = Plan(POSITION, level, seed=5, seconds=UNHURRIED)
    *_earlier, last = parlour.bot("gype", level, 5).think(parlour.from_position(POSITION))
    assert question.read(answer(question.text(), registry)) == last.plan
