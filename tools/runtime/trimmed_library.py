"""Keeps only the part of Python's library that our imports reach. This runs under Pyodide.

Buys download.
"""

# Expects 1 in pyodide.asm.js: ("pyodide.code")
# Expects 1 in pyodide.asm.js: ("pyodide.ffi")
# Expects 1 in pyodide.asm.js: ("pyodide._package_loader")

import ast
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path, PurePath
from zipfile import ZipFile

from tools.cache import cached
from tools.runtime import PatchError, stand_ins

STARTED_BY_THE_RUNTIME = (
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "encodings.utf_8",
    "importlib.util",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi.wrappers",
    "pyscript",
)
"""What Pyodide and PyScript import from C or JavaScript, where no `import` shows it."""


def needed_by(wanted: Collection[str], pyscript: Mapping[str, bytes]) -> dict[str, bytes]:
    """Gather the sources that these imports reach, by their paths, with stand-ins in place."""
    names = [*STARTED_BY_THE_RUNTIME, *sorted(wanted)]
    stock = _stock_library()
    stand_ins.check(wanted, {*map(_module_name, (*stock, *pyscript))})
    loaded = _loaded_after(names)
    sources = {path: it for path, it in stock.items() if _module_name(path) in loaded} | {
        **pyscript
    }
    paths = {_module_name(path): path for path in sources}
    if missing := [name for name in STARTED_BY_THE_RUNTIME if name not in paths]:
        raise PatchError(__file__, f"the library has no {', '.join(missing)}")
    reached: dict[str, bytes] = {}
    for name in names:
        if name in paths and (path := paths[name]) not in reached:
            reached[path] = stand_ins.source(name) if name in stand_ins.REPLACED else sources[path]
            names += [name.rpartition(".")[0], *_cached_imports(path, reached[path])]
    return {path: source for path, source in reached.items() if not _is_built_in(path)}


def _loaded_after(names: Iterable[str]) -> set[str]:
    """Importing for real rules out what is meant for other systems, or for a command line."""
    for name in names:
        if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide", "_pyodide"}:
            # What is imported from a package may be a module of it, or only a name.
            with suppress(ModuleNotFoundError):
                import_module(name)
    return {*sys.modules}


@cache
def _stock_library() -> dict[str, bytes]:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        return {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}


def _cached_imports(path: str, source: bytes) -> list[str]:
    def read() -> bytes:
        package = ".".join(PurePath(path).parent.parts)
        return " ".join(_imports(ast.parse(source), package)).encode()

    return cached(f"library/{path}.imports", (source, Path(__file__)), read).decode().split()


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    """Name all that some code may import, even inside a function."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
    elif not isinstance(node, ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _imports(child, package)


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_built_in(path: str) -> bool:
    spec = getattr(sys.modules.get(_module_name(path)), "__spec__", None)
    return spec is not None and spec.origin == "frozen"
