import pytest

from tools import cache


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")


def test_a_step_runs_again_only_when_an_input_changes(tmp_path):
    source = tmp_path / "source"
    source.write_text("one")
    assert cache.cached("step", [source, b"flag"], lambda: b"first") == b"first"
    assert cache.cached("step", [source, b"flag"], lambda: b"second") == b"first"
    source.write_text("two")
    assert cache.cached("step", [source, b"flag"], lambda: b"third") == b"third"
    assert cache.cached("step", [b"twof", b"lag"], lambda: b"fourth") == b"fourth"
    assert [it.name for it in cache.FOLDER.iterdir()] == ["step"]
