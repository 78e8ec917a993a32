"""The manual's examples, followed to the letter."""

import doctest
import os
import re
import subprocess
import sys
from textwrap import dedent

import pytest

from tools import ROOT


def blocks(path):
    """List a page's fenced blocks, each with its language."""
    found = re.findall(r"^ *```(\w*)\n(.*?)^ *```$", path.read_text("utf-8"), re.S | re.M)
    return [(language, dedent(text)) for language, text in found]


def examples(path):
    return [text for language, text in blocks(path) if language == "python" or is_session(text)]


def is_session(text):
    return text.startswith(">>> ")


PAGES = [it for it in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))) if examples(it)]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_a_page_s_python_runs_in_order_and_its_sessions_print_what_they_show(
    path, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for text in examples(path):
        if is_session(text):
            session = doctest.DocTestParser().get_doctest(text, names, path.name, str(path), 0)
            runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
            assert not runner.run(session, clear_globs=False).failed
            names |= session.globs
        else:
            exec(compile(text, f"<{path.name}>", "exec"), names)


def test_the_tutorial_s_commands_print_what_it_shows_and_end_by_beating_level_2(tmp_path):
    [tutorial] = [path for path in PAGES if path.name == "tutorial.md"]
    env = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    source = printed = ""
    for language, text in blocks(tutorial):
        if language == "python":
            source += text
            (tmp_path / "mybot.py").write_text(source, "utf-8")
        elif text.startswith("$ "):
            typed, _newline, shown = text.removeprefix("$ ").partition("\n")
            command = [sys.executable, "-m", *typed.split()]
            printed = subprocess.check_output(command, cwd=tmp_path, env=env, text=True)
            assert printed == shown
    assert "\nlevel:2 " in printed
    assert int(re.search(r"Planner .*\((\d+)% to", printed)[1]) > 50
