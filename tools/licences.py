"""The licence notices of everything that the built site carries."""

import json
import os
import re
import tomllib
from importlib import metadata
from pathlib import Path
from typing import Any

from tools import ROOT, typeface
from tools.node import MODULES

IN_PYODIDE = tomllib.loads((ROOT / "tools/licences.toml").read_text("utf-8"))

_RULE = "\n\n" + "=" * 79 + "\n\n"
_BLANKS = re.compile(r"Copyright \(c\) <year>.*\s+|(?<=END OF TERMS AND CONDITIONS)[\s\S]*")
"""What a standard text leaves to be filled in. Each part's own notice stands above the text."""

_PYODIDE = """Pyodide {version}
Changed: exports and code that nothing uses are removed from pyodide.asm.js and pyodide.asm.wasm.
Its Python files are compiled without docstrings and cut to those in use, and its package loader
is replaced by a stand-in. The changed files remain under this licence.
Source: https://github.com/pyodide/pyodide/tree/{version}
{changes}"""
_PYSCRIPT = """
Changed: its Python files are compiled without docstrings and cut to those in use, and
pyscript.display and pyscript.web are replaced by stand-ins. Its JavaScript is unchanged.
Source: https://github.com/pyscript/pyscript
{changes}"""


def notices() -> str:
    """Write our licence, then the typeface's and the runtime's. Each text is given once."""
    segno = metadata.distribution("segno")
    pyodide = _PYODIDE.format(version=_package(MODULES / "pyodide")["version"], changes=_changes())
    parts = [
        ("Parlour's own code and art", (ROOT / "LICENSE").read_text("utf-8")),
        (
            "The typeface Nunito, cut to the letters in use",
            (typeface.PACKAGE / "LICENSE_FONT").read_text("utf-8"),
        ),
        (pyodide, _standard_text("MPL-2.0")),
        *(
            (f"{it['name']} (in Pyodide)\n{it['notice']}", _standard_text(it["licence"]))
            for it in IN_PYODIDE["parts"]
        ),
        (f"segno {segno.version}", segno.read_text("licenses/LICENSE") or ""),
        *map(_npm_notice, sorted(_bundled(MODULES / "@pyscript/core", set()))),
    ]
    sharing: dict[str, list[str]] = {}
    for notice, text in dict.fromkeys(parts):
        sharing.setdefault(text.strip(), []).append(notice)
    return _RULE.join("\n\n".join([*names, text]) for text, names in sharing.items()) + "\n"


def _changes() -> str:
    """Say where our changes are. A build on GitHub knows the address of its own source."""
    repository = os.environ.get("GITHUB_REPOSITORY")
    address = f": https://github.com/{repository}" if repository else "."
    return f"The changes are made by tools/runtime/ in Parlour's source{address}"


def _npm_notice(folder: Path) -> tuple[str, str]:
    package = _package(folder)
    notice = f"{package['name']} {package['version']}"
    if package["name"] == "@pyscript/core":
        notice += _PYSCRIPT.format(changes=_changes())
    if files := sorted(folder.glob("LICENSE*")):
        return notice, files[0].read_text("utf-8")
    return f"{notice}\nCopyright (c) {package['author']}.", _standard_text(package["license"])


def _standard_text(licence: str) -> str:
    path = MODULES / f"spdx-license-list/licenses/{licence.partition(' WITH ')[0]}.json"
    return _BLANKS.sub("", json.loads(path.read_text("utf-8"))["licenseText"])


def _package(folder: Path) -> Any:
    return json.loads((folder / "package.json").read_text("utf-8"))


def _bundled(folder: Path, found: set[Path]) -> set[Path]:
    """Gather a package and its dependencies, each where Node would find it."""
    found.add(folder)
    for name in _package(folder).get("dependencies", {}):
        places = (parent / "node_modules" / name for parent in (folder, *folder.parents))
        if (dependency := next(place for place in places if place.is_dir())) not in found:
            _bundled(dependency, found)
    return found
