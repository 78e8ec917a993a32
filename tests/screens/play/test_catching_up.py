"""Opening a link: who is here, and the moves that they missed."""

from random import Random

import pytest

import parlour
from parlour.exchange import links
from parlour.match import Match, Seat, reactions
from parlour.ui.markup import to_html
from tests.exchange.test_links import LINE, follow, look, press
from tests.screens.device import Device, walk
from tools.players import eager_action

SEATS = Seat("Mum", "red"), Seat("Léa", "blue"), Seat("Tom", "green"), Seat("Gran", "yellow")


def table(game="gype", players=3):
    return Match(parlour.new_game(game, players=players), seed=1, seats=SEATS[:players])


def play_until(match, done):
    rng = Random(1)
    while not done(match):
        match.play(eager_action(match.state, rng))
    return match


def link_from(match, *seats):
    match.seal({*match.seating.people} - {*seats})
    return links.address(match)


def move_on(device):
    """Play this device's turn, and return its link."""
    rng = Random(1)
    while not device.app.screen.why_closed():
        device.app.screen.play([eager_action(device.match.state, rng)])
    return links.address(device.match)


def shown(device):
    return device.app.screen.table.state


def beat(device):
    """Let time pass until the board changes."""
    before = shown(device)
    while shown(device) == before:
        _question, then, _wanted = device.pending.pop(0)
        device.app.attempt(then)
    return shown(device)


def watch_all(device):
    states = [shown(device)]
    while states[-1] != device.match.state:
        states.append(beat(device))
    return states


@pytest.fixture
def match():
    """Everyone has lined up and moved once, and Mum twice."""
    match = table()
    for _seat in range(3):
        match.play(LINE)
    return play_until(match, lambda it: sum(s.mover == 0 for s in it.steps) > 2 and it.state.seat)


@pytest.fixture
def lea(match):
    device = look(Device(), link_from(match, 0))
    press(device, "I'm Léa, playing Blue")
    return device


def test_an_empty_device_sees_each_move_since_its_seats_last(match, lea):
    last = max(n for n, step in enumerate(match.steps) if step.mover == 1)
    missed = [step for step in match.steps[last + 1 :] if step.decided]
    assert {step.mover for step in missed} == {0, 2}
    assert watch_all(lea) == [*(step.before for step in missed), match.state]
    lea.settle()
    assert (lea.app.screen.table.scene.open, lea.address) == (True, f"#/play/{match.id}")


def test_a_device_sees_only_what_came_since_it_last_looked():
    match = table()
    match.play(LINE)
    tom = look(Device(), link_from(match, 0))
    tom.do("sit 2", "skip")
    [step] = match.play(LINE)
    assert watch_all(look(tom, link_from(match, 1))) == [step.before, step.after]


@pytest.mark.parametrize("command", ["skip", "tap b2", "cancel", "drop b2 b3"])
def test_a_tap_skips_and_plays_nothing(match, lea, command):
    lea.do(command)
    assert (shown(lea), lea.match.actions, lea.alert) == (match.state, match.actions, "")
    assert not lea.app.screen.table.controls.busy


def test_a_typed_move_is_played_at_once(match, lea):
    lea.type(action := match.state.actions()[0])
    lea.settle()
    assert (lea.played[-1], shown(lea)) == (action, lea.match.state)


def test_a_reload_shows_the_move_again_and_carries_on(match, lea):
    first, _second = beat(lea), beat(lea)
    lea.reload()
    assert (lea.app.screen.dialog, shown(lea)) == (None, first)
    assert watch_all(lea)[-1] == match.state


def test_another_tabs_move_ends_it(match, lea):
    other = Device(lea.storage)
    other.visit(f"#/play/{match.id}")
    move_on(other)
    lea.app.stored_elsewhere()
    lea.settle()
    assert shown(lea) == other.match.state != match.state


def test_a_cat_is_told_of_and_the_result_comes_last():
    match = play_until(table("chabyrinthe", 2), lambda it: it.over)
    winner = next(step.mover for step in reversed(match.steps) if step.decided)
    device = look(Device(), link_from(match, winner))
    assert not device.find("data-result")
    device.do(f"sit {1 - winner}")
    watch_all(device)
    [caption] = device.find("class", f"prompt lit {SEATS[winner].colour}")
    assert "Léa brings Minuit home" in to_html(caption)
    assert not device.find("data-result")
    device.settle()
    assert device.find("data-result")


def test_whoever_skips_is_still_told_of_a_cat():
    match = play_until(table("chabyrinthe", 2), lambda it: any(it.state.scores))
    scorer = next(seat for seat, score in enumerate(match.state.scores) if score)
    device = look(Device(), link_from(match, scorer))
    device.do(f"sit {1 - scorer}", "skip")
    assert f"{SEATS[scorer].name} brings Moka home" in device.app.screen.notice.text


@pytest.mark.parametrize("players", [2, 3, 4])
def test_with_empty_storage_everyone_is_one_tap_from_their_own_seat(players):
    match = table(players=players)
    match.play(LINE)
    link = link_from(match, 0)
    for _turn in range(2 * players):
        tabs = [look(Device(), link) for _seat in range(players)]
        assert all(tab.match.seating.watching for tab in tabs)
        for seat, tab in enumerate(tabs):
            press(tab, f"I'm {SEATS[seat].name}, playing {SEATS[seat].colour.title()}")
            tab.settle()
            assert tab.match.seating.people_here == (seat,)
        [mover] = [tab for tab in tabs if tab.app.screen.table.scene.open]
        link = move_on(mover)


def test_two_people_who_share_a_forgetful_device_answer_together():
    match = table()
    match.play(LINE)
    match.play(LINE)
    home = look(Device(), move_on(follow(Device(), link_from(match, 0, 1))))
    press(home, "We are Mum and Léa")
    home.reload()
    assert home.match.seating.people_here == (0, 1)


def test_the_question_comes_again_until_it_is_answered(match):
    device = look(Device(), link := link_from(match, 0))
    device.reload()
    assert device.app.screen.dialog
    device.do("close")
    assert look(device, link).app.screen.dialog
    device.do("watch")
    assert not look(device, link).app.screen.dialog


@pytest.mark.parametrize(
    ("answer", "here"), [("sit 1", ["Léa"]), ("sit 2", ["Tom"]), ("watch", [])]
)
def test_a_rematch_asks_only_a_device_that_doesnt_know(match, answer, here):
    mum, other = (look(Device(), link_from(match, 0)) for _device in range(2))
    mum.do("sit 0", "finish", "rematch")
    other.do(answer)
    look(other, link := links.address(mum.match))
    assert (other.app.screen.dialog, other.match.id) == (None, mum.match.id)
    assert [other.match.seats[it].name for it in other.match.seating.people_here] == here
    assert look(Device(), link).app.screen.dialog


def test_another_game_between_the_same_names_asks(lea):
    assert look(lea, link_from(table(), 0)).app.screen.dialog


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda link: link[:-30], "cut short"),
        (lambda link: link[:30] + link[31:], "damaged"),
        (lambda _link: "#/link/2" + "A" * 3_000_000, "too much"),
        (lambda _link: "#/news/nothing/3", "isn't saved"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(match, lea, spoil, why):
    stored = dict(lea.storage)
    match.play(match.state.actions()[0])
    assert why in look(lea, spoil(link_from(match, 1))).alert
    assert lea.storage == stored


def duties(device):
    device.visit("#/")
    return [
        [it for it in walk(card.children[1]) if isinstance(it, str)]
        for card in device.find("data-duty")
    ]


def test_home_shows_my_move_and_then_that_it_is_not_sent(match, lea):
    assert duties(lea) == [["Your move", "Mum and Tom · Table Gype"]]
    assert not lea.find("href", "#/continue")
    move_on(look(lea, f"#/play/{match.id}"))
    assert duties(lea) == [["Not sent yet", "Mum and Tom · Table Gype"]]
    assert "Not sent yet" in look(lea, "#/games").text
    look(lea, f"#/play/{match.id}").do("send")
    assert duties(lea) == []


def test_home_reads_no_game_but_those_that_wait(match, lea, monkeypatch):
    for _game in range(3):
        lea.visit("#/new/gype")
    latest, read, get = lea.match.id, set(), lea.storage.get
    monkeypatch.setattr(lea.storage, "get", lambda key: read.add(key) or get(key))
    lea.address = "#/"
    lea.reload()
    assert {it for it in read if it.startswith("match:")} == {
        f"match:{match.id}",
        f"match:{latest}",
    }


def test_home_counts_the_games_that_it_has_no_room_for(device):
    for _game in range(7):
        (match := table()).play(LINE)
        follow(device, link_from(match, 0))
    assert (len(duties(device)), "3 more games" in device.text) == (4, True)


@pytest.mark.parametrize("finished", [False, True])
def test_a_reaction_is_shown_once_and_not_to_its_sender(match, finished):
    match.sit(0)
    reactions.react(match, "wow")
    if finished:
        match.finish()
    link = link_from(match, 0)
    mum, lea = look(Device(), link), look(Device(), link)
    mum.do("sit 0", "skip")
    lea.do("sit 1", "skip")
    assert (len(lea.find("data-reaction", "wow")), mum.find("data-reaction")) == (1, [])
    assert not look(lea, link).find("data-reaction")
