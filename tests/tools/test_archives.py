import subprocess
import sys

from tools import ROOT, archives

_ON_DEMAND = """
import sys
sys.path.append("first.zip")
import parlour.ui.markup
parlour.__path__.append("extras.zip/parlour")
import parlour.computer.answers
gype = parlour.games.registry.find("gype")
print(bool(gype.guide().rules), gype.puzzles().puzzles[0].grade)
"""


def test_only_what_is_for_programmers_is_left_out_of_the_site(tmp_path):
    kept = {"parlour/screens/command.py", "parlour/ui/commands.py", "parlour/web/server.py"}
    left_out = ("__main__.py", "cli/server.py", "pettingzoo.py", "games/gype/encoding.py")
    for name in {*kept, *(f"parlour/{it}" for it in left_out)}:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert archives._sources(tmp_path, "parlour").keys() == kept


def test_the_start_up_archive_has_each_table_but_no_bot_lesson_or_study():
    first = archives._needed_first(archives._sources(ROOT / "py", "parlour"))
    for name in ("games/gype/view/table.py", "games/gype/rules.py", "match/history.py"):
        assert f"parlour/{name}" in first
    on_demand = ("/ai/", "/learn/", "/analysis/", "core/data.py", "editor", "coach", "arena")
    on_demand += ("study/board", "/contest/")
    # A game in play earns keepsakes, so their names come first. Their art doesn't.
    on_demand += ("house_art",)
    keepsakes = {f"parlour/learn/{it}.py" for it in ("__init__", "catalogue", "offers")}
    assert {name for name in first if any(part in name for part in on_demand)} == keepsakes


def test_extras_and_their_data_are_found_whichever_packages_were_imported_before(tmp_path):
    first, extras = archives._split(archives._sources(ROOT / "py", "parlour"))
    archives._write(tmp_path / "first.zip", first)
    archives._write(tmp_path / "extras.zip", extras)
    command = [sys.executable, "-I", "-S", "-c", _ON_DEMAND]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "True 1\n"
