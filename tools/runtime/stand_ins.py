"""Replaces modules that the library imports, but a page never uses. This runs under Pyodide.

Buys start time and download: neither they nor what only they import is fetched or run.
"""

# Its stand-in has three of these. The fourth, `unpack_buffer`, is only for `unpackArchive`.
# Expects 4 in pyodide.asm.js: API.package_loader.
# Expects 1 in pyodide.asm.js: API.package_loader.SITE_PACKAGES.__str__()
# Expects 1 in pyodide.asm.js: API.package_loader.DSO_DIR.__str__()
# Expects 1 in pyodide.asm.js: API.package_loader.init_loaded_packages()

from collections.abc import Collection
from importlib import import_module

from tools.runtime import PatchError

REPLACED: dict[str, tuple[str, ...]] = {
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
    raise AttributeError(f"the page has no {__name__}.{name}: see tools/runtime/stand_ins.py")
"""


def check(wanted: Collection[str], upstream: Collection[str]) -> None:
    """Stop the build if our code wants a replaced module, or upstream no longer has one."""
    if refused := sorted(REPLACED.keys() & wanted):
        raise PatchError(__file__, f"our code imports {', '.join(refused)}, which it replaces")
    if missing := sorted(REPLACED.keys() - upstream):
        raise PatchError(__file__, f"the library has no {', '.join(missing)}")


def source(name: str) -> bytes:
    """Write the stand-in for a module."""
    try:
        values = {it: getattr(import_module(name), it) for it in REPLACED[name]}
    except AttributeError as error:
        raise PatchError(__file__, str(error)) from None
    # An enumeration's member is written as its number.
    constants = (
        f"{constant} = {int(value) if isinstance(value, int) else value!r}"
        for constant, value in values.items()
    )
    return "\n".join((_STAND_IN, _ALSO_DEFINED.get(name, ""), *constants)).encode()
