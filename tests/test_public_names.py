"""What outside programs may rely on. Add to these lists; never take from them."""

import inspect
import pkgutil

import pytest

import parlour
from parlour.match import Match, Seat

NAMES = {
    "parlour": (
        "CHANCE BadOption BadPosition BadRecord IllegalAction MalformedAction Refusal State bot"
        " from_position new_game analyse arena svg"
    ),
    "parlour.match": "COLOURS LONGEST_NAME",
    "parlour.match:Step": "mover",
    "parlour.match:Match": "state over can_undo undo_crosses_chance can_redo",
    "parlour.record": "FORMAT VERSION Record",
    "parlour.record:Summary": "id seats updated finished_early state name relaxed rolls over",
    "parlour.errors": "IllegalAction MalformedAction BadOption BadPosition BadRecord",
    "parlour.game": "CHANCE HIGHEST_LEVEL Mover Event Luck Options State",
    "parlour.game:Options": "players",
    "parlour.game:State": "awaited_chance scores winners standings stalled rolling_for to_move",
    "parlour.games.chabyrinthe.rules": "FACE_DOWN ACTIONS_PER_TURN",
    "parlour.games.chabyrinthe.rules:State": (
        "game grid unseen drawable hidden_cats may_draw awaited_chance scores winners standings"
        " stalled arriving board done ejected hand homes last_win options seat strays turn won"
    ),
    "parlour.games.gype.rules": "UNDRAWN EMPTY_BOARD",
    "parlour.games.gype.rules:State": (
        "game sides awaited_chance rolling_for scores winners standings stalled blocked board"
        " chain hands options rolled rolling seat turn winner"
    ),
}
"""What each module and class has, besides its tuples and calls."""

TUPLES = {
    "parlour.match:Seat": "name colour bot",
    "parlour.match:Step": "action before events after decided",
    "parlour.game:Game": "name title blurb credit",
    "parlour.bots:Thought": "plan positions",
    "parlour.games.chabyrinthe.events:Dealt": "board",
    "parlour.games.chabyrinthe.events:Turned": "seat cell angle",
    "parlour.games.chabyrinthe.events:Reached": "seat",
    "parlour.games.chabyrinthe.events:Drew": "seat shape",
    "parlour.games.chabyrinthe.events:Pushed": "seat slot card ejected",
    "parlour.games.chabyrinthe.events:CatWon": "seat cat slot home path",
    "parlour.games.chabyrinthe.events:HomeMoved": "home origin slot",
    "parlour.games.chabyrinthe.events:CatArrived": "cat slot",
    "parlour.games.chabyrinthe.rules:Stray": "slot cat",
    "parlour.games.gype.events:Dealt": "seat faces",
    "parlour.games.gype.events:LinedUp": "seat faces",
    "parlour.games.gype.events:Stepped": "die origin target",
    "parlour.games.gype.events:Hopped": "die origin target over",
    "parlour.games.gype.events:Leapt": "die origin target via",
    "parlour.games.gype.events:PickedUp": "die square",
    "parlour.games.gype.events:Rolled": "die square face",
    "parlour.games.gype.events:Stopped": "seat",
    "parlour.games.gype.events:Blocked": "seat turns_left",
}
"""Each named tuple's fields."""

CALLS = {
    "parlour:bot": "name level= seed=",
    "parlour:new_game": "name **chosen",
    "parlour:from_position": "position",
    "parlour:svg": "state * size= seats=",
    "parlour:arena": "game bots games= seed= * seconds= cores= save= names= **options",
    "parlour:analyse": "state lines=",
    "parlour.game:State.outcomes": "",
    "parlour.match:usual_seats": "players",
    "parlour.match:now": "",
    "parlour.match:Match": "start * seed= seats= actions= take_backs= script=",
    "parlour.match:Match.play": "*actions",
    "parlour.match:Match.undo": "",
    "parlour.match:Match.redo": "",
    "parlour.match:Match.finish": "",
    "parlour.match:Match.rename": "name",
    "parlour.match:Match.seal": "",
    "parlour.match:Match.rematch": "",
    "parlour.match:Match.branch": "length",
    "parlour.match:Match.inherit": "length",
    "parlour.match:Match.hand_over": "seat level * elsewhere=",
    "parlour.match:replay": "state actions first_number=",
    "parlour.match:places": "state",
    "parlour.record:dumps": "match",
    "parlour.record:write": "match",
    "parlour.record:loads": "text",
    "parlour.record:read": "record",
    "parlour.record:summarise": "text",
    "parlour.record:summary_of": "match",
    "parlour.record:parse": "text",
    "parlour.record:checked": "content",
    "parlour.record:check_version": "record newest",
    "parlour.record:fingerprint": "start actions",
    "parlour.record:family_of": "match_id",
    "parlour.record:branch_id": "match_id",
    "parlour.record:bad_field": "name",
    "parlour.errors:Refusal": "code text **details",
    "parlour.errors:quote": "value",
    "parlour.game:Luck.randrange": "stop",
    "parlour.game:Options.as_dict": "",
    "parlour.game:State.start": "options",
    "parlour.game:State.actions": "",
    "parlour.game:State.sample": "rng",
    "parlour.game:State.play": "action",
    "parlour.game:State.step": "action",
    "parlour.game:State.position": "",
    "parlour.game:game_over": "",
    "parlour.game:malformed": "action examples",
    "parlour.bots:Bot": "level seed",
    "parlour.bots:Bot.choose": "state",
    "parlour.bots:Bot.think": "state",
    "parlour.command:main": "arguments=",
    "parlour.command:prepare": "folder",
    "parlour.games.chabyrinthe.rules:State": (
        "options won board= ejected= hand= strays= arriving= homes= done= seat= turn= last_win="
    ),
    "parlour.games.chabyrinthe.rules:State.start": "options",
    "parlour.games.chabyrinthe.rules:State.position": "",
    "parlour.games.chabyrinthe.rules:State.connected": "",
    "parlour.games.gype.rules:State": (
        "options blocked board= hands= chain= rolling= rolled= seat= turn= winner="
    ),
    "parlour.games.gype.rules:State.start": "options",
    "parlour.games.gype.rules:State.squares_of": "seat",
    "parlour.games.gype.rules:State.goal_row": "seat",
    "parlour.games.gype.rules:State.is_blocked": "seat",
    "parlour.games.gype.rules:State.distance": "seat",
    "parlour.games.gype.rules:State.moves": "square",
    "parlour.games.gype.rules:State.position": "",
    "parlour.games.gype.rules:is_hand": "faces",
    "parlour.games.gype.rules:in_chain": "",
    "parlour.games.gype.rules:roll": "square",
    "parlour.games.gype.rules:step": "origin target",
    "parlour.games.gype.rules:hop": "origin target",
    "parlour.games.gype.rules:leap": "origin target path",
}
"""Each call's parameters. One that ends in `=` has a default."""

MATCH_ATTRIBUTES = (
    "id name start seed seats take_backs relaxed finished_early elsewhere par sent inherited"
    " rolls created updated revision steps actions undone"
)

POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def parameters(call):
    return [it for it in inspect.signature(call).parameters.values() if it.name != "self"]


def spelt(parameter):
    stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
    return stars + parameter.name + "=" * (parameter.default is not parameter.empty)


def test_the_package_exports_its_names():
    assert set(NAMES["parlour"].split()) <= set(parlour.__all__)


@pytest.mark.parametrize("place", NAMES)
def test_a_name_stays(place):
    holder = pkgutil.resolve_name(place)
    assert [name for name in NAMES[place].split() if not hasattr(holder, name)] == []


@pytest.mark.parametrize("place", TUPLES)
def test_a_tuple_is_made_and_unpacked_as_before(place):
    fields = TUPLES[place].split()
    made = pkgutil.resolve_name(place)(**{field: field for field in fields})
    assert [*made] == [getattr(made, field) for field in fields] == fields


@pytest.mark.parametrize("place", CALLS)
def test_a_call_takes_what_it_did_and_needs_no_more(place):
    today = parameters(pkgutil.resolve_name(place))
    promised = CALLS[place].split()
    in_order = CALLS[place].partition("*")[0].split()
    assert [spelt(it) for it in today if it.kind in POSITIONAL][: len(in_order)] == in_order
    assert {*promised} - {"*"} <= {spelt(it) for it in today}
    assert [it.name for it in today if spelt(it) not in promised and it.default is it.empty] == []


@pytest.mark.parametrize("name", MATCH_ATTRIBUTES.split())
def test_a_match_s_attribute_is_read_and_assigned_alone(name):
    match, date = Match(parlour.new_game("gype", players=2)), "2020-01-01T00:00:00Z"
    value = {
        "id": "other",
        "name": "Other",
        "seats": (Seat("Ann", "green"), Seat("Bo", "red")),
        "take_backs": False,
        "elsewhere": (1,),
        "par": 7,
        "created": date,
        "updated": date,
        "revision": 7,
    }.get(name, object())
    before = {it: getattr(match, it) for it in MATCH_ATTRIBUTES.split()}
    setattr(match, name, value)
    assert {it: getattr(match, it) for it in before} == before | {name: value}
