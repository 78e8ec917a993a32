"""The game file: what opens, what is carried on, and what is refused."""

import json
from pathlib import Path
from random import Random

import pytest

from parlour import BadRecord, IllegalAction, from_position, new_game, record
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.storage.encoder import GameEncoder
from tools.players import idle_action, long_match

SAMPLES = Path(__file__).parent / "data" / "formats"
MINIMAL = {
    "format": "parlour",
    "version": 1,
    "game": "gype",
    "options": {"players": 2},
    "actions": ["line FBSTTSBF"],
}
LINED_UP = ["line FBSTTSBF", "line FBSTTSBF"]
DUEL = "gype south=Be2 north=Fe3,Fe5,Fb8"


def file(**changes):
    return json.dumps(MINIMAL | changes)


def sample(game):
    """A file as version 1 wrote it. Players keep such files, so never regenerate one."""
    return (SAMPLES / f"game-v1-{game}.parlour.json").read_text(encoding="utf-8")


def duel():
    match = Match(from_position(DUEL), seed=7, script=["face H", "face E"])
    match.play("roll e2")
    return match


def refused(text):
    with pytest.raises(BadRecord) as caught:
        record.loads(text)
    return caught.value


class TestVersion1:
    @pytest.mark.parametrize("game", GAMES)
    def test_the_sample_opens_whole(self, game):
        saved_again = json.loads(record.dumps(record.loads(sample(game))))
        # A later release may add fields, but must keep these.
        assert json.loads(sample(game)).items() <= saved_again.items()

    def test_the_chabyrinthe_sample_can_redo_its_draw(self):
        match = record.loads(sample("chabyrinthe"))
        assert match.seats == (Seat("Zoé", "green"), Seat("Ada", "red"))
        assert (match.state.scores, match.relaxed) == ((4, 8), True)
        assert [step.action for step in match.redo()] == ["draw", "card straight"]

    def test_the_gype_sample_was_finished_early(self):
        match = record.loads(sample("gype"))
        assert match.seats == (Seat("Gilbert", "yellow"), Seat("", "blue", bot=2))
        assert (match.over, match.state.winners, match.take_backs) == (True, (), False)


class TestAStartPosition:
    def test_the_sample_opens_whole(self):
        content = (SAMPLES / "game-v2-gype.parlour.json").read_bytes()
        match = record.loads(content)
        assert json.loads(content).items() <= json.loads(record.dumps(match)).items()
        assert (match.start, match.actions) == (from_position(DUEL), ["roll e2", "face H"])

    def test_it_is_kept_with_the_rest_of_its_script(self):
        loaded = record.loads(record.dumps(duel()))
        assert loaded.steps == duel().steps
        assert loaded.play("roll e3")[-1].action == "face E"
        assert record.loads(record.dumps(loaded.rematch())).state == from_position(DUEL)

    @pytest.mark.parametrize("game", GAMES)
    def test_any_moment_of_a_game_can_be_one(self, game):
        for step in long_match(new_game(game, players=3), 30).steps:
            match = Match(step.after)
            assert record.loads(record.dumps(match)).state == match.state

    def test_only_such_a_file_is_closed_to_a_reader_of_version_1(self):
        assert record.write(duel())["version"] == 2
        assert record.write(Match(from_position(new_game("gype").position())))["version"] == 1

    def test_it_sets_no_fair_record(self):
        match = duel()
        assert record.summarise(record.dumps(match)) == record.summary_of(match)
        assert record.summary_of(match).relaxed

    @pytest.mark.parametrize(
        ("changes", "why"),
        [
            ({"start": "gype south=Z"}, "south"),
            ({"start": DUEL, "game": "chabyrinthe"}, "“start”"),
            ({"start": DUEL, "options": {"chaos": True}}, "“start”"),
            ({"start": DUEL, "version": 3}, "newer"),
        ],
    )
    def test_a_wrong_one_is_refused(self, changes, why):
        assert why in str(refused(file(**{"version": 2, "actions": []} | changes)))

    def test_a_script_that_cannot_happen_leaves_the_match_as_it_was(self):
        match = record.loads(file(start=DUEL, actions=[], undone=["roll e2"], script=["face Z"]))
        before = record.dumps(match)
        with pytest.raises(IllegalAction):
            match.redo()
        assert record.dumps(match) == before


class TestTheMinimalFile:
    def test_it_opens(self):
        match = record.loads(file())
        assert match.state == new_game("gype").play("line FBSTTSBF")
        assert match.seats == (Seat("", "red"), Seat("", "blue"))
        assert (match.revision, match.over, match.can_undo) == (0, False, True)

    def test_its_content_decides_its_id_and_seed(self):
        match = record.loads(file())
        same = record.loads(json.dumps(MINIMAL | {"options": {}}, indent=2))
        other = record.loads(file(actions=LINED_UP))
        assert match.id == same.id != other.id
        assert match.seed == same.seed != other.seed

    def test_it_keeps_them_once_it_is_played_on(self):
        match = record.loads(file())
        match.play("line FBSTTSBF")
        loaded = record.loads(record.dumps(match))
        assert (loaded.id, loaded.seed, loaded.revision) == (match.id, match.seed, 1)

    def test_unknown_fields_are_ignored(self):
        assert record.loads(file(comment="A fine game")).actions == MINIMAL["actions"]


class TestChance:
    @pytest.mark.parametrize(
        ("game", "options", "actions", "kinds"),
        [
            ("chabyrinthe", {}, [], ["deal"]),
            ("chabyrinthe", {"size": 3}, ["deal NW,EW,NE,NE,NE,NS,ES,NS,EW 3,4", "draw"], ["card"]),
            (
                "chabyrinthe",
                {"size": 3},
                ["deal EW,NS,NE,NS,NE,NS,NW,NS,EW 3,4", "turn a1 90"],
                ["cat"],
            ),
            ("gype", {"random_faces": True}, ["faces BBFHHSTT"], ["faces"]),
            ("gype", {}, [*LINED_UP, "roll b0"], ["face"]),
        ],
    )
    def test_a_file_that_ends_at_a_chance_step_is_carried_on(self, game, options, actions, kinds):
        text = file(game=game, options=options, actions=actions)
        match = record.loads(text)
        assert match.actions[: len(actions)] == actions
        assert [action.split()[0] for action in match.actions[len(actions) :]] == kinds
        assert record.loads(text).actions == match.actions

    @pytest.mark.parametrize("seed", range(8))
    def test_a_file_cut_between_a_hats_two_rolls_gets_the_same_second_roll(self, seed):
        set_up = ["faces BBFHHSTT", "faces BBFFSSTT", "line HBBFHSTT", "line FBSTTSBF"]
        whole = Match(new_game("gype", random_faces=True), seed=seed, actions=set_up)
        _leap, _first_roll, _second_roll = whole.play("b0-d1/21")
        cut = file(options={"random_faces": True}, seed=seed, actions=whole.actions[:-1])
        assert record.loads(cut).steps == whole.steps

    @pytest.mark.parametrize("face", "FBSTHE")
    def test_recorded_chance_is_not_checked_against_the_seed(self, face):
        actions = [*LINED_UP, "roll b0", f"face {face}"]
        assert record.loads(file(seed=7, actions=actions)).actions == actions


class TestBadFiles:
    @pytest.mark.parametrize(
        ("text", "code"),
        [
            pytest.param("", "empty", id="empty"),
            pytest.param(file()[:-5], "not-json", id="cut-short"),
            pytest.param("[" * 100_000, "too-deep", id="too-deep"),
            pytest.param("[]", "foreign", id="a-list"),
            pytest.param(file(format="pgn"), "foreign", id="another-format"),
            pytest.param(file(version=2), "newer", id="newer"),
            pytest.param(file(game="chess"), "unknown-game", id="another-game"),
            pytest.param(file(options={"players": 9}), "out-of-range", id="bad-option"),
            pytest.param(file(options={"name": "x"}), "unknown-name", id="unknown-option"),
            pytest.param(file(seed=-1), "out-of-range", id="bad-seed"),
            pytest.param(file(actions=[7]), "bad-history", id="not-an-action"),
            pytest.param(file(actions=[*LINED_UP, "face H"]), "bad-history", id="stray-chance"),
            pytest.param(file(undone=["roll b0"]), "bad-history", id="bad-redo"),
        ],
    )
    def test_the_refusal_says_why(self, text, code):
        assert refused(text).code == code

    def test_an_illegal_action_is_named_with_its_reason(self):
        message = str(refused(file(actions=[*LINED_UP, "b0-c0"])))
        assert message == "in this game file, action 3, b0-c0: that square is taken"

    @pytest.mark.parametrize("field", ["version", "game", "actions"])
    def test_a_missing_field_is_named(self, field):
        text = json.dumps({name: value for name, value in MINIMAL.items() if name != field})
        assert refused(text).details == {"field": field}

    @pytest.mark.parametrize(
        ("field", "value"),
        [
            ("version", 0),
            ("version", True),
            ("options", []),
            ("actions", "line FBSTTSBF"),
            ("id", "two words"),
            ("seed", 1.5),
            ("revision", "3"),
            ("created", "yesterday"),
            ("created", "2026-02-39T29:99:99Z"),
            ("created", "2026-02-29T12:00:00Z"),
            ("updated", "2026-02-01T12:00:00+99:00"),
            ("updated", 0),
            ("start", 7),
            ("script", [7]),
            ("notes", {"handicap": "two"}),
            ("finished_early", 1),
            ("seats", [{}]),
            ("seats", ["Ada", "Bo"]),
        ],
    )
    def test_a_wrong_field_is_named(self, field, value):
        assert refused(file(**{field: value})).details == {"field": field}

    @pytest.mark.parametrize(
        ("field", "value"),
        [("name", "A" * 41), ("colour", "mauve"), ("colour", "blue"), ("bot", 5), ("bot", -1)],
    )
    def test_a_wrong_seat_is_named(self, field, value):
        assert refused(file(seats=[{field: value}, {}])).details == {"field": field}


class TestSummaries:
    @pytest.mark.parametrize("game", GAMES)
    @pytest.mark.parametrize("damage", [{}, {"position": None}, {"position": "gype south=Z"}])
    def test_a_summary_agrees_with_the_match_and_is_rebuilt_if_damaged(self, game, damage):
        match = record.loads(sample(game))
        summary = record.summarise(json.dumps(json.loads(sample(game)) | damage))
        assert summary[:5] == (
            match.id,
            match.seats,
            match.updated,
            match.finished_early,
            match.state,
        )
        assert summary.over == match.over

    def test_a_summary_does_not_replay_the_actions(self):
        text = json.dumps(json.loads(sample("gype")) | {"actions": ["nonsense"]})
        assert record.summarise(text).id == "sample-gype"

    def test_opening_trusts_the_actions_and_not_the_stored_position(self):
        match = record.loads(file(position="gype south=Be4 north=Fe5"))
        assert match.state == new_game("gype").play("line FBSTTSBF")


def test_a_branch_counts_only_its_own_rolls():
    whole = long_match(new_game("gype"), 60)
    branch = record.loads(record.dumps(whole.branch(len(whole.actions))))
    assert sum(it.total() for it in whole.tallies) > sum(it.total() for it in branch.tallies) == 0
    while branch.can_undo:
        branch.undo()
    assert (branch.inherited, [it.total() for it in branch.tallies]) == (0, [0, 0])
    branch.play(*(it.action for it in whole.steps[:2]), "roll b0")
    assert [it.total() for it in branch.tallies] == [1, 0]


def test_a_match_is_written_the_same_however_often_it_was_written_before():
    match = long_match(new_game("chabyrinthe", players=2), 12)
    match.rename('"actions":[]')
    encoder = GameEncoder()
    rng = Random(1)
    for change in rng.choices(["play", "play", "undo", "replace"], k=40):
        if change != "play" and match.can_undo:
            match.undo()
        if change != "undo":
            match.play(idle_action(match.state, rng))
        assert encoder.encode(record.write(match)) == record.dumps(match)
