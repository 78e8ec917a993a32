"""A Chabyrinthe state, drawn."""

from functools import cache, lru_cache, partial
from math import atan2, pi

from parlour.core import i18n
from parlour.core.i18n import _
from parlour.games.chabyrinthe.cards import SIDES
from parlour.games.chabyrinthe.events import Pushed, Turned
from parlour.games.chabyrinthe.grid import HEADINGS, Grid
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import corners, pieces, reach, words
from parlour.games.chabyrinthe.view.controls import Controls
from parlour.games.chabyrinthe.view.layout import RING, beside, centre, frame, perch
from parlour.games.chabyrinthe.view.reach import Reach
from parlour.ui import canvas
from parlour.ui.canvas import CELL, at, piece
from parlour.ui.markup import Child, Node, Soon, h, when
from parlour.ui.table import Scene
from parlour.ui.widgets import aria, art

TINT = "tint"


def draw(controls: Controls, scene: Scene) -> Node:
    state = controls.state
    tinted = _tinted(controls, scene)
    box = frame(state.grid)
    rows = partial(_targets, controls, scene, tinted)
    layers = _layers(controls, scene, tinted, alive=True)
    drawn = canvas.board(state.game, box, _("The rooftops"), layers, rows)
    middle = state.grid.size * CELL // 2
    turned = h(
        f"g.turned-{scene.turned % 4}.read-from-{(scene.facing - scene.turned) % 4}",
        drawn.children,
        corners.draw(controls, scene),
        transform=f"rotate({90 * scene.turned} {middle} {middle})" if scene.turned else None,
        data_twistable=scene.open,
    )
    return Node(drawn.tag, drawn.attributes, [turned], drawn.key)


def figure(controls: Controls, scene: Scene, label: str | None = None) -> Node:
    layers = _layers(controls, scene._replace(turned=0), _tinted(controls, scene), alive=False)
    return canvas.figure(controls.state.game, frame(controls.state.grid), layers, label)


def _tinted(controls: Controls, scene: Scene) -> Reach:
    return reach.of_cats(controls.state, controls.board) if TINT in scene.switches else {}


def _layers(controls: Controls, scene: Scene, tinted: Reach, *, alive: bool) -> Child:
    state, grid = controls.state, controls.state.grid
    cards = [
        _card(grid, cell, card, tuple(tinted.get(cell, ())))
        for cell, card in enumerate(controls.board)
    ]
    homes = (
        piece(f"home-{n}", perch(grid, slot), pieces.HOME) for n, slot in enumerate(state.homes)
    )
    cats = (_cat(state, scene, number, alive=alive) for number in range(len(state.strays)))
    visited = [*state.homes, *(stray.slot for stray in state.strays)]
    return (
        night(grid, scene.turned),
        cat_pile(grid, len(state.hidden_cats), scene.turned),
        h("g", (ledge(grid, slot) for slot in visited)),
        h("g", cards),
        coordinates(grid),
        h("g", _marks(controls, scene)),
        h("g", homes),
        h("g", cats),
        Soon("g", partial(_arrows, controls, visited)) if scene.open else None,
        h("g", _sketches(state, scene) if scene.sketches else None),
    )


def _sketches(state: State, scene: Scene) -> Node:
    from parlour.games.chabyrinthe.view import plans  # noqa: PLC0415 - it is fetched on demand

    return h("g", (plans.draw(state, sketch) for sketch in scene.sketches))


@lru_cache(maxsize=512)
def _card(grid: Grid, cell: int, card: str, tints: tuple[int, ...]) -> Node:
    return piece(f"card-{cell}", centre(grid, cell), pieces.card(card, tints))


def _cat(state: State, scene: Scene, number: int, *, alive: bool) -> Node:
    slot, cat = state.strays[number]
    drawn = pieces.cat(cat, state.options.cats[cat], 1 << number, blinking=alive)
    gaze = Soon("g", partial(_gaze, state, scene, slot)) if alive else None
    return h("g", gaze, piece(f"cat-{cat}", perch(state.grid, slot), drawn), key=cat)


def _near_home(state: State, scene: Scene, slot: int) -> int | None:
    if TINT not in scene.switches or scene.unaided or state.hand:
        return None
    return reach.near_home(state.grid, state.board, slot, state.homes)


def _gaze(state: State, scene: Scene, slot: int) -> Node:
    """Nothing to see, but the stylesheet turns the eyes of the cat that follows it."""
    if (home := _near_home(state, scene, slot)) is None:
        return h("g")
    (x, y), (home_x, home_y) = perch(state.grid, slot), perch(state.grid, home)
    eighths = round(4 * atan2(home_x - x, y - home_y) / pi) + 2 * scene.turned
    return h(f"g.gaze.gaze-{eighths % 8}")


@cache
def night(grid: Grid, turned: int) -> Node:
    """The sky stays up, however the board is turned."""
    x, y, side, _side = frame(grid)
    span = grid.size * CELL
    upright = f"rotate({-90 * turned} {span // 2} {span // 2}) translate({x} {y})"
    return h(
        "g.backdrop",
        h("use", href="#night", transform=f"{upright} scale({side / 600:g})"),
        h("rect.eaves", x=-6, y=-6, width=span + 12, height=span + 12, rx=10),
    )


@cache
def coordinates(grid: Grid) -> Node:
    """In the corners of the outer cards, where neither a gutter nor a cat ever comes."""
    columns = (((n * CELL + 86, 15), grid.cells[n][0]) for n in range(grid.size))
    rows = (((14, n * CELL + 85), str(n + 1)) for n in range(grid.size))
    names = (at(point, h("text.readable", name, y=7)) for point, name in (*columns, *rows))
    return h("g.coordinates", names)


@cache
def cat_pile(grid: Grid, count: int, turned: int) -> Node:
    """It keeps to the top left of the sky."""
    near, far = -RING / 2, grid.size * CELL + RING / 2
    corner = ((near, near), (near, far), (far, far), (far, near))[turned % 4]
    drawn = h("g.readable", art("cat-pile"), h("text", str(count), y=23))
    return at(corner, drawn, selector="g.cat-pile")


@cache
def ledge(grid: Grid, slot: int) -> Node:
    """The stub of gutter that shows exactly where a cat or a home meets the cards."""
    _name, cell, side = grid.slots[slot]
    return at(beside(grid, cell, side, CELL / 2), _facing_in(side, art("ledge")))


def _marks(controls: Controls, scene: Scene) -> list[Node]:
    grid = controls.state.grid
    if controls.tried_cell is not None:
        return [at(centre(grid, controls.tried_cell), art("card-frame"), selector="g.tried")]
    marks = []
    for event in scene.recent:
        if isinstance(event, Turned):
            owner = f"g.last-move.{scene.seats[event.seat].colour}"
            marks.append(at(centre(grid, event.cell), art("mark-turned"), selector=owner))
        elif isinstance(event, Pushed):
            owner = f"g.last-move.{scene.seats[event.seat].colour}"
            _name, cell, side = grid.slots[event.slot]
            marks.append(
                at(centre(grid, cell), _facing_in(side, art("mark-pushed")), selector=owner)
            )
    return marks


def _arrows(controls: Controls, visited: list[int]) -> Node:
    """Showing hidden arrows is far quicker than making them at every draw."""
    grid = controls.state.grid
    arrows = [
        _arrow(grid, slot, shared=slot in visited, chosen=slot == controls.slot)
        for slot in range(len(grid.slots))
    ]
    return h("g", arrows, visibility=None if controls.hand else "hidden")


@cache
def _arrow(grid: Grid, slot: int, *, shared: bool, chosen: bool) -> Node:
    """Where a cat or a home stands, the arrow is smaller and keeps to the edge of the card."""
    _name, cell, side = grid.slots[slot]
    arrow = _facing_in(side, h("g", art("arrow"), transform="scale(.62)" if shared else None))
    point = beside(grid, cell, side, 52 if shared else 86)
    return at(point, arrow, selector="g.arrow" + when(chosen=chosen))


def _facing_in(side: str, drawn: Node) -> Node:
    """Turn art that was drawn for the top edge."""
    return h("g", drawn, transform=f"rotate({90 * SIDES.index(side)})")


def _targets(controls: Controls, scene: Scene, tinted: Reach) -> list[list[Node]]:
    state, grid = controls.state, controls.state.grid
    rows: list[list[tuple[int, Node]]] = [[] for _row in range(grid.size + 2)]
    for cell, card in enumerate(controls.board):
        row, column = divmod(cell, grid.size)
        cats: tuple[int, ...] = ()
        if cell in tinted:
            bits = tinted[cell][0] | tinted[cell][1]
            cats = tuple(stray.cat for n, stray in enumerate(state.strays) if bits >> n & 1)
        target = _cell_target(grid, cell, card, cats, cell == controls.tried_cell)
        rows[row + 1].append((column, target))
    pushing, visitors = bool(state.hand), dict.fromkeys(state.homes, _("a home"))
    for at_slot, cat in state.strays:
        visitors[at_slot] = f"{words.cat_name(cat)}, {words.points(state.options.cats[cat])}"
        if _near_home(state, scene, at_slot) is not None:
            visitors[at_slot] += ", " + _("one rotation from a home")
    for number, slot in enumerate(grid.slots):
        (row, column), (dx, dy) = divmod(slot.cell, grid.size), HEADINGS[slot.side]
        label = _slot_label(grid, number, visitors.get(number, ""), pushing=pushing)
        target = _slot_target(grid, number, (column + dx, row + dy), label, number == controls.slot)
        rows[row + dy + 1].append((column + dx, target))
    return [[target for _column, target in sorted(row, key=lambda item: item[0])] for row in rows]


@i18n.cached
def _cell_target(grid: Grid, cell: int, card: str, cats: tuple[int, ...], tried: bool) -> Node:
    name, (row, column) = grid.cells[cell], divmod(cell, grid.size)
    label = f"{name}, {words.card_name(card)}"
    if cats:
        label += ", " + _("within reach of {cats}", cats=i18n.listed(map(words.cat_name, cats)))
    box = (column * CELL, row * CELL, CELL, CELL)
    return canvas.target(
        name,
        box,
        (column, row),
        label,
        data_cell=name,
        data_twist=f"card-{cell}",
        data_repeats=True,
        aria_selected=aria(tried),
    )


@i18n.cached
def _slot_label(grid: Grid, slot: int, visitor: str, *, pushing: bool) -> str:
    parts = words.slot_name(grid, slot), visitor, _("push here") if pushing else ""
    return ", ".join(filter(None, parts))


@lru_cache(maxsize=256)
def _slot_target(grid: Grid, slot: int, place: tuple[int, int], label: str, chosen: bool) -> Node:
    name, _cell, side = grid.slots[slot]
    x, y = perch(grid, slot)
    width, height = (CELL, RING) if side in "NS" else (RING, CELL)
    box = (x - width / 2, y - height / 2, width, height)
    return canvas.target(name, box, place, label, data_slot=name, aria_selected=aria(chosen))
