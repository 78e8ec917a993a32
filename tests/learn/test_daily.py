import pytest

from parlour.learn.daily import puzzle_in_turn

COUNTS = [*range(1, 131), 251, 252, 253]
TURNS = range(10_400, 10_400 + 504)


def test_every_puzzle_has_its_turn_however_many_there_are():
    for count in COUNTS:
        lap = TURNS[: max(63, 2 * count) if count < 252 else None]
        assert {puzzle_in_turn(turn, count) for turn in lap} == {*range(1, count + 1)}, count


def test_a_new_puzzle_changes_only_the_days_that_it_takes():
    for count in COUNTS:
        for turn in TURNS:
            assert puzzle_in_turn(turn, count + 1) in (puzzle_in_turn(turn, count), count + 1)


@pytest.mark.parametrize(("turn", "number"), [(0, 1), (1, 38), (2, 12), (10_406, 30)])
def test_the_first_63_keep_their_days(turn, number):
    assert puzzle_in_turn(turn, 63) == number
