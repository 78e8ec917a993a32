"""A match's parts: its label, its notes, its copies, and who may change them."""

import pytest

from parlour import from_position, new_game, record
from parlour.match import Label, Match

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


@pytest.mark.parametrize("name", ["id", "seats", "seed", "notes", "par"])
def test_what_a_match_shows_of_its_parts_is_read_only(name):
    match = Match(DUEL)
    with pytest.raises(AttributeError):
        setattr(match, name, getattr(match, name))


def test_a_file_s_notes_become_marks_and_are_written_back_as_they_came():
    notes = {"won.blue": 2, "mine": 0, "series": 3, "since1": 4, "moved.red": -1, "earlier": 0}
    notes |= {"helped.blue": 1, "reviewed": 1, "hinted.red": 1, "branched": 2, "won.pink": 5}
    match = record.read(record.write(Match(DUEL)) | {"notes": notes})
    marks = match.marks
    assert (marks.hinted, marks.helped, marks.moved) == ({"red"}, {"blue"}, {"red": -1})
    assert (marks.won, marks.series, marks.taken_over) == ({"blue": 2}, 3, {1: 4})
    assert marks.reviewed
    assert marks.branched
    assert [*record.write(match)["notes"].items()] == [*notes.items()]
