"""Table Gype on the smaller boards. `test_playthroughs.py` replays whole games of them."""

import json
from itertools import product

import pytest

import parlour
from parlour import BadOption, BadPosition, bot, from_position, new_game, record
from parlour.games.gype import deeds
from parlour.games.gype.head_starts import HEAD_STARTS
from parlour.games.gype.learn import coach
from parlour.match import Match
from tests.games.support import play, refusal
from tools import ROOT

LAST_MOVES = [
    ("gype size=4 south=Bb5,Bc5,Bd5,Be4 north=Ec2", "e4-e5"),
    ("gype size=6 south=Bb7,Bc7,Bd7,Be7,Bf7,Bg6 north=Ec2", "g6-g7"),
]


@pytest.mark.parametrize("size", [5, 10, "4", 4.0, True])
def test_there_are_three_sizes(size):
    with pytest.raises(BadOption, match="“size” takes 4, 6 or 8"):
        new_game("gype", size=size)


def test_a_seat_has_no_more_dice_than_its_row_holds():
    with pytest.raises(BadOption, match="from 2 to 4"):
        new_game("gype", size=4, dice=[4, 5])


@pytest.mark.parametrize("square", ["f5", "g2", "c6"])
def test_nothing_lies_beyond_the_frame(square):
    state = from_position("gype size=4 south=Fe4 north=Ec2")
    assert refusal(state, f"e4-{square}") == refusal(state, f"roll {square}") == "corner"
    with pytest.raises(BadPosition, match=square):
        from_position(f"gype size=4 south=F{square} north=Ec2")


def test_the_diagram_is_as_small_as_the_board():
    text = str(play(new_game("gype", size=4), "line FBST", "line FBST"))
    assert "5    T1 S1 B1 F1\n" in text
    assert "  a  b  c  d  e  f\n" in f"{text}\n"


def test_the_classic_size_is_never_written():
    assert new_game("gype", size=8) == new_game("gype")
    assert "size" not in record.dumps(Match(new_game("gype", size=8)))


def test_the_sample_opens_whole_and_names_its_size():
    """Earlier releases refuse an option that they don't know, among the options or the position."""
    text = (ROOT / "tests/data/formats/game-size-4-gype.parlour.json").read_text("utf-8")
    sample, written = json.loads(text), record.write(record.loads(text))
    assert written["options"] == sample["options"] | {"size": 4}
    assert written["position"] == sample["position"]
    assert written["position"].startswith("gype size=4 ")


@pytest.mark.parametrize(("position", "win"), LAST_MOVES)
class TestTheLastMove:
    def test_every_level_takes_it(self, position, win):
        assert {bot("gype", it).choose(from_position(position)) for it in (1, 2, 3, 4)} == {win}

    def test_analysis_puts_it_first(self, position, win):
        assert parlour.analyse(from_position(position))[0].actions == (win,)

    def test_the_coach_misses_it(self, position, win):
        state, roll = from_position(position), f"roll {win[:2]}"
        cost, better = coach.cost(state, roll)
        assert (cost > coach.worth_a_word(state), better) == (True, (win,))
        explanation = coach.explain(state, [roll], better)
        assert coach.why(state, explanation) == "The better move wins the game."

    def test_it_earns_feats(self, position, win):
        match = Match(from_position(position))
        match.play(win)
        assert {*deeds.earned(match.steps, 0, [0])} == {"arrival", "win"}


@pytest.mark.parametrize(
    ("size", "dice", "words"),
    [
        (4, [(3, 4), (2, 3), (2, 4)], ["1 die fewer", "2 dice against 3", "2 dice fewer"]),
        (6, [(5, 6), (4, 6), (3, 6)], ["1 die fewer", "2 dice fewer", "3 dice fewer"]),
    ],
)
def test_each_head_start_is_different_and_says_so(size, dice, words):
    chosen = [HEAD_STARTS.options({"size": size}, [step, 0]) for step in (1, 2, 3)]
    states = [new_game("gype", **it) for it in chosen]
    assert [it.options.dice for it in states] == dice
    assert [HEAD_STARTS.words(it, 0) for it in states] == words
    assert [HEAD_STARTS.steps(it) for it in states] == [(1, 0), (2, 0), (3, 0)]


@pytest.mark.parametrize("size", [4, 6])
def test_whoever_is_given_a_head_start_has_fewer_dice_until_it_is_taken_away(size):
    even = {"size": size, "players": 3}
    for steps in product(range(4), repeat=3):
        chosen = HEAD_STARTS.options(even, steps)
        dice = new_game("gype", **chosen).options.dice
        assert [it < max(dice) for it in dice] == [it > min(steps) for it in steps]
        assert HEAD_STARTS.without(chosen) == even
