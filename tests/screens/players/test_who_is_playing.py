"""Who is playing is never changed or guessed behind their back."""

import pytest

from parlour.games import registry
from parlour.screens.dialogs.player_picker import namesake_warning, new_player
from tests.screens.device import Device


@pytest.fixture
def device():
    return Device()


def head_starts(device):
    return device.app.screen._plan.steps


@pytest.mark.parametrize("owner", ["Léa", "Guest"])
def test_visiting_a_house_by_the_albums_address_leaves_the_current_player(device, owner):
    context = device.app.context
    lea, tom = new_player(context, "Léa"), new_player(context, "Tom")
    context.players.choose(tom.id)
    device.visit(f"#/album/of/{lea.id if owner == 'Léa' else ''}")
    device.reload()
    assert owner in device.text
    assert "Tom" not in device.text
    assert device.app.context.players.current == tom.id


@pytest.mark.parametrize("game", ["chabyrinthe", "gype"])
def test_the_game_after_the_lessons_seats_the_learner_and_not_a_namesake(device, game):
    context = device.app.context
    _other, tom = new_player(context, "Tom"), new_player(context, "Tom")
    context.players.choose(tom.id)
    device.visit(f"#/learn/{game}/{len(registry.find(game).lessons().lessons)}")
    device.do("hint")
    device.follow_the_pointer()
    device.do("first-game")
    assert [(it.player, it.bot) for it in device.match.seats] == [(tom.id, 0), ("", 1)]


def test_a_guests_head_start_follows_their_name(device):
    device.visit("#/setup/gype")
    device.do("name 0 Mia", "name 1 Opa", "head-start 0 2", "play")
    device.visit("#/setup/gype")
    device.do("name 0 Opa", "name 1 mia")
    assert head_starts(device) == [0, 2]


def test_an_unnamed_guests_head_start_goes_to_nobody_with_a_name(device):
    device.visit("#/setup/gype")
    device.do("head-start 0 2", "play")
    device.visit("#/setup/gype")
    assert head_starts(device) == [2, 0]
    device.do("name 0 Opa", "play")
    device.visit("#/setup/gype")
    assert head_starts(device) == [0, 0]


def test_a_head_start_stored_by_seat_goes_to_the_guest_who_sat_there(device):
    device.visit("#/setup/gype")
    device.do("name 0 Mia", "play")
    device.app.context.settings.set("gype.head_starts", {"0": 3})
    device.visit("#/setup/gype")
    device.do("name 0 Opa", "name 1 Mia")
    assert head_starts(device) == [0, 3]


def test_a_second_player_of_one_name_is_warned_of(device):
    lea = new_player(device.app.context, "Léa")
    device.visit("#/setup/gype")
    device.do("choose 0", "new-player", "newcomer Lé")
    assert "already a player" not in device.text
    device.do("newcomer LÉA")
    assert "already a player" in device.text
    assert not namesake_warning(device.app.context, lea).children


@pytest.mark.parametrize("answer", ["sit 0", "sit-as-guest 0"])
def test_a_seat_is_a_namesakes_only_if_they_say_so(device, answer):
    device.visit("#/new/gype?names=Léa,Tom")
    lea = new_player(device.app.context, "Léa")
    device.do("open joining")
    assert [len(device.find("data-do", f"sit-as-guest {it}")) for it in (0, 1)] == [1, 0]
    device.do(answer)
    assert device.match.seats[0].player == (lea.id if answer == "sit 0" else "")


def test_home_shows_the_house_of_someone_who_is_at_the_table(device):
    players = device.app.context.players
    lea, tom = (new_player(device.app.context, name) for name in ("Léa", "Tom"))
    for seated, current in (([tom], tom), ([lea, tom], tom), ([lea], lea), ([], lea)):
        device.visit("#/setup/gype")
        device.do("way together", "rung 0 0", "rung 1 0")
        device.do(*(f"seat {number} {it.id}" for number, it in enumerate(seated)), "play")
        assert players.current == current.id


def test_the_first_player_made_for_a_game_keeps_what_they_did_as_a_guest(device):
    context = device.app.context
    context.progress.note_lesson("gype", 1, ends_course=False)
    for lessons in ({1}, set()):
        device.visit("#/setup/gype")
        device.do("way computer", "choose 0", "new-player", "join", "play")
        assert context.progress.lessons("gype", 11) == lessons
