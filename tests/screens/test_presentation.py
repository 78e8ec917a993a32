"""Words, pictures, movement and sound, over whole games."""

import random
import re

import pytest

from parlour.games.registry import GAMES
from tests.screens.device import walk
from tools import page
from tools.players import eager_action

PICTURES = set(re.findall(r' id="([^"]+)"', page.art()))


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "address",
    ["chabyrinthe?players=3&size=3", "chabyrinthe?players=1", "gype?random_faces=1&chaos=1"],
)
def test_every_action_is_announced_and_moves_only_pieces_that_are_there(device, address, language):
    device.do(f"language {language}")
    device.visit(f"#/new/{address}&seed=2")
    rng = random.Random(2)
    while not device.match.over:
        device.type(eager_action(device.match.state, rng))
        timeline = device.timeline
        ghosts = [
            node for ghost in timeline.ghosts for node in walk(ghost) if not isinstance(node, str)
        ]
        pieces = {node.attributes.get("data-piece") for node in device.find("data-piece") + ghosts}
        assert timeline.tracks.keys() <= pieces
        for name in timeline.tracks:
            offsets = [frame["offset"] for frame in timeline.keyframes(name)[0]]
            assert offsets == sorted(offsets)
        assert all(notes and time >= 0 for time, notes in timeline.sounds)
        assert {
            node.attributes["href"][1:] for node in device.find("href") if node.tag == "use"
        } <= PICTURES
        assert re.match(r"[^{]+[.!]( |$)", device.announced)


def test_moves_rolls_and_wins_are_announced_in_words(device):
    device.sit("gype south=Bb9,Bc9,Bd9,Be9,Bf9,Bg9,Bh9,Bi7 north=Ei8")
    device.tap("i7", "i9")
    assert device.announced == (
        "Red hops from i7 to i9 with the Book. The die on i8 (Blue) now shows: Hat. "
        "Red stops there. Red wins! Every die has crossed the board."
    )


def test_switching_language_in_mid_move_translates_everything_and_keeps_the_selection(device):
    device.visit("#/new/chabyrinthe?seed=3")
    device.type("turn a1 90")
    device.tap("b2")
    device.do("language fr")
    assert "Rouge tourne a1 d’un quart à droite." in device.text
    assert device.label("b2").startswith("b2, croisement")
    device.tap("confirm")
    assert device.played == ["turn a1 90", "turn b2 90"]
    device.type("push top-a NE")
    assert device.alert == "pioche une carte avant de pousser"


def test_muting_is_remembered(device):
    device.visit("#/new/chabyrinthe")
    assert device.sound
    device.do("switch sound 0")
    device.reload()
    device.tap("b2")
    assert not device.sound


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_illustrated_and_mark_house_decisions(device, game):
    device.visit(f"#/rules/{game}")
    assert len(device.find("class", f"board {game}")) >= 4
    assert device.text.count("House rule") >= 8
    assert "Variants" in device.text
