"""The house, and today's puzzle and deal, on the home screen."""

from datetime import UTC, datetime, timedelta

import parlour
from parlour.games import exercises
from parlour.screens.dialogs.player_picker import new_player
from parlour.screens.home import before_python
from parlour.screens.learn import daily
from parlour.ui.markup import Node, to_html
from tests.screens.device import Device, walk

HOUSE, PUZZLE, DEAL = TILES = "#/house", "#/puzzles/today", "#/daily"


def tile(device, address):
    [node] = device.find("href", address)
    return to_html(node)


def done(device):
    return [it for it in TILES if "#icon-tick" in tile(device, it)]


def solve_the_puzzle(device):
    game, number = exercises.puzzle_of_the_day(daily.today(device.app.context))
    device.visit(PUZZLE)
    assert device.address == f"#/puzzles/{game}/{number}"
    device.type(*exercises.puzzles_of(game)[number - 1].answer)
    device.visit("#/")


def begin_the_deal(device):
    device.visit(DEAL)
    device.settle()
    device.do("play")


def play_out(device):
    bot = parlour.bot("chabyrinthe", level=2, seed=1)
    while not device.match.over:
        device.type(bot.choose(device.match.state))


def test_the_puzzles_tick_is_for_one_player_and_one_day(device, move_to):
    move_to("PST8")
    device.now = datetime(2026, 12, 25, 7, tzinfo=UTC)
    lea = new_player(device.app.context, "Léa")
    device.do(f"who {lea.id}")
    solve_the_puzzle(device)
    assert done(device) == [PUZZLE]
    device.do("who")
    assert done(device) == []
    device.do(f"who {lea.id}")
    assert done(device) == [PUZZLE]
    assert not device.app.time_passed()
    yesterday = tile(device, DEAL)
    device.now += timedelta(hours=1)
    assert device.app.time_passed()
    assert done(device) == []
    assert tile(device, DEAL) != yesterday


def test_a_puzzle_that_was_only_shown_is_not_done(device):
    device.visit(PUZZLE)
    device.do("hint", "hint")
    device.visit("#/")
    assert done(device) == []


def test_the_deal_asks_its_question_only_until_it_is_begun_and_is_done_at_its_end(device):
    device.now = datetime(2026, 12, 25, 12, tzinfo=UTC)
    device.visit("#/puzzles")
    assert "Can you beat the computer?" in tile(device, DEAL)
    begin_the_deal(device)
    device.visit("#/puzzles")
    assert "Continue" in tile(device, DEAL)
    device.visit("#/")
    assert done(device) == []
    device.visit("#/continue")
    play_out(device)
    turns = device.match.state.turn
    device.visit("#/puzzles")
    assert f"Every cat home in {turns} turns!" in tile(device, DEAL)
    assert "Can you beat" not in device.text
    device.visit("#/")
    assert done(device) == [DEAL]
    device.do(f"who {new_player(device.app.context, 'Tom').id}")
    assert done(device) == []


def test_a_puzzle_solved_in_another_tab_is_ticked(device):
    assert done(device) == []
    solve_the_puzzle(Device(device.storage))
    device.app.stored_elsewhere()
    assert done(device) == [PUZZLE]


def test_the_house_is_the_current_players(device):
    lea = new_player(device.app.context, "Léa")
    device.do(f"who {lea.id}")
    device.visit("#/new/chabyrinthe?players=1&size=3&seed=1&names=Léa")
    play_out(device)
    house = device.app.context.database.house(lea.id)
    [choice] = house.waiting()
    house.choose(choice.key, choice.options[0])
    device.visit("#/")
    assert len(device.find("data-keepsake")) == len(house.keepsakes()) > 0
    device.do("who")
    assert not device.find("data-keepsake")


def test_without_the_extras_every_link_is_there_as_it_was_before_python(device):
    def links(view):
        nodes = (it for it in walk(view) if isinstance(it, Node) and it.tag == "a")
        return {it.attributes["href"]: to_html(it) for it in nodes}

    asked = []
    device.prefetch_extras = lambda _then, *, wanted: asked.append(wanted)
    device.reload()
    before, after = links(before_python.view()[0]), links(device.app.view())
    assert [before[it] for it in TILES] == [after[it] for it in TILES]
    assert before.keys() - after.keys() == {"#/continue"}
    [wanted] = asked
    assert wanted()
    device.visit("#/setup/gype")
    assert not wanted()
