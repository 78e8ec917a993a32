"""What the dice stand on: the cloth at any size, its goal rows and its coordinates."""

from functools import lru_cache
from itertools import product

from parlour.games.gype.grid import WIDTH
from parlour.games.gype.view.layout import HEM, Layout
from parlour.ui.canvas import CELL, at
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import art

_FLAG = (-16, 28), (-16, -27), (24, -11), (-16, 5)


@lru_cache(maxsize=8)
def backdrop(layout: Layout) -> Node:
    """Draw what never changes. Each goal row is tinted for the seat that races to it."""
    half, field = layout.frame[2] / 2, layout.reach - CELL
    cross = "".join(
        f"M{-x} {-y}H{x}V{y}H{-x}Z" for x, y in ((field, layout.reach), (layout.reach, field))
    )
    chestnuts = (at((x, y), art("chestnut")) for x, y in product(_ends(layout), repeat=2))
    return h(
        "g.backdrop",
        _square("hem", half, rx=half // 20),
        h("path.cloth", d=cross),
        h("path", d=cross, fill="url(#checks)"),
        h("path.home-rows", d=cross, fill_rule="evenodd"),
        _square("stitches", field),
        _square("weave", half, rx=half // 20, fill="url(#weave)"),
        chestnuts,
        (_for_seat(layout, it, _goal_row(layout, "tinted")) for it in range(len(layout.sides))),
    )


@lru_cache(maxsize=32)
def goal(layout: Layout, seat: int, facing: int) -> Node:
    """Say "go here" to the mover: arrows lead into a row of flags, with a big one at each end."""
    top, right = _ends(layout)
    upright = (90 * facing - layout.angle(seat)) % 360
    flag = [complex(*corner) * 1j ** (upright // 90) for corner in _FLAG]
    # They change with every move, and one path is far quicker to restyle than a row of pictures.
    squares = range(top + CELL, right, CELL)
    arrows = (f"M{x - 17} {top + 76}l17-16 17 16" for x in squares)
    flags = ("M" + " ".join(f"{x + it.real:g} {top + it.imag:g}" for it in flag) for x in squares)
    posts = (
        h("use", href="#goal-post", transform=f"translate({x} {top}) rotate({upright})")
        for x in (top, right)
    )
    drawn = h("path.goal-arrows", d="".join(arrows)), h("path.goal-flags", d="".join(flags))
    return _for_seat(layout, seat, _goal_row(layout, "flagged"), drawn, posts)


def midline(layout: Layout, seat: int) -> Node:
    """Draw the midline, just on a seat's side of it."""
    field = layout.reach - CELL
    return _for_seat(layout, seat, h("path.midline", d=f"M{-field} 5H{field}"))


@lru_cache(maxsize=8)
def coordinates(layout: Layout) -> Node:
    """Name the files and ranks all round the hem, where no die can cover them."""
    far = round(layout.reach * (1 + HEM / 2))
    names = []
    for step in range(layout.bottom.size + 2):
        file, rank = "abcdefghij"[step], str(step)
        x, y = layout.centre(step * WIDTH + step)
        column, row = (file, rank) if layout.bottom.forward[1] else (rank, file)
        names += [h("text", column, x=x, y=edge) for edge in (-far, far)]
        names += [h("text", row, x=edge, y=y) for edge in (-far, far)]
    return h("g", names, font_size=round(layout.reach * HEM * 0.86))


def _ends(layout: Layout) -> tuple[int, int]:
    """Where the middles of the outermost squares lie, across or down."""
    return CELL // 2 - layout.reach, layout.reach - CELL // 2


def _square(name: str, half: float, **more: object) -> Node:
    return h(f"rect.{name}", key=None, x=-half, y=-half, width=2 * half, height=2 * half, **more)


def _goal_row(layout: Layout, style: str) -> Node:
    field = layout.reach - CELL
    return h(f"rect.goal-row.{style}", x=-field, y=-layout.reach, width=2 * field, height=CELL)


def _for_seat(layout: Layout, seat: int, *drawn: Child) -> Node:
    """Turn and colour what was drawn for the seat at the bottom."""
    return h(f"g.{layout.colours[seat]}", drawn, transform=f"rotate({layout.angle(seat)})")
