import pytest

from parlour.games.registry import GAMES
from tools.players import taps_for

EVERY_LESSON = [
    (game, number) for game in GAMES for number in range(1, len(GAMES[game].lessons().lessons) + 1)
]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_following_the_pointer_plays_every_lesson_and_leads_to_a_game(device, game, language):
    device.do(f"language {language}")
    device.visit(f"#/learn/{game}")
    for lesson in GAMES[game].lessons().lessons:
        if device.app.screen.solved:
            device.do("next")
        assert len(device.app.screen.words().split()) <= 11
        assert bool(device.find("data-pointed")) == lesson.guided
        device.do("hint")
        device.follow_the_pointer()
        assert device.app.screen.solved
    assert device.find("href", f"#/new/{game}?bots=0,1")
    assert device.app.context.progress.done == {f"learn/{game}"}


@pytest.mark.parametrize(("game", "number"), EVERY_LESSON)
def test_a_wrong_try_gets_a_nudge_and_another_go(device, game, number):
    device.visit(f"#/learn/{game}/{number}")
    screen, lesson = device.app.screen, GAMES[game].lessons().lessons[number - 1]
    start = device.match.state
    while not screen.why_closed():
        device.type(next(it for it in device.match.state.actions() if it not in lesson.answer))
    assert lesson.nudge in device.text
    device.settle()
    assert device.match.state == start
    assert device.find("data-pointed")


def test_another_way_to_the_same_end_is_right(device):
    device.visit("#/learn/chabyrinthe/4")
    for action in ("turn c2 270", "turn a2 90"):
        device.tap(*taps_for(device.match.state, action))
    assert "Well done!" in device.text


def test_lessons_are_offered_on_first_play_only_and_save_no_match(device):
    device.visit("#/learn/gype")
    device.type("e4-f5")
    assert not device.storage
    device.visit("#/setup/gype")
    assert device.find("href", "#/learn/gype")
    device.do("play")
    device.visit("#/setup/gype")
    assert not device.find("href", "#/learn/gype")


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("#/learn/go", "no game called"),
        ("#/learn/gype/0", "from 1 to 11"),
        ("#/puzzles/gype/x", "from 1 to 63"),
        ("#/coach/gone", "isn't saved"),
    ],
)
def test_a_bad_address_says_why(device, address, why):
    device.visit(address)
    assert why in device.alert


def test_the_pointer_comes_to_a_player_who_stalls_halfway(device):
    lessons = enumerate(GAMES["chabyrinthe"].lessons().lessons, 1)
    number, lesson = next(it for it in lessons if it[1].answer[1:] and not it[1].guided)
    device.visit(f"#/learn/chabyrinthe/{number}")
    device.type(lesson.answer[0])
    assert not device.find("data-pointed")
    device.settle()
    assert device.find("data-pointed")
