"""A match's parts: its label, its notes, its copies, and who may change them."""

import ast

from parlour import from_position, new_game, record
from parlour.match import Label, Match
from parlour.match.attributes import Attributes
from tools import ROOT

DUEL = from_position("gype south=Be2 north=Fe3,Fe5,Fb8")
NOON, NIGHT = "2030-01-01T12:00:00.000Z", "2030-01-01T23:00:00.000Z"


def test_the_clock_and_the_ids_are_the_caller_s():
    label = Label.new(lambda: NOON, lambda: "7", prefix="daily-", name=" Sunday ")
    match = Match(DUEL, label=label, clock=lambda: NIGHT)
    match.play("roll e2")
    assert match.label == ("daily-7", "Sunday", NOON, NIGHT, 1)
    assert match.rematch().created == match.branch(0).created == NIGHT
    assert match.rematch(label).label == match.branch(0, label).label == label


def test_notes_are_saved_and_par_keeps_its_field():
    match = Match(new_game("gype"), notes={"handicap": -2})
    match.note("par", 7)
    fields = record.write(match)
    assert (fields["par"], fields["notes"], match.par, match.revision) == (
        7,
        {"handicap": -2},
        7,
        1,
    )
    assert record.loads(record.dumps(match)).notes == {"handicap": -2, "par": 7}


def test_a_copy_goes_on_by_itself_with_the_same_luck():
    match = Match(DUEL, seed=3)
    before, copy = record.dumps(match), match.copy()
    steps = copy.play("roll e2")
    copy.note("par", 1)
    assert record.dumps(match) == before
    assert match.play("roll e2") == steps


def test_only_a_match_changes_a_match():
    fields = {*dir(Attributes), *Attributes.__annotations__, *Match.__annotations__}
    package = ROOT / "py/parlour"
    writes = [
        f"{path.relative_to(package)}: {ast.unparse(node)}"
        for path in package.rglob("*.py")
        if path.parent != package / "match"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr in fields and ast.unparse(node.value) != "self"
    ]
    assert writes == []
