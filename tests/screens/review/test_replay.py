import pytest

import parlour
from parlour.match import Match
from parlour.match.credit import credit
from tools.players import long_match, whole_match

LADDER = "gype south=Fc1,Bd2,Sh1 north=Te4,Sf6,Bb8"


def show(device, match, rest=""):
    device.app.context.saved_games.save(match)
    device.visit(f"#/replay/{match.id}{rest}")


def slider(device):
    [found] = device.find("type", "range")
    return found.attributes


def chosen(device):
    return [it.attributes["data-do"] for it in device.find("aria-current")]


def test_it_works_at_once_and_then_marks_every_miss_that_the_coach_lists(device):
    show(device, match := whole_match(parlour.new_game("chabyrinthe", size=3)))
    device.do("seek 3", "autoplay", "autoplay", "step 1")
    assert not device.find("class", "missed")
    assert device.settle()
    assert slider(device)["value"] == "4"
    marked = device.find("class", "missed")
    assert len(marked) == sum(it.tag == "circle" for it in device.find("r", "3.5")) > 3
    device.visit(f"#/coach/{match.id}")
    assert not device.pending
    assert len(device.find("class", "cost") + device.find("class", "card topic miss")) == len(
        marked
    )


def test_each_turn_in_the_list_leads_to_itself(device):
    show(device, whole_match(parlour.new_game("chabyrinthe", size=3)))
    device.settle()
    for row in device.find("class", "turn-list")[0].children:
        button = row.children[0].attributes
        device.do("open turns", button["data-do"])
        assert chosen(device) == [button["data-do"]]
        assert ("Missed chance" in slider(device)["aria-valuetext"]) == ("class" in button)


def test_a_verdict_that_comes_late_shows_where_the_replay_waits(device):
    match = Match(parlour.from_position(LADDER), actions=["h1-g2"])
    match.finish()
    show(device, match, "/0/still")
    assert slider(device)["aria-valuetext"] == "Move 0 of 1"
    device.settle()
    assert slider(device)["aria-valuetext"] == "Move 0 of 1 · Missed chance"


def test_playing_through_reaches_the_end_while_verdicts_come(device):
    show(device, long_match(parlour.new_game("chabyrinthe", size=3), 12), "/0")
    device.settle()
    assert slider(device)["value"] == slider(device)["max"]
    assert device.find("aria-label", "Play through")


def test_watching_a_match_in_play_marks_nobody_but_playing_from_it_does(device):
    show(device, match := Match(parlour.from_position(LADDER), actions=["h1-g2"]))
    saved_games = device.app.context.saved_games
    assert not device.settle()
    assert credit(saved_games.open(match.id)).helped == ()
    device.do("branch")
    assert credit(saved_games.open(match.id)).helped == credit(device.match).helped == (0, 1)


@pytest.mark.parametrize("rules", [{"hints": False}, {"take_backs": False}])
def test_a_strict_match_in_play_gets_no_help_that_it_forbids(device, rules):
    match = Match(parlour.from_position(LADDER), actions=["h1-g2"], **rules)
    show(device, match)
    assert not device.settle()
    assert not device.find("class", "chart")
    assert "Study" not in device.text
    device.visit(f"#/coach/{match.id}")
    assert not [
        it for it in device.find("href") if match.id in it.attributes["href"].partition("study")[2]
    ]
    match = device.app.context.saved_games.open(match.id)
    match.finish()
    show(device, match)
    device.settle()
    assert device.find("class", "missed")
    assert "Study" in device.text
