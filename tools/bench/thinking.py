"""How long the bots think, under CPython and under Pyodide in Chromium."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from tools import ROOT, report
from tools.bench import self_play
from tools.driving import chromium, in_python, serving, visit

_TABLES: list[tuple[str, str, dict[str, object], int, int]] = [
    ("Chabyrinthe, level 3", "chabyrinthe", {}, 3, 2),
    ("Chabyrinthe, level 4", "chabyrinthe", {}, 4, 2),
    ("Chabyrinthe 5×5, two pushes, level 4", "chabyrinthe", {"size": 5, "two_pushes": True}, 4, 1),
    ("Table Gype, level 3", "gype", {}, 3, 1),
    ("Table Gype, level 4", "gype", {}, 4, 1),
    ("Table Gype, 4 players, level 4", "gype", {"players": 4}, 4, 1),
]


def _rows(page: Page) -> Iterator[list[str]]:
    source = Path(self_play.__file__).read_text("utf-8")
    for title, game, options, level, games in _TABLES:
        native = self_play.measure(game, options, level, games)
        in_page = in_python(page, source, f"measure{game, options, level, games}")
        figures = (
            (f"{turn:.3f} s", f"{slowest:.2f} s", f"{rate:,.0f}")
            for turn, slowest, rate in (native, in_page)
        )
        yield [title, *(" / ".join(pair) for pair in zip(*figures, strict=True))]


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        visit(page := browser.new_page(), url)
        report.table(
            "Thinking, over whole games of self-play (CPython / Pyodide in Chromium)",
            ["Bot", "A turn", "Slowest action", "Positions a second"],
            _rows(page),
        )
