"""Makes sure of Firefox and WebKitGTK, and their drivers: `python -m tools.engines`."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools import ROOT
from tools.browser import install_packages

_PACKAGES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
_GECKO = ROOT / "build" / "gecko"


def firefox() -> str | None:
    """Find Firefox."""
    return shutil.which("firefox-esr") or shutil.which("firefox")


def geckodriver() -> str | None:
    """Find Firefox's driver. Given None, Selenium downloads one."""
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=_GECKO / "bin")


def mini_browser() -> str:
    """Find WebKitGTK's own small browser."""
    places = ("lib/*/webkit2gtk-*/MiniBrowser", "libexec/webkit2gtk-*/MiniBrowser")
    return str(max(path for place in places for path in Path("/usr").glob(place)))


def main() -> None:
    """Install what is missing, or say what to install."""
    missing = [package for program, package in _PACKAGES.items() if not shutil.which(program)]
    if firefox() and "firefox-esr" in missing:
        missing.remove("firefox-esr")
    if missing and not install_packages(*missing):
        sys.exit(f"These tests need Linux, and these packages: {' '.join(missing)}")
    if not geckodriver() and shutil.which("micromamba"):
        create = ["micromamba", "create", "-qy", "-p", str(_GECKO), "-c", "conda-forge"]
        subprocess.run([*create, "geckodriver"], check=True)


if __name__ == "__main__":
    main()
