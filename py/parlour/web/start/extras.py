"""The second archive: code that a first screen never needs, fetched when something does."""

import sys

import js
from pyodide.ffi import JsException

from parlour.core.i18n import N_
from parlour.errors import Refusal

_ARCHIVE = "/extras.zip"


def extras_loaded() -> bool:
    return _ARCHIVE in sys.path


async def load_extras() -> None:
    """Fetch the archive, and add its modules to the packages that are already here.

    Raises a `Refusal` if it can't be had.
    """
    try:
        await js.parlourExtras(_ARCHIVE)
    except JsException as cause:
        text = N_("part of Parlour couldn't be downloaded: check the connection, then reload")
        raise Refusal("no-extras", text) from cause
    if not extras_loaded():
        sys.path.append(_ARCHIVE)
        for name, module in [*sys.modules.items()]:
            if isinstance(path := getattr(module, "__dict__", {}).get("__path__"), list):
                path.append(f"{_ARCHIVE}/{name.replace('.', '/')}")
