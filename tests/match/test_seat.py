import copy
import pickle

import parlour
from parlour import record
from parlour.match import Match, Seat

LEA = Seat("Léa", "blue", picture="cat-3", player="p1")


def test_a_seat_keeps_its_face_when_copied_or_filed():
    assert copy.deepcopy(LEA) == pickle.loads(pickle.dumps(LEA)) == LEA
    seats = (LEA, Seat(bot=2, strength=170))
    assert record.loads(record.dumps(Match(parlour.new_game("gype"), seats=seats))).seats == seats
