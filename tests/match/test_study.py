"""A study's tree, and its file."""

import json
import random

import pytest

import parlour
from parlour.core import limits
from parlour.errors import BadRecord, IllegalAction, Refusal
from parlour.match import Match
from parlour.match.study import LONGEST_NOTE, NOTES, Study
from parlour.storage import studies

START = "gype seat=1 south=Fc4 north=Hd7"
HOP, ROLL = "d7-c5/21", "roll d7"


def grown(game, seed, size=60):
    """A study with lines and notes all over, some of them promoted and deleted."""
    luck, study = random.Random(seed), Study(parlour.new_game(game))
    while study.size < size:
        state = study.state
        study.play(state.sample(luck) if state.awaited_chance else luck.choice(state.actions()))
        if luck.random() < 0.3:
            study.annotate(f"<b>Zoé</b> 🐈 {study.size}")
            study.go(luck.choice([*study.root.walk()]))
            if study.in_side_line:
                luck.choice([study.promote, study.promote, study.delete])()
    return study


def shape(study):
    return [(move.path, move.note, move.state) for move in study.root.walk()]


@pytest.fixture
def study():
    study = Study(parlour.from_position(START))
    study.play(HOP)
    study.go(study.path[:-1])
    study.play(ROLL, "face F")
    return study


def test_a_side_line_is_promoted_and_deleted(study):
    assert study.in_side_line
    study.promote()
    assert [move.action for move in study.root.onward()] == [ROLL, "face F"]
    study.delete(study.here.parent)
    assert (study.path, study.size, study.branches()) == ((), 1, [(0, [HOP])])


def test_going_over_old_ground_or_being_refused_changes_nothing(study):
    label, before = study.label, shape(study)
    study.go(())
    study.play(HOP)
    study.promote()
    study.annotate(" ")
    study.go([ROLL, "no such action"])
    with pytest.raises(IllegalAction):
        study.play("face B", "nonsense")
    with pytest.raises(Refusal, match="more than 280 characters"):
        study.annotate("x" * (LONGEST_NOTE + 1))
    assert (study.label, shape(study), study.path) == (label, before, (ROLL,))


def test_a_match_becomes_the_main_line():
    match = Match(parlour.new_game("chabyrinthe"), seed=7)
    match.play("draw")
    study = Study.from_match(match, at=1)
    assert study.branches() == [(0, match.actions)]
    assert study.state == match.steps[0].after


@pytest.mark.parametrize("game", ["gype", "chabyrinthe"])
@pytest.mark.parametrize("seed", range(4))
def test_any_tree_comes_back_from_its_file(game, seed):
    study = grown(game, seed)
    again = studies.read(studies.dumps(study))
    assert len(study.branches()) > 1
    assert (shape(again), again.path, again.label) == (shape(study), study.path, study.label)


def test_the_longest_line_is_kept_and_can_grow_no_further(study):
    study.go([ROLL])
    while study.size < limits.ACTIONS:
        state = study.state
        rolls = (it for it in state.actions() if it.startswith("roll"))
        study.play("face T" if state.awaited_chance else next(rolls))
    again = studies.read(studies.dumps(study))
    assert again.branches() == study.branches()
    assert again.path == study.path
    again.go([ROLL])
    with pytest.raises(Refusal, match="more than 20000 actions"):
        again.play("face B")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (
            {
                "lines": [
                    {"after": 0, "actions": ["x"] * 10_001},
                    {"after": 1, "actions": ["x"] * 10_000},
                ]
            },
            "20000 actions",
        ),
        ({"lines": [{"after": 1, "actions": [HOP]}]}, "“lines”"),
        ({"lines": [{"after": 0, "actions": "abc"}]}, "“lines”"),
        ({"lines": [{"after": 0, "actions": [HOP]}] * 2, "notes": {}}, "action 2, .* twice"),
        ({"lines": [{"after": 0, "actions": [ROLL, "a1-a2"]}]}, "action 2, a1-a2"),
        ({"notes": {"1": "x" * (LONGEST_NOTE + 1)}}, "280 characters"),
        ({"notes": dict.fromkeys(map(str, range(NOTES + 1)), "x")}, "500 notes"),
        ({"notes": {"4": "x"}}, "“notes”"),
        ({"notes": {"1": ["x"]}}, "“notes”"),
        ({"notes": json.loads("[" * 40 + "]" * 40)}, "nested too deeply"),
        ({"start": "gype south=Qz9"}, "south|z9"),
        ({"id": "../x"}, "“id”"),
        ({"version": 2}, "newer"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(study, fields, cause):
    with pytest.raises(BadRecord, match=cause):
        studies.read(json.dumps(studies.write(study) | fields))
