"""Ships Python as bytecode. This runs under Pyodide itself, so that the versions match.

Buys start time: the stock library is source, which every start compiles again. Leaving out
column numbers buys download.
"""

# The library is a zip on Python's path, where `zipimport` takes bytecode as well as source.
# Expects 1 in pyodide.mjs: .FS.writeFile(`/lib/python${

import ast
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

from tools.cache import cached

# A header for bytecode that is never compared with a source.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _compile(name: str, source: bytes) -> CodeType:
    """Keep line numbers, but not columns: they weigh much, and are shown only beside a source."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.stmt):
            node.col_offset = node.end_col_offset = -1
    return compile(tree, name, "exec", dont_inherit=True, optimize=2)


def compiled(name: str, source: bytes) -> bytes:
    """Give the content of a module's `.pyc` file."""

    def make() -> bytes:
        code = _compile(name, source)
        return _HEADER + marshal.dumps(code)

    return cached(f"{sys.platform}/{name}c", (source, sys.version.encode(), Path(__file__)), make)
