"""The page's own art and styles, as far as a board may need them."""

import json
import re
from functools import cache
from pathlib import Path

from parlour.core import data
from parlour.games.registry import GAMES

PACKED = "parlour/exchange/materials.json"
"""Where the wheel and the site carry them. A checkout has the originals instead."""
_NEVER_ON_A_BOARD = ("aids", "finale", "icons", "players", "setup")
_COMMENT = re.compile(r"<!--.*?-->|/\*.*?\*/", re.DOTALL)


@cache
def materials() -> dict[str, str]:
    """Return the `art`, as SVG elements, and the `styles`, as CSS."""
    try:
        found: dict[str, str] = data.load(__name__, Path(PACKED).name)
    except FileNotFoundError:
        found = json.loads(pack(Path(__file__).resolve().parents[3]))
    return found


def pack(project: Path) -> bytes:
    """Gather them from the project's folder, as the content of `PACKED`."""
    pictures = sorted((project / "assets/art").glob("*.svg"))
    art = [path for path in pictures if not path.name.startswith(_NEVER_ON_A_BOARD)]
    sheets = (project / f"css/{name}.css" for name in ("theme", "board", *GAMES))
    styles = [path for path in sheets if path.exists()]
    return json.dumps({"art": _joined(art), "styles": _joined(styles)}).encode()


def _joined(paths: list[Path]) -> str:
    text = _COMMENT.sub("", "".join(path.read_text("utf-8") for path in paths))
    return " ".join(text.split()).replace("> <", "><")
