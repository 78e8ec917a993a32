"""A game that the product has never heard of needs one folder and one registration."""

import pytest

import parlour
from parlour.games import exercises, registry
from parlour.ui.markup import to_html
from tests.games.noughts.spec import SPEC
from tests.screens.device import Device, walk

CROSSES_WIN = ["a1", "a2", "b1", "b2", "c1"]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(registry.GAMES, SPEC.name, SPEC)


def words_of(node):
    return " ".join(part for part in walk(node) if isinstance(part, str))


def press(device, label):
    """Press the button that a player would read as `label`."""
    buttons = device.find("data-do")
    named = (it for it in buttons if label in (words_of(it), it.attributes.get("aria-label")))
    device.do(next(named).attributes["data-do"])


def addresses(device):
    return [link.attributes["href"] for link in device.find("href") if link.tag == "a"]


def offers_nothing_missing(device):
    missing = ("#/learn/noughts", "#/puzzles/noughts", "#/coach/")
    return not any(address.startswith(missing) for address in addresses(device))


def marks(device):
    return "".join(cell.attributes["aria-label"][-1] for cell in device.find("data-cell"))


def finish_a_match(device):
    device.visit("#/new/noughts")
    device.tap(*CROSSES_WIN)
    device.settle()
    return device.match.id


def test_the_python_api_plays_it():
    state = parlour.new_game("noughts")
    for action in CROSSES_WIN[:-1]:
        state = state.play(action)
    assert parlour.from_position(state.position()) == state
    assert parlour.bot("noughts").choose(state) == "c1"


def test_two_people_set_it_up_play_reload_and_finish(device):
    device.visit("#/")
    assert "#/setup/noughts" in addresses(device)
    assert to_html(SPEC.cover()) in to_html(device.app.view())
    device.visit("#/setup/noughts")
    device.do("way together", "open more")
    assert "Who plays crosses?" in device.text
    assert offers_nothing_missing(device)
    device.do("close")
    press(device, "Play")
    device.tap("a1", "a2")
    device.tap("a1")
    assert "a1 is taken" in device.alert
    device.type(" B1")
    device.reload()
    assert marks(device) == "XX.O....."
    device.tap("b2", "c1")
    device.settle()
    [result] = device.find("data-result")
    assert "Three in a line." in words_of(result)
    assert to_html(SPEC.trophy()) in to_html(result)
    assert offers_nothing_missing(device)
    press(device, "Menu")
    assert offers_nothing_missing(device)
    assert "coach" not in to_html(device.app.view()).lower()


def test_the_computer_plays_it_and_gives_hints(device):
    device.visit("#/new/noughts?bots=0,4&seed=1")
    press(device, "Hint")
    device.settle()
    assert "It may help to make a line." in device.text
    while not device.match.over:
        device.tap(device.match.state.actions()[0])
        device.settle()
    assert marks(device).count("O") >= 2
    assert device.find("data-result")


def test_it_is_exported_imported_and_replayed_on_another_device(device):
    match_id = finish_a_match(device)
    device.visit("#/games")
    device.do("choose 0")
    assert offers_nothing_missing(device)
    device.do("export")
    other = Device()
    other.visit("#/games")
    other.app.screen.receive(device.downloaded.encode())
    other.settle()
    assert "1 game added." in other.text
    other.visit(f"#/replay/{match_id}")
    assert marks(other) == "........."
    press(other, "Step on")
    assert "marks a1." in other.text
    other.do("to_end")
    assert marks(other) == "XXXOO...."


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("#/", "Three in a line wins."),
        ("#/learn", "Table Gype"),
        ("#/puzzles", "Table Gype"),
        ("#/daily", "Bring every cat home"),
        ("#/honours", "Noughts and crosses"),
        ("#/games", "Noughts and crosses"),
        ("#/about", "Noughts and crosses is traditional."),
        ("#/rules/noughts", "Mark three cells in a line."),
    ],
)
def test_each_screen_offers_only_what_it_has(device, address, words):
    finish_a_match(device)
    device.visit(address)
    assert words in device.text
    assert not device.alert
    assert offers_nothing_missing(device)


def test_the_settings_have_no_section_for_a_game_without_switches(device):
    device.visit("#/")
    named = device.text.count(SPEC.title)
    press(device, "Settings")
    assert "Tint the gutters" in device.text
    assert device.text.count(SPEC.title) == named


@pytest.mark.parametrize("address", ["#/learn/noughts", "#/puzzles/noughts/1", "#/coach/{id}"])
def test_the_address_of_a_part_that_it_lacks_is_refused(device, address):
    device.visit(address.format(id=finish_a_match(device)))
    assert device.alert


def test_the_puzzle_of_the_day_passes_it_over():
    assert {exercises.puzzle_of_the_day(day)[0] for day in range(6)} == {"chabyrinthe", "gype"}
