import re
from random import Random

import pytest

from parlour.screens.aids import voice
from parlour.ui.speech import Voice, voice_for
from tools.players import eager_action

ENGLISH, FRENCH = Voice("Kate", "en-GB", local=True), Voice("Amélie", "fr_CA", local=True)
REMOTE = Voice("Cloud", "en-GB", local=False, usual=True)
NO_VOICE = "no voice of its own"


@pytest.fixture
def listener(device):
    device.voices = [REMOTE, FRENCH, ENGLISH]
    device.do("switch aloud 1")
    return device


def test_the_usual_voice_is_chosen_but_never_a_remote_one_nor_bells():
    bells = Voice("com.apple.speech.synthesis.voice.Bells", "en-US", local=True, usual=True)
    usual = Voice("Daniel", "en-GB", local=True, usual=True)
    assert voice_for("en", [REMOTE, bells, ENGLISH, usual]) == usual
    assert voice_for("en", [REMOTE, bells, ENGLISH]) == ENGLISH
    assert voice_for("en", [REMOTE, FRENCH]) is None


@pytest.mark.parametrize(
    ("locales", "chosen"),
    [
        (["en-GB"], "en_GBR"),
        (["fr-FR", "en-AU", "en-GB"], "en-AU"),
        (["en", "en-Latn-US"], "en-US"),
    ],
)
def test_the_voice_is_of_the_players_region(locales, chosen):
    voices = [Voice(tag, tag, local=True) for tag in ("en-IN", "en-US", "en_GBR", "en-AU")]
    assert voice_for("en", voices, locales).uri == chosen


def test_espeak_reads_only_where_nothing_else_can():
    robot = Voice("urn:7", "en-GB", local=True, usual=True, name="English eSpeak-ng")
    other = Voice("Piper", "en-US", local=True)
    assert voice_for("en", [robot, other], ["en-GB"]) == other
    assert voice_for("en", [robot], ["en-GB"]) == robot


def test_nothing_is_said_until_it_is_asked_for(device):
    device.voices = [ENGLISH]
    device.visit("#/learn/gype/1")
    device.tap("a1")
    assert device.spoken == []
    assert device.find("role", "alert")
    device.do("switch aloud 1")
    assert device.spoken == ["The Flame goes any way. Reach the star!"]
    device.do("switch aloud 0")
    assert not device.speaking


def test_a_lesson_is_read_once_and_each_refusal_every_time(listener):
    listener.visit("#/learn/gype/1")
    listener.draw()
    listener.tap("a1", "a1", "c2", "d3")
    refusal = "Tap one of your dice first."
    assert listener.spoken[1:] == [refusal, refusal, "Well done!"]
    listener.do("back")
    assert not listener.speaking


def test_the_voice_follows_the_language(listener):
    listener.visit("#/learn/gype/1")
    listener.do("language fr")
    assert listener.voice == FRENCH
    assert "Flamme" in listener.speaking


def test_a_lack_of_voices_is_told_until_one_loads(device):
    device.voices = [REMOTE, FRENCH]
    device.do("open settings")
    assert NO_VOICE in device.text
    device.visit("#/learn/gype/1")
    device.do("switch aloud 1")
    assert NO_VOICE in device.text
    assert not device.spoken
    assert not voice.reads(device.app.screen)
    device.voices.append(ENGLISH)
    device.draw()
    assert NO_VOICE not in device.text
    assert "Reach the star!" in device.speaking


@pytest.mark.parametrize(
    ("address", "ending"), [("chabyrinthe?size=3", "best friend"), ("gype?", "wins!")]
)
def test_a_whole_match_is_told_with_no_notation(listener, address, ending):
    listener.visit(f"#/new/{address}&bots=0,0&seed=1")
    rng = Random(1)
    while not listener.match.over:
        listener.aids[0].follow(listener.app.screen)
        listener.type(eager_action(listener.match.state, rng))
    listener.draw()
    assert ending in listener.speaking
    told = " ".join(listener.spoken)
    assert "Blue to play." in told
    assert re.search(r"(Red|Blue), [1-9]", told)
    assert not re.search(r"\b[a-j][0-9]\b", told)


def test_the_computers_turn_is_only_named(listener):
    listener.visit("#/new/chabyrinthe?bots=1,0&seed=1")
    listener.draw()
    listener.settle()
    assert listener.spoken[0] == "Pip to play."
    assert listener.speaking.endswith(listener.app.screen.table.controls.prompt())
