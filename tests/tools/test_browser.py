"""Getting a browser on a new machine, with stand-ins for the installers."""

import pytest

from tools import browser


@pytest.fixture
def programs(monkeypatch):
    """Those on the PATH of a machine where Playwright can't download its own browser."""
    found = {"chromium-headless-shell"}
    monkeypatch.setattr(browser.shutil, "which", lambda name: name if name in found else None)
    monkeypatch.setattr(browser, "_has_full", lambda: bool(browser._full_on_path()))
    monkeypatch.setattr(browser, "_succeeds", lambda *_command: False)
    return found


def test_the_headless_shell_alone_is_not_enough(programs, monkeypatch):
    monkeypatch.setattr(browser, "install_packages", lambda *names: programs.update(names) or True)
    browser.main()
    assert "chromium" in programs
    assert browser.on_path() == "chromium-headless-shell"


@pytest.mark.usefixtures("programs")
def test_with_no_way_to_install_one_it_says_what_to_do():
    with pytest.raises(SystemExit, match="apt-get install chromium"):
        browser.main()
