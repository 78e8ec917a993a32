import pytest

from parlour.games import exercises
from parlour.screens.learn.chapters import chapters_of


def stops(device):
    links = device.find("href")
    return [it.attributes["href"] for it in links if "stop" in it.attributes.get("class", "")]


def boards(device):
    return sum("board" in it.attributes.get("class", "").split() for it in device.find("viewBox"))


def next_puzzle(device):
    return [it.attributes["href"] for it in device.find("aria-current", "step")]


@pytest.mark.parametrize("game", ["chabyrinthe", "gype"])
def test_the_chapters_reach_every_puzzle_once_and_draw_few_boards(device, game):
    device.visit("#/puzzles")
    assert boards(device) == 3
    device.settle()
    device.do(f"book {game}", "chapter 1")
    reached = stops(device)
    for chapter in range(1, 10):
        device.do(f"chapter {chapter}")
        reached += stops(device)
        assert boards(device) == 10
    assert reached == [f"#/puzzles/{game}/{number}" for number in range(1, 64)]


def test_a_puzzle_added_at_the_end_joins_its_grade_and_keeps_its_number():
    puzzles = exercises.puzzles_of("gype")
    assert chapters_of([*puzzles, puzzles[0]])[3] == (1, [64])


def test_the_path_opens_at_the_first_unsolved_puzzle_of_the_game_last_solved(device):
    device.app.context.progress.add(f"puzzles/gype/{number}" for number in (*range(2, 9), 10))
    device.visit("#/puzzles/gype/1")
    device.type(*exercises.puzzles_of("gype")[0].answer)
    device.visit("#/puzzles")
    assert next_puzzle(device) == ["#/puzzles/gype/9"]
    assert device.text.count("Next puzzle") == 1
    assert "9 of 63" in device.text


def test_with_all_solved_there_is_no_next_puzzle(device):
    device.app.context.progress.add(f"puzzles/chabyrinthe/{number}" for number in range(1, 64))
    device.app.context.settings.set("puzzles.game", "no such game")
    device.visit("#/puzzles")
    assert "Next puzzle" not in device.text
    device.do("book gype")
    assert next_puzzle(device) == ["#/puzzles/gype/1"]
