"""The few verbs that the rules tests are written in."""

from collections import Counter

import pytest

from parlour import IllegalAction


def play(state, *actions):
    for action in actions:
        state = state.play(action)
    return state


def refusal(state, action):
    """Return the code with which an action is refused."""
    assert action not in state.actions()
    with pytest.raises(IllegalAction) as caught:
        state.play(action)
    return caught.value.code


def assert_events(state, action, *expected):
    _after, events = state.step(action)
    assert events == expected, f"{action!r} gave {events}"
    # Named tuples of different types are equal whenever their fields are.
    assert [*map(type, events)] == [*map(type, expected)], f"{action!r} gave {events}"


class Loaded:
    """Luck that always gives one number, and notes how many it had to choose from."""

    def __init__(self, number):
        self.number = number
        self.choices = 0

    def randrange(self, stop):
        self.choices = stop
        return self.number


def odds(state):
    """Count the ways to each outcome of a chance step that takes one random number."""
    probe = Loaded(0)
    state.sample(probe)
    return Counter(state.sample(Loaded(number)) for number in range(probe.choices))
