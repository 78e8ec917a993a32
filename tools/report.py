"""Figures as Markdown tables, ready for the docs."""

from collections.abc import Iterable, Sequence


def table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table, each row as soon as it is known."""
    print(f"\n{title}\n")
    for row in (heads, ["---"] * len(heads)):
        _line(row)
    for cells in rows:
        _line(cells)


def _line(cells: Sequence[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
