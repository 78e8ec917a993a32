"""Drops the WebAssembly that nothing can reach once the unused exports are gone.

Buys download. The rest isn't optimised again, which gains little.
"""

# The scripts reach code only through exports and the function table, and Binaryen keeps both.
# Expects 1 in pyodide.asm.js: var wasmTable=new WebAssembly.Table(

from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

from tools import node
from tools.runtime import PatchError

# Those that Pyodide already needs. Allowed more, Binaryen could write what an older Safari refuses.
_FEATURES = (
    "bulk-memory",
    "exception-handling",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
)


def prune(wasm: bytes) -> bytes:
    """Have Binaryen remove the code."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "module.wasm")
        path.write_bytes(wasm)
        flags = ["--remove-unused-module-elements", *(f"--enable-{it}" for it in _FEATURES)]
        try:
            node.run("node", node.MODULES / "binaryen/bin/wasm-opt", path, *flags, "-o", path)
        except CalledProcessError:
            raise PatchError(__file__, "Binaryen refused the WebAssembly") from None
        return path.read_bytes()
