import doctest

from tools import ROOT


def test_the_manuals_worked_example_runs_as_printed():
    failed, tried = doctest.testfile(
        str(ROOT / "docs/bots.md"), module_relative=False, encoding="utf-8"
    )
    assert tried
    assert not failed
