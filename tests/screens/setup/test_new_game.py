import json
from urllib.parse import quote

import pytest

import parlour
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage.ledger import collect


def add(device, name, colour="red"):
    return new_player(device.app.context, name, colour=colour).id


def seated(device):
    return [(seat.name, seat.colour, seat.player) for seat in device.match.seats]


def test_players_who_like_one_colour_get_two_and_are_remembered(device):
    ada, bo = add(device, "Ada", "blue"), add(device, "Bo", "blue")
    for commands in (("option players 3", "choose 0", f"seat 0 {ada}", f"seat 1 {bo}"), ()):
        device.visit("#/setup/gype")
        device.do(*commands, "play")
        assert seated(device) == [("Ada", "blue", ada), ("Bo", "red", bo), ("", "yellow", "")]
        device.reload()


def test_a_player_who_takes_another_seat_changes_places_and_keeps_their_head_start(device):
    ada, bo = add(device, "Ada"), add(device, "Bo", "green")
    device.visit("#/setup/gype")
    device.do(f"seat 0 {ada}", f"seat 1 {bo}", "head-start 0 1", f"seat 1 {ada}", "play")
    assert seated(device) == [("Bo", "green", bo), ("Ada", "red", ada)]
    assert GAMES["gype"].head_starts().steps(device.match.start) == (0, 1)


def test_a_removed_player_leaves_a_guest(device):
    ada = add(device, "Ada")
    device.visit("#/setup/gype")
    device.do(f"seat 0 {ada}", "rules")
    device.app.context.players.remove(ada)
    device.visit("#/setup/gype")
    device.do("play")
    assert seated(device)[0] == ("", "red", "")


def test_a_new_player_is_made_once_however_often_the_button_is_tapped(device):
    device.visit("#/setup/gype")
    device.do("choose 1", "new-player", "newcomer Zoé", "picture cat-4", "join")
    assert not device.app.offers("join"), "the page drops a command that isn't offered"
    device.do("play")
    [zoe] = device.app.context.players.everyone()
    assert (zoe.name, zoe.picture, device.match.seats[1].player) == ("Zoé", "cat-4", zoe.id)


def test_the_rung_on_offer_follows_each_players_results(device):
    ada, bo = (new_player(device.app.context, name) for name in ("Ada", "Bo"))
    won = Match(
        parlour.new_game("chabyrinthe", size=3, cats=[3, 3, 3]),
        seats=(ada.seat("green"), Seat(colour="blue").on_rung(4)),
        seed=1,
    )
    strong, weak = (parlour.bot("chabyrinthe", level) for level in (4, 1))
    while not won.over:
        won.play((weak if won.state.seat else strong).choose(won.state))
    assert won.state.winners == (0,)
    device.app.context.saved_games.save(won)
    collect(device.app.context.database, won)
    for player, offered, beaten in ((ada, {5, 6, 9}, 1), (bo, {3}, 0)):
        device.visit("#/setup/chabyrinthe")
        device.do("way computer", f"seat 0 {player.id}", "choose 1")
        assert "never touches the luck" in device.text
        assert device.text.count("Beaten") == beaten
        device.do("play")
        assert device.match.seats[1].rung in offered


@pytest.mark.parametrize(("board", "rungs"), [("little", 9), ("classic", 12)])
def test_no_rung_is_locked(device, board, rungs):
    device.visit("#/setup/gype")
    device.do("way computer", f"board {board}", "choose 1")
    assert (
        sum(it.attributes["data-do"].startswith("rung") for it in device.find("data-do")) == rungs
    )
    device.do("rung 1 12", "play")
    assert device.match.seats[1].bot == 4


def test_the_choices_of_the_first_release_still_hold(device):
    ada = add(device, "Ada", "green")
    seats = zip(("Ada", "", "", ""), ("green", "red", "blue", "yellow"), (0, 3, 0, 0), strict=True)
    device.storage["settings"] = json.dumps(
        {
            "version": 1,
            "seats": [{"name": name, "colour": colour, "bot": bot} for name, colour, bot in seats],
            "gype.options": {"players": "2", "random_faces": "0", "chaos": "1", "block_limit": "0"},
            "gype.first": 1,
            "take_backs": False,
        }
    )
    device.reload()
    device.visit("#/setup/gype")
    device.do("play")
    match = device.match
    assert seated(device) == [("", "red", ""), ("Ada", "green", ada)]
    assert (match.seats[0].bot, match.start.options.chaos, match.take_backs) == (3, True, False)


@pytest.mark.parametrize("step", [1, 2, 3])
@pytest.mark.parametrize(
    ("game", "variant"),
    [("gype", "chaos 1"), ("chabyrinthe", "team 1")],
)
def test_a_head_start_stays_with_its_seat_whoever_starts(device, game, variant, step):
    device.visit(f"#/setup/{game}")
    device.do("way together", "board classic", "option players 3", f"variant {variant} 1")
    device.do(f"head-start 0 {step}", "first 2")
    shown = device.text
    device.do("play")
    head_starts, start = GAMES[game].head_starts(), device.match.start
    assert head_starts.steps(start) == (0, step, 0)
    assert head_starts.words(start, 1) in shown
    assert variant.split()[0] in head_starts.without(start.options.as_dict())


@pytest.mark.parametrize(
    "names",
    ["Léa,Tom Pouce", "L%C3%A9a%2CTom+Pouce", "le%CC%81a,%20Tom%20%20Pouce", "LÉA\uff0cTom Pouce"],
)
def test_a_name_in_an_address_seats_that_player(device, names):
    lea = add(device, "Léa", "blue")
    device.visit(f"#/new/gype?names={names}")
    assert seated(device) == [("Léa", "blue", lea), ("Tom Pouce", "red", "")]


def test_a_name_that_two_players_have_seats_a_guest_and_nobody_sits_twice(device):
    _twins, bo = [add(device, "Ada"), add(device, "Ada")], add(device, "Bo")
    device.visit("#/new/gype?players=3&names=Ada,Bo,Bo")
    assert [seat.player for seat in device.match.seats] == ["", bo, ""]


@pytest.mark.parametrize(
    "field",
    ["names=Ada", "names=A,B,C", f"names={'x' * 41},B", "names=L%E9a,B", "names=A%00,B"]
    + [f"{name}={value}" for name in ("hints", "take_backs", "series") for value in ("", "-1")],
)
def test_a_bad_field_names_itself_and_saves_nothing(device, field):
    before = dict(device.storage)
    device.visit(f"#/new/gype?seating=face&{field}")
    assert f"“{field.partition('=')[0]}”" in device.alert
    assert device.storage == before


def test_bad_rules_make_no_challenge(device):
    device.visit("#/setup/chabyrinthe")
    device.do("head-start 0 1", "count gutters elbow 1", "challenge")
    assert "at least 2 elbows" in device.alert
    assert not device.find("data-do", "make")


@pytest.mark.parametrize(
    "typed", ["3 4 5", "3;4; 5", " 3, 4 ,5, ", "3\u30014\uff0c\uff15", "\u0663\u060c\u0664 \u0665"]
)
def test_a_list_is_read_as_people_type_it(device, typed):
    device.visit("#/setup/chabyrinthe")
    device.app.run("option", "cats", typed)
    device.do("play")
    assert device.match.state.options.cats == (3, 4, 5)


def test_so_are_the_lists_in_an_address(device):
    device.visit(f"#/new/chabyrinthe?bots=0;1,&gutters={quote('elbow: 8; tee : 12,')}")
    assert [seat.bot for seat in device.match.seats] == [0, 1]
    assert device.match.state.options.gutters == (8, 0, 12, 0, 0, 0)


@pytest.mark.parametrize(
    ("edit", "words", "marked"),
    [
        (("option", "cats", "3"), "« Chats » attend une liste de 2 à 30 nombres, un par chat", 1),
        (("option", "cats", "3 x"), "« Chats » attend un nombre entier de 1 à 9, pas « x »", 1),
        (
            ("count", "gutters", "bends", ""),
            "« Double coude » attend un nombre entier de 0 à 60",
            1,
        ),
        (("count", "gutters", "elbow", "1"), "il faut au moins 2 coudes dans le paquet,", 1),
        (("count", "gutters", "tee", "60"), "ce plateau demande de 10 à 60 cartes gouttière,", 6),
    ],
)
@pytest.mark.parametrize("start", ["play", "challenge"])
def test_an_error_names_its_field_by_its_label_and_marks_it(device, edit, words, marked, start):
    device.visit("#/setup/chabyrinthe")
    device.do("language fr")
    device.app.run(*edit)
    device.do(start)
    assert device.alert.replace("\xa0", " ").startswith(words)
    fields = [it.attributes["data-edit"] for it in device.find("aria-invalid", "true")]
    assert " ".join(edit[:-1]) in fields
    assert len(fields) == marked
    device.do("reset")
    assert not device.find("aria-invalid", "true")


def test_the_editor_calls_a_shape_by_its_label_too(device):
    device.visit("#/edit/chabyrinthe")
    device.do(*["change deck bends:-1"] * 4)
    assert device.alert.startswith("“Double bend” takes")
