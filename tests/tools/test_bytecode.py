import subprocess
import sys
import traceback

import pytest

from tools import ROOT, bytecode, library

_ON_DEMAND = """
import sys
sys.path.append("first.zip")
import parlour.ui.markup
parlour.__path__.append("extras.zip/parlour")
import parlour.computer.answers
gype = parlour.games.registry.find("gype")
print(gype.tally().title, gype.puzzles().puzzles[0].grade)
"""


def test_only_the_command_line_is_left_out_of_the_site(tmp_path):
    kept = {"parlour/screens/command.py", "parlour/ui/commands.py", "parlour/web/server.py"}
    for name in {*kept, "parlour/command.py", "parlour/__main__.py", "parlour/cli/server.py"}:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert bytecode._sources(tmp_path, "parlour").keys() == kept


def test_the_start_up_archive_has_each_table_but_no_bot_lesson_or_study():
    first = bytecode._needed_first(bytecode._sources(ROOT / "py", "parlour"))
    for name in ("games/gype/view/table.py", "games/gype/rules.py", "match/history.py"):
        assert f"parlour/{name}" in first
    on_demand = ("/ai/", "/learn/", "/analysis/", "core/data.py", "editor", "coach", "arena")
    on_demand += ("study/board", "/contest/")
    assert [name for name in first if any(part in name for part in on_demand)] == []


def test_extras_and_their_data_are_found_whichever_packages_were_imported_before(tmp_path):
    first, extras = bytecode._split(bytecode._sources(ROOT / "py", "parlour"))
    bytecode._write(tmp_path / "first.zip", first)
    bytecode._write(tmp_path / "extras.zip", extras)
    command = [sys.executable, "-I", "-S", "-c", _ON_DEMAND]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "Faces rolled 1\n"


def test_a_bug_report_still_has_its_line():
    with pytest.raises(ZeroDivisionError) as caught:
        exec(bytecode._compile("sums.py", b"one = 1\n\none / 0\n"), {})
    assert 'File "sums.py", line 3' in "".join(traceback.format_exception(caught.value))


def test_only_decorated_functions_keep_their_annotations():
    source = b"def plain(a: int) -> int: ...\n@staticmethod\ndef command(a: int): ...\n"
    exec(bytecode._compile("parlour/lamp.py", source), names := {})
    assert names["plain"].__annotations__ == {}
    assert names["command"].__func__.__annotations__ == {"a": int}


def test_the_build_refuses_code_that_imports_what_the_page_does_without():
    with pytest.raises(SystemExit, match="does without logging"):
        library.needed_by({"json", "logging"}, {})
