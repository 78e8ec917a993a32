import pytest

import parlour
from parlour.games import exercises
from parlour.games.registry import GAMES
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage.progress import TRIES
from parlour.ui.markup import to_html
from tools import drills, puzzles
from tools.strength.habits import HABITS

TOPICS = [topic for game in GAMES.values() for topic in game.topics().values()]
every_topic = pytest.mark.parametrize("topic", TOPICS, ids=lambda it: f"{it.game}-{it.key}")


def drill_of(topic):
    return GAMES[topic.game].strategy().drills()[topic.key]


def sketches(device):
    return [it.style for it in device.app.screen.table.scene.sketches]


def test_every_topic_has_positions_and_a_row_in_the_arena():
    assert [(it.game, it.title) for it in HABITS] == [(it.game, it.title) for it in TOPICS]
    for game in GAMES.values():
        assert [*game.strategy().drills()] == [*game.topics()]
    positions = [it.position for topic in TOPICS for it in drill_of(topic).positions]
    assert len({*positions}) == len(TOPICS) * (1 + len(TRIES))


@every_topic
def test_the_answers_are_what_level_4_plays(topic):
    for it in drill_of(topic).positions:
        assert drills.bot_turn(parlour.from_position(it.position), it.script, 4) == it.answer


@every_topic
def test_the_example_shows_the_poor_turn_then_the_good_one_then_both(device, topic):
    device.visit(topic.address)
    assert sketches(device) == ["played"]
    assert topic.advice not in device.text
    device.type(drill_of(topic).good[0][0])
    assert "atch first" in device.alert
    device.settle()
    assert sketches(device) == ["played", "better"]
    assert topic.advice in device.text
    assert device.app.screen.pointed == "next"
    assert not device.app.context.progress.done


@pytest.mark.parametrize("game", GAMES)
def test_following_the_pointer_finishes_every_lesson(device, game):
    topics = [*GAMES[game].topics().values()]
    device.visit(topics[0].address)
    for count, topic in enumerate(topics):
        assert device.app.screen.title == topic.title
        for _number in TRIES:
            assert device.app.context.progress.habits(game) == count
            device.do("next", "hint")
            device.follow_the_pointer()
            assert device.app.screen.solved
        device.do("next")
    assert device.text.count("3 of 3") == len(topics)
    device.reload()
    device.visit("#/learn")
    assert f"{len(topics)} of {len(topics)}" in device.text
    assert not device.app.context.progress.has_learned(game)


@every_topic
def test_most_turns_are_wrong_and_each_is_told_why(topic):
    fault = GAMES[topic.game].strategy().fault
    for it in drill_of(topic).positions:
        start, answer = parlour.from_position(it.position), exercises.answered(it)
        ends = (end for end in puzzles.tries(start, it.script) if end.state.turn != start.turn)
        plans = [end.actions for end in ends if len(end.actions) <= 2 or topic.key == "draw"]
        faults = [
            fault(topic.key, drills.steps_of(start, it.script, plan), answer) for plan in plans[:80]
        ]
        assert fault(topic.key, answer, answer) is None
        assert all(wrong.words for wrong in faults if wrong)
        assert faults.count(None) <= 0.6 * len(faults)


def test_a_gift_is_drawn_and_its_reason_outlasts_the_try(device):
    topic = GAMES["gype"].topics()["gifts"]
    exercise, fault = drill_of(topic).positions[1], GAMES["gype"].strategy().fault
    start, answer = parlour.from_position(exercise.position), exercises.answered(exercise)
    tries = (drills.steps_of(start, exercise.script, (it,)) for it in start.actions())
    whole = (steps for steps in tries if steps[-1].after.turn != start.turn)
    gift = next(it for it in whole if (wrong := fault("gifts", it, answer)) and wrong.reply)
    device.visit(f"{topic.address}/1")
    device.type(gift[0].action)
    assert sketches(device) == ["played"]
    device.settle()
    assert (device.match.state, sketches(device)) == (start, [])
    assert "That leaves the other side" in device.text
    assert not device.app.context.progress.done


@pytest.mark.parametrize("rest", ["chess", "gype/nothing", "gype/far/4", "gype/far/x"])
def test_a_wrong_address_is_refused(device, rest):
    device.visit(f"#/strategy/{rest}")
    assert device.alert


def test_a_lesson_is_one_players_own_and_counts_in_the_teachers_table(device):
    players = device.app.context.players
    lea, tom = (new_player(device.app.context, name) for name in ("Léa", "Tom"))
    device.do(f"who {lea.id}")
    for number in TRIES:
        device.visit(f"#/strategy/gype/far/{number}")
        device.do("hint")
        device.follow_the_pointer()
    assert [players.progress(it.id).habits("gype") for it in (lea, tom)] == [1, 0]
    device.visit("#/players")
    html = to_html(device.app.view())
    assert html.count("<td>1</td>") == 1
    assert f"/{len(GAMES['gype'].lessons().lessons) + len(GAMES['gype'].topics())}<" in html
