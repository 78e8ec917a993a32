"""Keeps the last result of each slow step of the build, in `build/cache`.

This also runs under Pyodide, where whatever it imported would count as needed by the page. So it
hashes with `source_hash` and not `hashlib`.
"""

import os
from collections.abc import Callable, Iterable
from importlib.util import source_hash
from pathlib import Path

from tools import ROOT

FOLDER = ROOT / "build/cache"


def cached(name: str, inputs: Iterable[bytes | Path], make: Callable[[], bytes]) -> bytes:
    """Return `make()`, or its last result if the inputs, which include its code, are the same."""
    contents = (it.read_bytes() if isinstance(it, Path) else it for it in inputs)
    key, path = source_hash(b"".join(map(source_hash, contents))), FOLDER / name
    if path.is_file() and (kept := path.read_bytes()).startswith(key):
        return kept.removeprefix(key)
    result = make()
    path.parent.mkdir(parents=True, exist_ok=True)
    # A build that is interrupted, or runs beside another, must not leave half a file.
    partial = path.with_name(os.urandom(8).hex())
    partial.write_bytes(key + result)
    partial.replace(path)
    return result
