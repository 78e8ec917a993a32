"""Writes the whole site: `python -m tools.build [FOLDER]`."""

import shutil
import sys
import zipfile
from pathlib import Path

from tools import ROOT, licences, page, translations

_MODULES = ROOT / "node_modules"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js", "toml-*.js")


def build(site: Path) -> None:
    """Replace `site` with a fresh build."""
    shutil.rmtree(site, ignore_errors=True)
    _copy(_MODULES / "pyodide", _PYODIDE_FILES, site / "runtime" / "pyodide")
    _copy(_MODULES / "@pyscript/core/dist", _PYSCRIPT_FILES, site / "runtime" / "pyscript")
    _copy(ROOT, ("pyscript.toml", "py/main.py", "assets/shell.js", "assets/icon.svg"), site)
    catalogues = translations.compiled()
    (site / "index.html").write_text(page.render(catalogues), "utf-8")
    (site / "parlour.css").write_text(page.stylesheet(), "utf-8")
    (site / "licences.txt").write_text(licences.notices(), "utf-8")
    (site / ".nojekyll").touch()
    with zipfile.ZipFile(site / "parlour.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted((ROOT / "py" / "parlour").rglob("*.py")):
            archive.write(path, path.relative_to(ROOT / "py"))
        for code, catalogue in catalogues.items():
            archive.writestr(f"translations/{code}.mo", catalogue)


def _copy(source: Path, patterns: tuple[str, ...], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for pattern in patterns:
        for path in source.glob(pattern):
            shutil.copyfile(path, folder / path.name)


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
