"""Whole games from a separate implementation. They show that something differs, not what."""

import pytest

from parlour import from_position, new_game
from parlour.games.registry import GAMES
from tests.runtimes.checks import PLAYTHROUGHS, replay

each_playthrough = pytest.mark.parametrize(
    "playthrough",
    PLAYTHROUGHS,
    ids=[f"line-{line}-{each['game']}" for line, each in enumerate(PLAYTHROUGHS, 1)],
)


def test_every_game_has_playthroughs():
    assert {playthrough["game"] for playthrough in PLAYTHROUGHS} == {*GAMES}


@each_playthrough
def test_every_step_and_the_result_agree(playthrough):
    assert replay(playthrough).to_move is None


@each_playthrough
def test_every_position_on_the_way_reads_back(playthrough):
    state = new_game(playthrough["game"], **playthrough["options"])
    for *_expected, action in playthrough["steps"]:
        state = state.play(action)
        assert from_position(state.position()) == state
