"""A saved match in the review: watching it, its moments, and trying other moves."""

from itertools import groupby

import pytest

import parlour
from parlour.core import limits
from parlour.exchange.picture import svg
from parlour.exchange.positions import address_in
from parlour.games.gype.view.layout import layout_of
from parlour.match import Match, Seat
from parlour.match.credit import credit
from parlour.match.study import Move
from parlour.screens.review.keeper import kept_address
from parlour.storage.studies import SavedStudies
from tests.screens.device import Device
from tests.screens.review.test_sharing import sent
from tests.screens.review.test_studying import so_far
from tools.players import long_match, long_study, whole_match

LADDER = "gype south=Fc1,Bd2,Sh1 north=Te4,Sf6,Bb8"


def ladder(**rules):
    return Match(parlour.from_position(LADDER), actions=["h1-g2", "b8-b7"], **rules)


def show(device, match, address="#/review/{}"):
    device.app.context.saved_games.save(match)
    device.visit(address.format(match.id))
    device.draw()


def finished(match):
    match.finish()
    return match


def studies(device):
    return SavedStudies(device.app.context.database.store)


@pytest.mark.parametrize(
    ("address", "length"),
    [
        ("#/review/{}", 0),
        ("#/review/{}/1", 1),
        ("#/review/{}/9", 2),
        ("#/replay/{}", 0),
        ("#/replay/{}/1/still", 1),
        ("#/replay/{}/1", 2),
        ("#/study/gype?match={}&at=1", 1),
        ("#/study/gype?match={}", 2),
    ],
)
def test_every_address_comes_to_rest_at_its_place(device, address, length):
    show(device, match := finished(ladder()), address)
    device.settle()
    assert so_far(device) == match.actions[:length]


def test_the_coach_opens_at_the_first_moment_and_a_reload_keeps_the_chosen_one(device):
    show(device, match := whole_match(parlour.new_game("chabyrinthe", size=3)), "#/coach/{}")
    device.settle()
    moments = device.app.screen.moments.coaching.moments
    assert len(device.find("data-moment")) == len(device.find("r", "5")) == len(moments) > 1
    assert so_far(device) == match.actions[: moments[0].at]
    device.do("moment 1")
    caption = device.app.screen.moments.caption()
    device.reload()
    device.settle()
    assert caption in device.text
    assert device.app.screen.table.scene.sketches
    device.do("step 1")
    assert caption not in device.text


@pytest.mark.parametrize(
    "start",
    [
        parlour.new_game("gype", size=4),
        parlour.new_game("chabyrinthe", size=3, players=3),
        parlour.new_game("chabyrinthe", size=3, team=True),
    ],
)
def test_the_slider_goes_turn_by_turn_and_the_play_button_never_gives_way(device, start):
    show(device, match := finished(long_match(start, 14)))
    assert ("to go" if start.as_team else "%") in device.text
    turns = []
    for stop in range(int(device.find("type", "range")[0].attributes["max"])):
        device.do(f"seek {stop}")
        assert device.find("type", "range")[0].attributes["value"] == str(stop)
        assert "in-hand" not in device.app.screen.view().attributes["class"]
        turns.append((device.app.screen.state.turn, device.app.screen.state.seat))
    decided = (it.before for it in match.steps if not it.before.awaited_chance)
    assert turns == [turn for turn, _ in groupby((it.turn, it.seat) for it in decided)]
    device.do("autoplay")
    device.settle()
    assert so_far(device) == match.actions
    assert device.find("aria-label", "Play through")


def test_a_tap_or_a_dialog_pauses(device):
    for command in ("tap c1", "open menu", "autoplay"):
        show(device, finished(ladder()))
        device.do("autoplay", command)
        device.settle()
        assert not so_far(device)


def test_a_side_line_outlasts_a_reload_unsaved_and_back_returns_to_the_game(device):
    show(device, finished(ladder()), "#/review/{}/1")
    device.tap("b8", "c8")
    device.reload()
    device.settle()
    assert so_far(device) == ["h1-g2", "b8-c8"]
    assert device.find("data-line")
    assert not studies(device).ids()
    device.do("panel")
    assert so_far(device) == ["h1-g2"]


@pytest.mark.parametrize("command", ["keep_line", "note Better"])
def test_a_note_or_keeping_a_line_makes_a_study_which_keeps_its_place_too(device, command):
    show(device, match := finished(ladder()))
    device.type("h1-i2")
    device.do(command, "to_start", "step 1")
    device.reload()
    assert studies(device).ids() == [device.app.screen.study.id]
    assert so_far(device) == ["h1-g2"]
    assert "h1-i2" in device.text
    assert device.app.context.saved_games.open(match.id).actions == match.actions


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("elsewhere", [False, True])
def test_the_board_lies_as_it_was_played_in_the_review_its_study_and_its_picture(
    device, players, elsewhere
):
    match = long_match(parlour.new_game("gype", players=players), 8)
    match.seating = match.seating.rotated().handed_over(0, int(elsewhere), 0, elsewhere=False)
    if elsewhere:
        match.seating = match.seating.seated_at(1)
    show(device, match, "#/play/{}")
    device.do("turn")

    def layout():
        return layout_of(device.app.screen.state, device.app.screen.table.scene)

    played = layout()
    device.visit(f"#/review/{match.id}/8")
    assert layout() == played
    device.do("panel best", "keep_line")
    device.reload()
    assert layout() == played
    device.do("turn")
    turned = layout()
    device.reload()
    assert layout() == turned != played
    device.do("open share", "picture")
    study = device.app.screen.study
    assert [*device.pictures.values()] == [svg(study.state, seats=study.seats, turned=study.turned)]
    link = sent(device, "puzzle_link")
    device.visit(address_in(f"Try this: {link}."))
    assert layout() == turned


@pytest.mark.parametrize("commands", [["panel best"], ["offer_match", "play_on"]])
def test_watching_a_match_in_play_marks_nobody_but_help_does(device, commands):
    show(device, match := ladder())
    saved_games = device.app.context.saved_games
    device.do("panel moves", "step 1", "tap b8")
    assert not device.settle()
    assert credit(saved_games.open(match.id)).helped == ()
    device.do(*commands)
    assert credit(saved_games.open(match.id)).helped == credit(device.match).helped == (0, 1)


def test_asking_for_help_keeps_what_another_tab_played_meanwhile(device):
    show(device, match := ladder())
    match.play("g2-f3")
    device.app.context.saved_games.save(match)
    device.do("panel best")
    assert device.app.context.saved_games.open(match.id).actions == match.actions


@pytest.mark.parametrize(("rule", "cause"), [("hints", "no hints"), ("take_backs", "take-backs")])
def test_a_strict_match_in_play_can_only_be_stepped_through(device, rule, cause):
    show(device, match := ladder(**{rule: False}))
    device.do("panel moves", "step 1", "open menu")
    assert so_far(device) == ["h1-g2"]
    assert "%" not in device.text
    assert "Keep" not in device.text
    for command in ("panel best", "command b8-c8", "note a", "keep_line", "offer_match"):
        device.do(command)
        assert cause in device.alert
    device.visit(f"#/review/{match.id}/1?line=b8-c8")
    assert cause in device.alert
    assert not device.settle()
    assert not studies(device).ids()


def test_playing_on_keeps_the_people_and_the_computer_s_rung(device):
    seats = Seat("Léa", "green"), Seat(colour="red").on_rung(7)
    show(device, finished(ladder(seats=seats)), "#/review/{}/2")
    device.do("offer_match", "play_on")
    assert device.match.seats == seats


@pytest.mark.parametrize(
    "then",
    [
        Device.settle,
        lambda device: device.do("step -1"),
        lambda device: device.visit("#/"),
        lambda device: device.app.stored_elsewhere(),
    ],
)
def test_a_long_study_draws_few_rows_and_takes_letters_without_a_walk(device, monkeypatch, then):
    study = long_study(limits.ACTIONS // 20)
    studies(device).save(study)
    device.visit(kept_address("gype", study.id))
    device.do("panel moves", "seek 300")
    assert len(so_far(device)) == 300
    assert len(device.find("class", "number")) == 75
    with monkeypatch.context() as patch:
        for owner, name in (Move, "walk"), (Move, "history"), (SavedStudies, "save"):
            patch.setattr(owner, name, None)
        device.do("note a", "note ab")
    then(device)
    assert studies(device).open(study.id).outline.moves[300].note == "ab"
