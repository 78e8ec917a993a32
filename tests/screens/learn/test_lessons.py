import re

import pytest

import parlour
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
        assert device.match.state.options.size == GAMES[game].little["size"]
        device.do("hint")
        device.follow_the_pointer()
        assert device.app.screen.solved
    assert f"learn/{game}" in device.app.context.progress.done
    device.do("first-game")
    assert device.match.state.options == parlour.new_game(game, **GAMES[game].little).options
    assert [seat.bot for seat in device.match.seats] == [0, 1]


@pytest.mark.parametrize(("game", "number"), EVERY_LESSON)
def test_a_wrong_try_gets_a_nudge_and_another_go(device, game, number):
    device.visit(f"#/learn/{game}/{number}")
    screen, lesson = device.app.screen, GAMES[game].lessons().lessons[number - 1]
    start = device.match.state
    while not screen.why_closed():
        device.type(next(it for it in device.match.state.actions() if it not in lesson.answer))
    assert screen.words().endswith((lesson.nudge, lesson.near_nudge or lesson.nudge))
    assert screen.words() in device.text
    device.settle()
    assert device.match.state == start
    assert device.find("data-pointed")


def test_a_card_pushed_in_at_the_right_place_unturned_is_told_to_turn(device):
    device.visit("#/learn/chabyrinthe/3")
    device.type("draw", "push left-2 NS")
    assert "No cat got home. Turn the card before you push it in." in device.text


def test_the_reason_for_one_try_is_not_said_of_the_next(device):
    device.visit("#/learn/chabyrinthe/7")
    device.type("turn a1 90", "turn a1 90")
    device.settle()
    assert "No cat got home." in device.text
    device.type("turn c1 90")
    assert device.app.screen.words() == "One cat with each action. Follow the ring!"


@pytest.mark.parametrize("game", GAMES)
def test_a_course_ends_with_whichever_lesson_was_left(device, game):
    lessons = GAMES[game].lessons().lessons
    device.visit(f"#/learn/{game}/{len(lessons)}")
    for lesson in (lessons[-1], *lessons[:-2]):
        device.type(*lesson.answer)
        assert "Well done!" in device.text
        assert not device.find("data-do", "first-game")
        device.do("next")
    device.type(*lessons[-2].answer)
    assert "You know how to play!" in device.text
    device.settle()
    assert device.pointed == "first-game"
    for number, onward in ((1, "next"), (len(lessons), "first-game")):
        device.do(f"lesson {number}")
        device.type(*lessons[number - 1].answer)
        assert device.find("data-do", onward)


def test_another_way_to_the_same_end_is_right(device):
    device.visit("#/learn/chabyrinthe/4")
    for action in ("turn c2 270", "turn a2 90"):
        device.tap(*taps_for(device.match.state, action))
    assert "Well done!" in device.text


def test_lessons_are_offered_on_first_play_only_and_save_no_match(device):
    device.visit("#/learn/gype")
    device.type("c2-d3")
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
    device.type("c4-d5")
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
            "": on_the_star or played == ["roll c2"],
            "That isn't the star.": not on_the_star and not played[0].startswith("roll"),
            "A roll moves no die.": played[0].startswith("roll"),
            "The Ear wasn't rolled.": played != ["roll c2"],
            "That way doesn't cross the blue die.": match.state.board[SQUARE_NAMED["d2"]]
            == match.start.board[SQUARE_NAMED["d2"]],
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
        assert mark[:2] == ((True, "") if cats >= wanted else (False, why))


def did(pattern):
    return lambda played: re.fullmatch(pattern, ",".join(played))


def went(origin, target):
    return lambda played: played[0].startswith(origin) and target in ",".join(played)


ALREADY_DONE = {
    "Turn the card in the middle.": did(r"turn b2 \d+"),
    "Tap the middle card twice.": did("turn b2 180"),
    "Draw, then push it in where the cat waits.": did("draw,push left-2 .*"),
    "Turn both ends of the middle row.": did(r"turn a2 \d+,turn c2 \d+|turn c2 \d+,turn a2 \d+"),
    "No turning on a bridge. Look below it!": did(r"turn b3 \d+"),
    "Turn the card with two bends.": did(r"turn b2 \d+"),
    "Tap the Ear, then “Roll”.": did("roll c2"),
    "Tap the Flame, then the star.": went("b0", "b4"),
    "Tap the Hat, then the star.": went("c1", "d3"),
}
"""The tries that each instruction would be no help to."""
ONLY_AFTER = {
    "Turn the same card another way.": did(r"turn .. \d+"),
    "Turn the same cards another way.": did(r"turn .. \d+,turn .. \d+"),
    "Turn the card before you push it in.": did("draw,push left-2 NS"),
    "Keep hopping with the Flame.": did("b0xd2,(d2xd4,)?stop"),
    "Choose the Hat's other path.": did("c1-d3/21"),
}
"""The tries that each of these is true of."""


@pytest.mark.parametrize(("game", "number"), EVERY_LESSON)
def test_every_wrong_try_gets_a_nudge_that_is_true_of_it(game, number):
    course = GAMES[game].lessons()
    lesson = course.lessons[number - 1]
    marks = {
        tuple(step.action for step in match.steps if step.mover != "chance"): mark
        for match, mark in tries(course, lesson)
    }
    solved_at = [places(played) for played, mark in marks.items() if mark.right]
    said = set()
    for played, mark in marks.items():
        if mark.wrong:
            said.add(nudge := lesson.nudge_after(mark))
            assert not (nudge in ALREADY_DONE and ALREADY_DONE[nudge](played)), played
            assert nudge == lesson.nudge or ONLY_AFTER[nudge](played), played
            assert "same card" not in nudge or places(played) in solved_at, played
            if nudge == "Tap your die, then the star.":
                assert course.stars(lesson)[0] not in ",".join(played)
    assert said == {lesson.nudge, lesson.near_nudge} - {""}


def places(played):
    return [action.split()[:2] for action in played]
