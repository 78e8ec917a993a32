"""The tutorial, followed to the letter."""

import os
import re
import subprocess
import sys

from tools import ROOT


def test_the_tutorial_prints_what_it_shows_and_ends_by_beating_level_2(tmp_path):
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    env = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    source = printed = ""
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if kind == "python":
            source += block
            (tmp_path / "mybot.py").write_text(source, "utf-8")
            continue
        typed, _newline, shown = block.partition("\n")
        command = [sys.executable, "-m", *typed.removeprefix("$ ").split()]
        printed = subprocess.check_output(command, cwd=tmp_path, env=env, text=True)
        assert printed == shown
    assert "\nlevel:2 " in printed
    assert int(re.search(r"Planner .*\((\d+)% to", printed)[1]) > 50
