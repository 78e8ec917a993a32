"""Finds a full Chromium for the tests, installing one if need be: `python -m tools.browser`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import BrowserType, sync_playwright

QUIET = ("--disable-background-networking", "--disable-component-update")
"""Flags that keep the browser from calling its makers."""

_LIGHTEST = "chromium-headless-shell"
"""The same engine without the browser's own windows, which take a quarter of the tests' time."""
_FULL = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ADVICE = """No full Chromium was found, and none could be installed. Do one of these:
  - install Chromium or Chrome, with `chromium` or `google-chrome` on your PATH
    (Debian: apt-get install chromium; Fedora: dnf install chromium);
  - run `.venv/bin/playwright install --with-deps chromium`."""


def on_path() -> str | None:
    """Return the lightest Chromium on the PATH. None means Playwright's own."""
    return shutil.which(_LIGHTEST) or _full_on_path()


def full(chromium: BrowserType) -> str | None:
    """Return the browser that people use, which has faults that the headless shell hides."""
    own = chromium.executable_path
    return _full_on_path() or (own if Path(own).exists() else None)


def _full_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _FULL)), None)


def install_packages(*names: str) -> bool:
    """Install system packages, where that needs no password; return whether it worked."""
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    return _succeeds(*apt, "update") and _succeeds(*apt, "install", "-y", *names)


def _succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, check=False, timeout=300).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _has_full() -> bool:
    with sync_playwright() as playwright:
        return full(playwright.chromium) is not None


def main() -> None:
    """Make sure of a full browser: one on the PATH, else Playwright's, else the system's."""
    if _has_full() or _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        return
    # Not every system has a package of the headless shell, which only saves time.
    if not install_packages("chromium", "fonts-noto-core", _LIGHTEST):
        install_packages("chromium", "fonts-noto-core")
    if not _has_full():
        sys.exit(_ADVICE)


if __name__ == "__main__":
    main()
