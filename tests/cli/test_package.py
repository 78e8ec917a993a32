"""The wheel, installed away from the checkout."""

import json
import os
import re
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

import parlour
from parlour.cli.commands import main
from parlour.match import Match
from tools import ROOT, node


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [*pip, "wheel", "--no-build-isolation", "--no-index", "-w", folder, ROOT], check=True
    )
    venv.create(folder / "env")
    python = folder / "env/bin/python"
    subprocess.run(
        [*pip, "--python", python, "install", "--no-index", *folder.glob("*.whl")], check=True
    )
    return folder / "env/bin"


def test_the_wheel_gives_the_library_and_the_command_without_node(installed, tmp_path):
    alone = {"cwd": tmp_path, "env": {"PATH": str(installed)}, "text": True}
    script = "import parlour; print(parlour.new_game('gype').to_move)"
    assert subprocess.check_output(["python", "-c", script], **alone) == "0\n"
    subprocess.run(["parlour", "export", "site"], check=True, **alone)
    with subprocess.Popen(
        ["parlour", "serve", "--port", "0"], stdout=subprocess.PIPE, **alone
    ) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            served = urlopen(url).read()
        finally:
            server.terminate()
    assert (
        served
        == (tmp_path / "site/index.html").read_bytes()
        == (ROOT / "dist/index.html").read_bytes()
    )


BENCH = """
import json, sys, parlour
from parlour.match import Match

for game in ("gype", "chabyrinthe"):
    match = Match(parlour.new_game(game), seed=1)
    assert match._repr_svg_() == match.state._repr_svg_()
    print(json.dumps([parlour.svg(match.state), str(match.state)]))
    assert next(parlour.new_game("chabyrinthe", size=3).outcomes())
    assert parlour.analyse(match.state, lines=1)[0].actions[0] in match.state.actions()
bots = [parlour.bot("chabyrinthe", level) for level in (1, 2)]
assert sum(parlour.arena("chabyrinthe", bots, games=2, size=3, cats=[3, 4]).scores) == 1
"""


def test_the_wheel_draws_analyses_and_runs_an_arena_by_itself(installed, tmp_path):
    alone = {"cwd": tmp_path, "env": {"PATH": str(installed)}, "text": True}
    printed = subprocess.check_output(["python", "-c", BENCH], **alone)
    states = (Match(parlour.new_game(game), seed=1).state for game in ("gype", "chabyrinthe"))
    assert [json.loads(line) for line in printed.splitlines()] == [
        [parlour.svg(state), str(state)] for state in states
    ]


def test_building_without_node_says_so(monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    with pytest.raises(SystemExit, match="needs Node 20"):
        node.run("npm", "install")


def test_export_replaces_an_earlier_export_but_nobody_elses_files(tmp_path):
    export = ["export", "--site", str(ROOT / "dist")]
    main([*export, str(tmp_path / "ours")])
    (tmp_path / "ours/CNAME").write_text("games.example")
    main([*export, str(tmp_path / "ours")])
    assert (tmp_path / "ours/CNAME").exists()
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="holds other files"):
        main([*export, str(tmp_path)])
    assert (tmp_path / "index.html").read_text() == "mine"
