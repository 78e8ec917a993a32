import pytest

from parlour.games import exercises
from parlour.games.gype.grid import NAME_OF, SQUARE_NAMED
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
    for number, lesson in enumerate(GAMES[game].lessons().lessons, 1):
        if device.app.screen.solved:
            device.do(f"lesson {number}")
        assert len(device.app.screen.words().split()) <= 11
        assert bool(device.find("data-pointed")) == lesson.guided
        device.do("hint")
        device.follow_the_pointer()
        assert device.app.screen.solved
    assert device.find("data-do", "first-game")
    assert f"learn/{game}" in device.app.context.progress.done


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
    assert [*device.storage] == ["progress"]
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


def test_a_course_goes_on_where_it_was_left_and_any_lesson_is_a_tap_away(device):
    for number, lesson in enumerate(GAMES["gype"].lessons().lessons[:6], 1):
        device.visit(f"#/learn/gype/{number}")
        device.type(*lesson.answer)
    device.address = "#/learn/gype"
    device.reload()
    assert "Hop over a die" in device.text
    assert len(device.find("class", "done")) == 6
    device.do("lesson 11")
    device.type("e8-f9")
    assert "learn/gype" not in device.app.context.progress.done


def tries(course, lesson, played=()):
    """Every legal way on from these actions, until it is marked; and that mark."""
    match = exercises.begin(lesson)
    for action in played:
        match.play(action)
    if played and any(mark := course.mark(match.steps, exercises.answered(lesson))):
        yield match, mark
    elif len(played) < 6:  # A die may hop to and fro for ever.
        assert match.state.turn == match.start.turn, "the turn ended with no mark"
        for action in match.state.actions():
            yield from tries(course, lesson, (*played, action))


@pytest.mark.parametrize("number", range(1, 12))
def test_every_legal_answer_to_a_gype_lesson_is_accepted_or_told_the_truth(number):
    course = GAMES["gype"].lessons()
    lesson = course.lessons[number - 1]
    right = set()
    for match, mark in tries(course, lesson):
        played = [step.action for step in match.steps if step.mover != "chance"]
        ours = {NAME_OF[square] for square in match.state.squares_of(0)}
        on_the_star = any(star in ours for star in course.stars(lesson))
        true = {
            "": on_the_star or played == ["roll e4"],
            "That isn't the star.": not on_the_star and not played[0].startswith("roll"),
            "A roll moves no die.": played[0].startswith("roll"),
            "The Ear wasn't rolled.": played != ["roll e4"],
            "That way doesn't cross the blue die.": match.state.board[SQUARE_NAMED["f4"]]
            == match.start.board[SQUARE_NAMED["f4"]],
        }
        assert true[mark.wrong], played
        right |= {tuple(played)} if mark.right else set()
    assert lesson.answer in right
    if number == 10:
        assert right == {("b0-c1",), ("c0-c1",), ("d0-c1",)}


@pytest.mark.parametrize("number", range(1, 10))
def test_so_is_every_legal_answer_to_a_chabyrinthe_lesson(number):
    course = GAMES["chabyrinthe"].lessons()
    lesson = course.lessons[number - 1]
    before = len(exercises.begin(lesson).state.won[0])
    wanted = len(exercises.answered(lesson)[-1].after.won[0]) - before
    for match, mark in tries(course, lesson):
        cats = len(match.state.won[0]) - before
        why = f"Cats home: {cats} of {wanted}." if cats else "No cat got home."
        assert mark == ((True, "") if cats >= wanted else (False, why))
