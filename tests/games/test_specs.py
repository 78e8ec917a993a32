import os
import subprocess
import sys

import pytest

from parlour.games.registry import GAMES
from parlour.match import usual_seats
from parlour.ui.table import Scene
from tools import ROOT, page


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_a_games_parts_agree_on_its_name_and_its_art_exists(spec):
    assert spec.rules().game == spec.bot(1, 0).game == spec.name
    for picture in (spec.cover(), spec.trophy()):
        assert f'id="{picture.attributes["href"].removeprefix("#")}"' in page.art()


def test_listing_the_games_loads_none_of_their_parts():
    program = "import parlour, sys; print(*sys.modules)"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    parts = {name for name in loaded.split() if name.startswith("parlour.") and name.count(".") > 2}
    assert parts == {f"parlour.games.{name}.spec" for name in GAMES}
    assert not {"parlour.ui", "parlour.learn", "parlour.analysis"} & {*loaded.split()}


def test_chabyrinthe_compares_a_solo_game_with_the_computers():
    spec = GAMES["chabyrinthe"]
    state = spec.daily().start()
    table = spec.table()(state, Scene(usual_seats(1)))
    assert spec.daily().notes(state) == {"par": state.turn}
    assert table.remark({"par": 7}) == "The computer took 7 turns."
    assert table.remark({}) == ""
