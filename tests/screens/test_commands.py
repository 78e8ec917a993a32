"""Every command that a screen draws exists, and takes the arguments that it is drawn with."""

import random

import pytest

import parlour
from parlour.exchange.positions import puzzle_address
from parlour.games.registry import GAMES
from parlour.match import Match
from parlour.screens.commands import BadCommand
from parlour.screens.routes import ROUTES
from tools.players import eager_action, whole_match


def drawn(device):
    """Each command on the screen, with a value where the player's field would add one."""
    for attribute in ("data-do", "data-edit", "data-enter"):
        for node in device.find(attribute):
            value = [] if attribute == "data-do" else [node.attributes.get("value", "1")]
            yield [*node.attributes[attribute].split(), *value]


def check(device):
    """Check the screen, and every dialog that can be opened from it."""
    app, ways_in = device.app, set()
    for way_in in (queue := [()]):
        if way_in:
            device.do("close", *way_in)
            assert any(it.tag == "dialog" for it in device.find("open")), way_in
        for name, *words in drawn(device):
            assert app.offers(name), name
            (app.screen.taker(name) or app).commands[name].parse(words)
            if name in ("open", "choose") and (way := " ".join([name, *words])) not in ways_in:
                ways_in.add(way)
                queue.append((*way_in, way))
    device.do("close")


@pytest.mark.parametrize("game", GAMES)
def test_every_route_draws_only_commands_that_exist(device, game):
    device.update_ready = True
    device.app.context.start(match := whole_match(parlour.new_game("chabyrinthe", size=3)))
    device.do("send")
    check(device)
    link = "#" + device.clipboard.partition("#")[2]
    device.visit(f"#/setup/{game}")
    device.do("challenge")
    check(device)
    device.do("challenge", "make")
    challenge = "#" + device.find("data-link")[0].attributes["value"].partition("#")[2]
    addresses = [
        *(challenge, "#/challenges", device.address, f"{device.address}/results"),
        link,
        "#/players",
        "#/study",
        f"#/study/{game}",
        f"#/edit/{game}",
        puzzle_address(Match(parlour.new_game(game), seed=1).state),
        *(f"#/{it}" for it in ("", "continue", "install", "about", "games", "bin", "honours")),
        "#/results",
        "#/puzzles/today",
        *(f"#/{it}" for it in ("learn", "puzzles", "daily", f"puzzles/{game}/1")),
        *(f"#/{it}" for it in ("house", "album/gype/hop", f"worksheet/{game}/1")),
        *(f"#/{it}/{game}" for it in ("setup", "new", "rules", "learn", "strategy")),
        *(f"#/strategy/gype/ladders{it}" for it in ("", "/1")),
        *(f"#/{it}/{match.id}" for it in ("play", "review", "replay", "coach")),
        f"#/news/{match.id}/3",
    ]
    for route in ROUTES:
        assert any(route.arguments(it) is not None for it in addresses), route.pattern
    for address in addresses:
        device.visit(address)
        assert not device.alert
        check(device)
        device.settle()
        check(device)


@pytest.mark.parametrize("game", GAMES)
def test_so_does_a_match_in_play(device, game):
    device.visit(f"#/new/{game}?seed=4")
    rng = random.Random(4)
    for _action in range(12):
        device.type(eager_action(device.match.state, rng))
        check(device)
    device.do("undo")
    check(device)


@pytest.mark.parametrize(
    "words", ["fly", "rung 1", "rung one 2", "elsewhere 0 2", "undo surely", "open nothing"]
)
def test_a_command_that_does_not_exist_raises(device, words):
    device.visit("#/new/gype")
    with pytest.raises(BadCommand):
        device.do(words)


def test_a_crash_raises_on_the_test_device(device):
    with pytest.raises(ZeroDivisionError):
        device.app.attempt(lambda: 1 / 0)
