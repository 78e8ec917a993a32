"""Finds a Chromium for the tests, installing one if need be: `python -m tools.browser`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ("--disable-background-networking", "--disable-component-update")
"""Flags that keep the browser from calling its makers."""

_LIGHTEST = "chromium-headless-shell"
"""The same engine without the browser's own windows, which take a quarter of the tests' time."""
_NAMES = (_LIGHTEST, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ADVICE = """No Chromium was found, and none could be installed. Do one of these, then try again:
  - install Chromium or Chrome, with `chromium` or `google-chrome` on your PATH
    (Debian: apt-get install chromium; Fedora: dnf install chromium);
  - run `.venv/bin/playwright install --with-deps chromium`."""


def on_path() -> str | None:
    """Return the Chromium on the PATH. None means Playwright's own."""
    return next(filter(None, map(shutil.which, _NAMES)), None)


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


def _playwright_has_one() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def main() -> None:
    """Make sure of a browser: one on the PATH, else Playwright's, else the system's package."""
    if not (
        on_path()
        or _playwright_has_one()
        or _succeeds(sys.executable, "-m", "playwright", "install", "chromium")
        or any(install_packages(it, "fonts-noto-core") and on_path() for it in _NAMES[:2])
    ):
        sys.exit(_ADVICE)


if __name__ == "__main__":
    main()
