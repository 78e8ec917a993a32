"""Every change that the site makes to Pyodide or PyScript, one patch to a file.

Each patch says what it buys, and names the upstream text that it relies on in comments of the form
`Expects COUNT in FILE: TEXT`. The build checks these. See docs/contributing/runtime.md.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT

PATCHES = sorted(Path(__file__).parent.glob("[a-z]*.*"))
ANCHOR = re.compile(r"^(?:#|//) Expects (\d+) in (\S+): (.+)\n", re.MULTILINE)
_UPSTREAM = {
    "pyodide.mjs": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.js",
    "pyscript": "@pyscript/core/dist/core*.js",
}


class PatchError(SystemExit):
    """Pyodide or PyScript is not as a patch expects. This stops the build."""

    def __init__(self, patch: str | Path, problem: str) -> None:
        super().__init__(f"The patch tools/runtime/{Path(patch).name} no longer fits: {problem}")


def upstream() -> dict[str, str]:
    """Read the unchanged scripts, by the names that anchors use."""
    return {
        name: "".join(it.read_text("utf-8") for it in (ROOT / "node_modules").glob(pattern))
        for name, pattern in _UPSTREAM.items()
    }


def check_anchors(patch: Path, scripts: Mapping[str, str]) -> None:
    """Stop the build unless each of the patch's anchors occurs exactly as often as it says."""
    anchors = ANCHOR.findall(patch.read_text("utf-8"))
    if not anchors:
        raise PatchError(patch, "it has no `Expects COUNT in FILE: TEXT` comment")
    for count, script, text in anchors:
        if (found := scripts[script].count(text)) != int(count):
            raise PatchError(patch, f"expected {count} of `{text}` in {script}, found {found}")
