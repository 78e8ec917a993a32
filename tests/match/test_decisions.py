"""What was played as one is taken back as one, even after a reload."""

import pytest

import parlour
from parlour import record
from parlour.match import Match

ROUTE = ("c1xe3", "e3xe5", "e5xg7")


def hopped():
    match = Match(parlour.from_position("gype south=Fc1,Bd2 north=Te4,Sf6,Bb8"), seed=1)
    match.play(*ROUTE)
    return match


def test_a_route_is_undone_and_redone_whole_across_reloads():
    match = record.loads(record.dumps(hopped()))
    match.undo()
    assert match.actions == []
    match = record.loads(record.dumps(match))
    match.redo()
    assert match.actions == hopped().actions
    match.undo()
    match.play(ROUTE[0])
    assert "joined" not in record.write(match)


@pytest.mark.parametrize("joined", [[0], ["2"], [[2]], 2])
def test_a_bad_list_is_refused(joined):
    with pytest.raises(parlour.BadRecord, match="joined"):
        record.read(record.write(hopped()) | {"joined": joined})
