import re
from pathlib import Path

from parlour.match.seat import RUNGS, Seat
from parlour.ui.players import face, head_of, level_face

ART = (Path(__file__).parents[2] / "assets/art/players.svg").read_text("utf-8")


def test_every_rung_has_a_face_of_its_own_and_all_its_parts_are_drawn():
    heads = {head_of(Seat().on_rung(rung + 1)) for rung in range(len(RUNGS))}
    assert len(heads) == len(RUNGS)
    assert heads | set(re.findall(r'href="#(.*?)"', ART)) <= set(re.findall(r'id="(.*?)"', ART))


def test_a_level_wears_its_character_s_plain_face():
    assert [level_face(level) for level in range(5)] == [face(rung) for rung in (0, 3, 6, 9, 12)]
