import pickle
from itertools import permutations

import pytest

from parlour.games.chabyrinthe import events as chabyrinthe
from parlour.games.gype import events as gype
from parlour.games.gype.view.controls import Swapped

KINDS = [
    kind
    for module in (chabyrinthe, gype)
    for kind in vars(module).values()
    if getattr(kind, "__module__", None) == module.__name__
] + [Swapped]


def sample(kind):
    return kind(*range(len(kind._fields)))


def test_events_of_different_kinds_differ():
    assert gype.Dealt(0, "FBST") != gype.LinedUp(0, "FBST")
    for one, other in permutations(map(sample, KINDS), 2):
        assert (one == other, one != other) == (False, True)
    assert len({*map(sample, KINDS)}) == len(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_an_event_is_still_a_named_tuple(kind):
    event = sample(kind)
    plain = (*event,)
    assert event == sample(kind) == plain == pickle.loads(pickle.dumps(event))
    assert (event != sample(kind), event != plain, event != "text") == (False, False, True)
    assert event != event._replace(**{kind._fields[0]: -1})
    assert hash(event) == hash(plain)
