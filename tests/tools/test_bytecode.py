from tools import ROOT, bytecode


def test_only_the_command_line_is_left_out_of_the_site(tmp_path):
    kept = {"parlour/screens/command.py", "parlour/ui/commands.py", "parlour/web/server.py"}
    for name in {*kept, "parlour/command.py", "parlour/__main__.py", "parlour/cli/server.py"}:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert bytecode._sources(tmp_path, "parlour").keys() == kept


def test_the_start_up_archive_has_each_table_but_no_bot_lesson_or_coach():
    first = bytecode._needed_first(bytecode._sources(ROOT / "py", "parlour"))
    assert {"parlour/games/gype/view/table.py", "parlour/games/gype/rules.py"} <= first.keys()
    on_demand = ("/ai/", "/learn/", "/analysis/", "core/data.py")
    assert [name for name in first if any(part in name for part in on_demand)] == []
