"""Tells a bot's own modules, which each game gets afresh, from libraries, which stay loaded."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

_STANDARD_LIBRARY = Path(os.__file__).parent
_PARLOUR = Path(__file__).parents[2]


def is_library(name: str) -> bool:
    """Whether a loaded module is Python's, Parlour's, compiled or installed."""
    if name == "__main__" or (module := sys.modules.get(name)) is None:
        return False
    file = getattr(module, "__dict__", {}).get("__file__")
    if not isinstance(file, str):
        top = name.partition(".")[0]
        if top != name:
            return is_library(top)
        folders = [*getattr(module, "__path__", ())]
        return any(map(_is_installed, folders)) or name in sys.stdlib_module_names
    return file.endswith((".so", ".pyd")) or _is_installed(file)


@cache
def _is_installed(file: str) -> bool:
    return any(map(_holds_libraries, Path(file).parents))


@cache
def _holds_libraries(folder: Path) -> bool:
    if folder in (_STANDARD_LIBRARY, _PARLOUR) or folder.name in ("site-packages", "dist-packages"):
        return True
    # As `pip install --target` leaves it.
    return str(folder) in sys.path and any(folder.glob("*.dist-info"))


@contextmanager
def undone_after() -> Iterator[None]:
    """Forget the bots' own modules afterwards, and put back what they commonly change."""
    modules, path = sys.modules.copy(), sys.path.copy()
    folder, environment = Path.cwd(), os.environ.copy()
    try:
        yield
    finally:
        for name in [it for it in sys.modules.keys() - modules.keys() if not is_library(it)]:
            del sys.modules[name]
        sys.modules.update(modules)
        sys.path[:] = path
        os.chdir(folder)
        if os.environ != environment:
            os.environ.clear()
            os.environ.update(environment)
