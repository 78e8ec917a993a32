"""What every game must do, whatever its options and however it is played."""

import copy
import random
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from parlour import CHANCE, BadPosition, IllegalAction, from_position, new_game, record
from parlour.games.registry import GAMES
from parlour.match import Match, replay
from tests.games.profiles import PROFILES
from tests.runtimes.checks import PLAYTHROUGHS

pytestmark = pytest.mark.parametrize("game", GAMES)

# The same examples on every run and every machine, however slow.
repeatable = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow],
)
seeds = st.integers(0, 2**32)


class History(list):
    """Steps that a failure reports as something to replay, and not as pages of boards."""

    def __repr__(self):
        return f"{self[0].before.position()}: {[step.action for step in self]}"


def play_at_random(state, rng, length):
    steps = []
    while state.to_move is not None and len(steps) < length:
        if state.to_move == CHANCE:
            action = state.sample(rng)
        else:
            # The verb first, or a lone `draw` or `stop` would be lost among the other actions.
            by_verb = {}
            for legal in state.actions():
                by_verb.setdefault(re.sub(r" .*|[a-z][0-9]", "", legal), []).append(legal)
            action = rng.choice(rng.choice([*by_verb.values()]))
        steps += replay(state, [action])
        state = steps[-1].after
    return steps


@st.composite
def random_games(draw, game):
    start = new_game(game, **draw(PROFILES[game].options))
    return play_at_random(start, random.Random(draw(seeds)), draw(st.integers(1, 150)))


@st.composite
def late_games(draw, game):
    playthrough = draw(st.sampled_from([each for each in PLAYTHROUGHS if each["game"] == game]))
    actions = [action for *_expected, action in playthrough["steps"]]
    length = len(actions) - draw(st.integers(0, len(actions) // 2))
    return replay(new_game(game, **playthrough["options"]), actions[:length])


def histories(game):
    """Steps from a game's start. Random play seldom gets near the end, so playthroughs add that."""
    return (random_games(game) | late_games(game)).map(History)


def accepts(state, action):
    try:
        state.play(action)
    except IllegalAction as refusal:
        explanation = str(refusal)
    else:
        return True
    assert explanation
    return False


def mutated(position, rng):
    """Drop, repeat or replace a small part of a position."""
    parts = re.split(r"([ =,:/])", position)
    at = rng.randrange(0, len(parts), 2)
    part = parts[at]
    match rng.choice(["drop", "repeat", "borrow", "digit", "noise"]):
        case "drop":
            del parts[max(at - 1, 0) : at + 1]
        case "repeat":
            parts[at] = f"{part},{part}"
        case "borrow":
            parts[at] = rng.choice(parts[::2])
        case "digit":
            parts[at] = part[:-1] + rng.choice("0123456789")
        case "noise":
            parts[at] = rng.choice(["", "?", "-1", "²", "9" * 30])
    return "".join(parts)


@repeatable
@given(st.data())
def test_no_piece_is_made_or_lost(game, data):
    profile = PROFILES[game]
    for step in data.draw(histories(game)):
        assert profile.seen(step.before) <= profile.seen(step.after) <= profile.box(step.after)


@repeatable
@given(st.data())
def test_the_listed_actions_are_exactly_the_accepted_ones(game, data):
    steps = data.draw(histories(game))
    for state in (steps[-1].before, steps[-1].after):
        listed = state.actions()
        assert len(listed) == len({*listed})
        assert bool(listed) == isinstance(state.to_move, int)
        if state.to_move != CHANCE:
            attempts = {*listed, *PROFILES[game].attempts(state)}
            assert {action for action in attempts if accepts(state, action)} == {*listed}


@repeatable
@given(st.data(), st.text() | st.integers() | st.none())
def test_anything_else_is_refused_with_a_reason(game, data, junk):
    state = data.draw(histories(game))[-1].after
    assert accepts(state, junk) == (junk in state.actions())


@repeatable
@given(st.data(), seeds)
def test_a_state_never_changes(game, data, seed):
    state = data.draw(histories(game))[-1].before
    original = copy.deepcopy(state)
    play_at_random(state, random.Random(seed), 5)
    assert state == original
    # Only a state made of immutable parts can be hashed.
    assert hash(state) == hash(original)
    with pytest.raises(AttributeError):
        state.turn += 1


@repeatable
@given(st.data())
def test_every_step_is_told_and_winners_come_only_at_the_end(game, data):
    for step in data.draw(histories(game)):
        state = step.after
        assert step.events
        assert len(state.scores) == len(state.standings) == state.options.players
        assert bool(state.winners) == (state.to_move is None)


@repeatable
@given(st.data())
def test_options_and_positions_come_back_as_the_same_state(game, data):
    steps = data.draw(histories(game))
    start = steps[0].before
    assert new_game(game, **start.options.as_dict()) == start
    for state in (start, *(step.after for step in steps[-50:])):
        assert from_position(state.position()) == state


@repeatable
@given(st.data(), seeds)
def test_a_record_comes_back_as_the_same_match(game, data, seed):
    steps = data.draw(histories(game))
    match = Match(steps[0].before, seed=seed, actions=[step.action for step in steps])
    text = record.dumps(match)
    loaded = record.loads(text)
    assert loaded.steps == match.steps
    assert record.dumps(loaded) == text
    assert record.summarise(text).state == match.state


@repeatable
@given(st.data(), seeds)
def test_a_mutated_position_is_refused_or_can_be_played_on(game, data, seed):
    rng = random.Random(seed)
    for step in rng.choices(data.draw(histories(game)), k=60):
        try:
            state = from_position(mutated(step.after.position(), rng))
        except BadPosition:
            continue
        for later in (state, *(step.after for step in play_at_random(state, rng, 6))):
            assert from_position(later.position()) == later, f"from {state.position()}"
