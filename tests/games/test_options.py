"""What `new_game` accepts and refuses, and options as an address spells them."""

import pytest

from parlour import BadOption, new_game
from parlour.games.registry import read_options


def test_chabyrinthe_defaults_to_the_published_game_for_two():
    assert new_game("chabyrinthe").options.as_dict() == {
        "players": 2,
        "size": 4,
        "two_pushes": False,
        "gutters": {"elbow": 8, "straight": 6, "tee": 4, "bends": 3, "bridge": 3, "cross": 2},
        "cats": [3] * 5 + [4] * 5 + [5] * 5,
    }


def test_gype_defaults_to_the_published_game_for_two():
    assert new_game("gype").options.as_dict() == {
        "players": 2,
        "random_faces": False,
        "chaos": False,
        "block_limit": 0,
    }


@pytest.mark.parametrize(
    ("game", "option", "low", "high"),
    [
        ("chabyrinthe", "players", 1, 4),
        ("chabyrinthe", "size", 3, 5),
        ("gype", "players", 2, 4),
        ("gype", "block_limit", 0, 99),
    ],
)
def test_a_number_is_accepted_up_to_its_limits_and_no_further(game, option, low, high):
    for value in (low, high):
        assert new_game(game, **{option: value}).options.as_dict()[option] == value
    for value in (low - 1, high + 1, float(high), str(high), True, None):
        with pytest.raises(BadOption, match=f"{option}.* from {low} to {high}"):
            new_game(game, **{option: value})


@pytest.mark.parametrize(
    ("game", "options", "code"),
    [
        ("chess", {}, "unknown-game"),
        (None, {}, "unknown-game"),
        ("gype", {"cats": [3, 4]}, "unknown-name"),
        ("gype", {"chaos": 1}, "not-a-flag"),
        ("gype", {"random_faces": "yes"}, "not-a-flag"),
        ("chabyrinthe", {"two_pushes": None}, "not-a-flag"),
        ("chabyrinthe", {"gutters": [8, 6, 4]}, "not-counts"),
        ("chabyrinthe", {"gutters": {"elbow": 8, "spiral": 12}}, "unknown-name"),
        ("chabyrinthe", {"gutters": {"elbow": 20, "tee": -1}}, "out-of-range"),
        ("chabyrinthe", {"gutters": {"elbow": 1, "tee": 20}}, "few-elbows"),
        ("chabyrinthe", {"gutters": {"elbow": 8, "tee": 8}}, "deck-size"),
        ("chabyrinthe", {"gutters": {"elbow": 8, "tee": 17}, "size": 5}, "deck-size"),
        ("chabyrinthe", {"gutters": {"elbow": 31, "tee": 30}}, "deck-size"),
        ("chabyrinthe", {"gutters": {"elbow": 10, "bends": 10, "tee": 1}}, "only-curves"),
        ("chabyrinthe", {"cats": "3,4"}, "cat-count"),
        ("chabyrinthe", {"cats": [3]}, "cat-count"),
        ("chabyrinthe", {"cats": [3] * 31}, "cat-count"),
        ("chabyrinthe", {"cats": [0, 3]}, "out-of-range"),
        ("chabyrinthe", {"cats": [3, 10]}, "out-of-range"),
    ],
)
def test_a_bad_option_is_a_value_error_that_says_why(game, options, code):
    with pytest.raises(BadOption) as caught:
        new_game(game, **options)
    assert caught.value.code == code
    assert isinstance(caught.value, ValueError)


@pytest.mark.parametrize(
    "gutters",
    [{"elbow": 2, "tee": 15}, {"elbow": 30, "tee": 30}, {"elbow": 8, "bends": 7, "bridge": 2}],
)
def test_a_deck_may_touch_its_limits_and_shapes_left_out_count_0(gutters):
    counts = new_game("chabyrinthe", gutters=gutters).options.as_dict()["gutters"]
    assert {shape: count for shape, count in counts.items() if count} == gutters


@pytest.mark.parametrize("cats", [[9, 1], [5] * 30])
def test_the_cats_may_touch_their_limits_and_come_in_any_order(cats):
    assert new_game("chabyrinthe", cats=cats).options.as_dict()["cats"] == sorted(cats)


def test_head_starts_are_written_only_when_they_are_used():
    usual = new_game("chabyrinthe", players=3, turn_actions=[2, 2, 2], bonus=[0, 0, 0], team=False)
    assert usual == new_game("chabyrinthe", players=3)
    assert usual.position() == "chabyrinthe players=3 seat=0 turn=1"
    used = {"turn_actions": [4, 1], "bonus": [0, 5], "team": True}
    assert used.items() <= new_game("chabyrinthe", **used).options.as_dict().items()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"turn_actions": [3]}, "“turn_actions” .* for each seat .2 in all., not “3”"),
        ({"turn_actions": 3}, "“turn_actions” takes one number for each seat"),
        ({"bonus": [1, 0], "players": 3}, "“bonus” .* .3 in all., not “1,0”"),
        ({"bonus": []}, "“bonus” takes one number for each seat"),
        ({"turn_actions": [0, 2]}, "“turn_actions” .* from 1 to 4, not “0”"),
        ({"turn_actions": [2, 5]}, "“turn_actions” .* from 1 to 4, not “5”"),
        ({"bonus": [-1, 0]}, "“bonus” .* from 0 to 5, not “-1”"),
        ({"bonus": [6, 0]}, "“bonus” .* from 0 to 5, not “6”"),
        ({"bonus": [True, 0]}, "“bonus” .* not “True”"),
        ({"team": "yes"}, "“team” takes true or false, not “yes”"),
    ],
)
def test_a_bad_head_start_is_named(options, message):
    with pytest.raises(BadOption, match=message):
        new_game("chabyrinthe", **options)


def test_an_address_spells_each_kind_of_option():
    texts = {"size": "3", "two_pushes": "1", "cats": "3,4,5", "gutters": "elbow:8,tee:12"}
    assert read_options("chabyrinthe", texts) == {
        "size": 3,
        "two_pushes": True,
        "cats": [3, 4, 5],
        "gutters": {"elbow": 8, "tee": 12},
    }


@pytest.mark.parametrize(
    ("option", "text", "code"),
    [
        ("colour", "red", "unknown-name"),
        ("size", "", "out-of-range"),
        ("size", "²", "out-of-range"),
        pytest.param("size", "9" * 5000, "out-of-range", id="too-long-for-int"),
        ("two_pushes", "maybe", "not-a-flag"),
        ("cats", "3,,5", "out-of-range"),
        ("gutters", "elbow", "out-of-range"),
        ("gutters", "elbow:8,tee:12,tee:13", "not-counts"),
    ],
)
def test_a_bad_address_is_refused_like_any_bad_option(option, text, code):
    with pytest.raises(BadOption) as caught:
        new_game("chabyrinthe", **read_options("chabyrinthe", {option: text}))
    assert caught.value.code == code
