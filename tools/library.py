"""Chooses the part of Python's library that the page downloads. This runs under Pyodide."""

import ast
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from importlib.util import resolve_name
from pathlib import PurePath
from zipfile import ZipFile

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

DONE_WITHOUT: dict[str, tuple[str, ...]] = {
    # A page has no sockets, processes, threads or signals, and its event loop is Pyodide's.
    "asyncio.base_events": (),
    "asyncio.protocols": (),
    "asyncio.streams": (),
    "asyncio.subprocess": (),
    "asyncio.transports": (),
    "asyncio.unix_events": (),
    "concurrent.futures": ("ALL_COMPLETED", "FIRST_COMPLETED", "FIRST_EXCEPTION"),
    "ipaddress": (),
    "signal": (),
    "socket": ("AF_UNSPEC", "AI_PASSIVE"),
    "subprocess": ("PIPE",),
    "threading": (),
    # That loop prints its errors, and the browser knows the language.
    "logging": ("DEBUG",),
    "locale": (),
    # Nothing is installed or disassembled, and we draw the page ourselves.
    "dis": ("COMPILER_FLAG_NAMES",),
    "importlib.resources": (),
    "importlib.resources.abc": (),
    "pyodide._package_loader": (),
    "pyscript.display": (),
    "pyscript.web": (),
}
"""Modules that the library imports but a page never uses, with the constants read from them.

Each gives way to a stand-in, which refuses any other name. What only they import is left out.
"""
_ALSO_DEFINED = {
    "asyncio.unix_events": (
        "from asyncio.events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy\n"
        "__all__ = ('DefaultEventLoopPolicy',)"
    ),
    "pyodide._package_loader": (
        "from collections import UserString\n"  # JavaScript calls `__str__`, so not a plain text.
        "DSO_DIR = SITE_PACKAGES = UserString('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    "pyscript.display": "HTML = display = None",
    "threading": "from _thread import _local as local, allocate_lock as Lock",
}
_STAND_IN = """
__all__ = ()
def __getattr__(name):
    raise AttributeError(f"the page does without {__name__}.{name}: see tools/library.py")
"""


def needed_by(wanted: Collection[str], pyscript: Mapping[str, bytes]) -> dict[str, bytes]:
    """Gather the sources that these imports reach, by their paths, with stand-ins in place."""
    if refused := DONE_WITHOUT.keys() & wanted:
        raise SystemExit(f"The page does without {', '.join(sorted(refused))}: see {__name__}")
    names = [*STARTED_BY_THE_RUNTIME, *sorted(wanted)]
    sources = {**_loaded_after(names), **pyscript}
    paths = {_module_name(path): path for path in sources}
    reached: dict[str, bytes] = {}
    for name in names:
        if name in paths and (path := paths[name]) not in reached:
            reached[path] = _stand_in(name) if name in DONE_WITHOUT else sources[path]
            package = ".".join(PurePath(path).parent.parts)
            names += [name.rpartition(".")[0], *_imports(ast.parse(reached[path]), package)]
    return {path: source for path, source in reached.items() if not _is_built_in(path)}


def _loaded_after(names: Iterable[str]) -> dict[str, bytes]:
    """Importing for real rules out what is meant for other systems, or for a command line."""
    for name in names:
        if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide", "_pyodide"}:
            # What is imported from a package may be a module of it, or only a name.
            with suppress(ModuleNotFoundError):
                import_module(name)
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        paths = (path for path in archive.namelist() if path.endswith(".py"))
        return {path: archive.read(path) for path in paths if _module_name(path) in sys.modules}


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


def _stand_in(name: str) -> bytes:
    # An enumeration's member is written as its number.
    values = {it: getattr(import_module(name), it) for it in DONE_WITHOUT[name]}
    constants = (
        f"{constant} = {int(value) if isinstance(value, int) else value!r}"
        for constant, value in values.items()
    )
    return "\n".join((_STAND_IN, _ALSO_DEFINED.get(name, ""), *constants)).encode()


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_built_in(path: str) -> bool:
    spec = getattr(sys.modules.get(_module_name(path)), "__spec__", None)
    return spec is not None and spec.origin == "frozen"
