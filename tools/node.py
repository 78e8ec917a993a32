"""Running the build's few Node scripts."""

import shutil
import subprocess

from tools import ROOT

MODULES = ROOT / "node_modules"
PINS = ROOT / "package.json"
_MISSING = (
    "Building Parlour needs Node 20 or newer, with npm: https://nodejs.org. "
    "An installed wheel doesn't."
)


def run(program: str, *arguments: object) -> bytes:
    """Run `node` or `npm` in the project, and return what it prints."""
    path = shutil.which(program)
    if not path:
        raise SystemExit(_MISSING)
    command = [path, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


def under_pyodide(module: str, *arguments: object) -> str:
    """Run one of the project's modules under Pyodide, and return what it prints."""
    return run("node", "tools/pyodide.mjs", module, *arguments).decode()


def install() -> None:
    """Fetch the pinned packages, unless that was done since they last changed."""
    stamp = MODULES / "installed"
    if not stamp.exists() or stamp.read_bytes() != PINS.read_bytes():
        run("npm", "install")
        stamp.write_bytes(PINS.read_bytes())
    stamp.touch()  # For make.


if __name__ == "__main__":
    install()
