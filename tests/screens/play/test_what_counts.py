"""What the result, honours and the daily deal make of games that count for less."""

import pytest

import parlour
from parlour.match import Match, Seat
from parlour.screens.learn import daily
from parlour.storage import known_deals
from tests.match.test_credit import play_on
from tests.screens.device import Device

ADDRESS = "#/new/chabyrinthe?seed=5&hints=0"
SOLO = parlour.new_game("chabyrinthe", players=1, size=3, cats=[3, 3, 4, 5])


def shown(match):
    device = Device()
    device.app.context.start(match)
    device.settle()
    return device


def test_a_game_given_up_at_once_says_that_it_does_not_count():
    match = Match(parlour.new_game("chabyrinthe"), seed=1)
    match.finish()
    device = shown(match)
    assert "less than half of it was played" in device.text
    device.visit("#/honours")
    assert "Finish a game" in device.text


@pytest.mark.parametrize(
    ("spoil", "said", "beaten"),
    [
        (lambda _match: None, "The computer took", True),
        (Match.review, "Had help", False),
        (Match.take_hint, "Used hints", False),
        (lambda match: match.hand_over(0, 4), "that seat changed hands", False),
    ],
)
def test_only_a_persons_own_game_beats_the_computer(spoil, said, beaten):
    match = play_on(Match(SOLO, seed=3, notes={"par": 99}), lambda state: state.turn > 1)
    spoil(match)
    text = shown(play_on(match)).text
    assert said in text
    assert ("You beat it!" in text) is beaten


def test_a_helped_solo_game_is_marked_among_the_best():
    match = Match(SOLO, seed=3)
    match.take_hint()
    device = shown(play_on(match))
    device.visit("#/honours")
    assert "(with help)" in device.text


@pytest.mark.parametrize("studied", [False, True])
def test_a_deal_that_was_studied_is_not_played_with_no_hints(studied):
    device = Device()
    device.visit(ADDRESS)
    match = device.match
    match.finish()
    device.app.context.saved_games.save(match)
    if studied:
        device.visit(f"#/study/chabyrinthe?match={match.id}")
    device.visit(ADDRESS)
    device.match.finish()
    assert ("Played with no hints" in shown(device.match.copy()).text) is not studied


def test_one_childs_help_on_the_daily_deal_does_not_mark_another():
    context = Device().app.context
    tries = [daily.deal(context, 1) for _child in range(2)]
    for match, child in zip(tries, ("lea", "tom"), strict=True):
        match.introduce(0, Seat(player=child))
    known_deals.remember(context.database, tries[0], [0])
    for match in tries:
        known_deals.mark(context.database, match)
    assert [match.notes.get("helped.red") for match in tries] == [1, None]


def test_a_team_is_not_told_the_small_print_of_the_solo_ranks():
    team = parlour.new_game("chabyrinthe", players=2, team=True, size=3, cats=[3, 3, 4, 5])
    text = shown(play_on(Match(team, seed=3))).text
    assert "The last cat is safely home." in text
    assert "ranks" not in text
