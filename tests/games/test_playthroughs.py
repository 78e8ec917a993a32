"""Whole games from a separate implementation. They show that something differs, not what."""

import json
from pathlib import Path

import pytest

from parlour import from_position, new_game
from parlour.games.registry import GAMES
from tests.runtimes.checks import PLAYTHROUGHS, replay

_DATA = Path(__file__).parent.parent / "data"
HEAD_STARTS, SMALL_BOARDS = (
    [json.loads(line) for line in (_DATA / name).read_text(encoding="utf-8").splitlines()]
    for name in ("head-starts.jsonl", "small-boards.jsonl")
)

each_playthrough = pytest.mark.parametrize(
    "playthrough",
    [
        pytest.param(each, id=f"{name}-{line}-{each['game']}")
        for name, games in (
            ("line", PLAYTHROUGHS),
            ("head-start", HEAD_STARTS),
            ("small", SMALL_BOARDS),
        )
        for line, each in enumerate(games, 1)
    ],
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
