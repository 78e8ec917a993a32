"""Sorts the site's Python into three archives: `library`, `parlour` and `extras`.

This runs under Pyodide: `tools.archives FOLDER`.
"""

import ast
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path, PurePath
from zipfile import ZipFile, ZipInfo

from tools.cache import cached
from tools.runtime import bytecode, trimmed_library

_PYSCRIPT = Path("/node_modules/@pyscript/core/src/stdlib")
_NOT_FOR_THE_PAGE = (
    "parlour/__main__.py",
    "parlour/cli",
    "parlour/api/arena.py",
    "parlour/computer/arena",
    "parlour/pettingzoo.py",
    "parlour/games/**/encoding.py",
)
_FIRST_SCREENS = (
    "web/page/page.py",
    "match/*.py",
    *(
        f"games/*/{it}.py"
        for it in ("position", "head_starts", "deeds", "view/table", "view/guide")
    ),
)
"""These, and all that they import, are fetched at the start. The rest is fetched on demand."""


def _sources(root: Path, package: str) -> dict[str, bytes]:
    kinds = ("*.py", "*.json", "*.svg")
    paths = (path for kind in kinds for path in (root / package).rglob(kind))
    left_out = [path for it in _NOT_FOR_THE_PAGE for path in root.glob(it)]
    wanted = (path for path in paths if not any(map(path.is_relative_to, left_out)))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in wanted}


def _imports(name: str, source: bytes) -> list[str]:
    """Name what a module may import as it loads."""
    inputs = (source, Path(__file__))
    names = cached(
        f"{sys.platform}/{name}.imports", inputs, lambda: " ".join(_read_imports(source)).encode()
    )
    return names.decode().split()


def _read_imports(source: bytes) -> Iterator[str]:
    for node in ast.parse(source).body:
        for statement in node.body if isinstance(node, ast.Try) else [node]:
            if isinstance(statement, ast.Import):
                yield from (alias.name for alias in statement.names)
            elif isinstance(statement, ast.ImportFrom) and not statement.level:
                yield str(statement.module)
                yield from (f"{statement.module}.{alias.name}" for alias in statement.names)


def _needed_first(sources: dict[str, bytes]) -> dict[str, bytes]:
    needed = [name for name in sources if any(map(PurePath(name).match, _FIRST_SCREENS))]
    for name in needed:
        stems = (module.replace(".", "/") for module in _imports(name, sources[name]))
        files = [
            *(stem + ending for stem in stems for ending in (".py", "/__init__.py")),
            *(f"{it}/__init__.py" for it in PurePath(name).parents),
        ]
        needed += {file for file in files if file in sources and file not in needed}
    return {name: sources[name] for name in needed}


def _split(sources: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Divide the package into what is needed first, and the extras.

    An ordinary package is sought in one archive only. So a folder that lies in both becomes a
    namespace package: its `__init__`, which is only a docstring, gives way to an entry in each.
    """
    first = _needed_first(sources)
    extras = {name: source for name, source in sources.items() if name not in first}
    for folder in {it for name in extras for it in PurePath(name).parents[:-2]}:
        if (init := first.pop(f"{folder}/__init__.py", None)) is not None:
            assert not ast.parse(init).body[1:], f"{folder} can't be split: its __init__ has code"
            first[f"{folder}/"] = extras[f"{folder}/"] = b""
    return first, extras


def _library_for(sources: dict[str, bytes]) -> dict[str, bytes]:
    wanted = {
        it for name in sources if name.endswith(".py") for it in _imports(name, sources[name])
    }
    return trimmed_library.needed_by(wanted, _sources(_PYSCRIPT, "pyscript"))


def _write(path: Path, sources: dict[str, bytes]) -> None:
    """Write an uncompressed zip whose bytes depend on nothing but `sources`."""
    with ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            if name.endswith(".py"):
                archive.writestr(ZipInfo(f"{name}c"), bytecode.compiled(name, source))
            else:
                archive.writestr(ZipInfo(name), source)


def main(folder: Path) -> None:
    """Write `library.zip`, `parlour.zip` and `extras.zip` in the folder that holds `segno`."""
    ours, extras = _split(_sources(Path("py"), "parlour"))
    extras |= _sources(folder, "segno")
    first = _library_for(ours)
    _write(folder / "library.zip", first)
    _write(folder / "parlour.zip", ours)
    # Only now, or all that this imports would count as loaded at the start.
    materials = import_module("parlour.exchange.picture_materials")
    more = {name: source for name, source in _library_for(extras).items() if name not in first}
    _write(folder / "extras.zip", extras | more | {materials.PACKED: materials.pack(Path())})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
