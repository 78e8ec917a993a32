"""A Table Gype state, drawn."""

from functools import lru_cache, partial

from parlour.core import i18n
from parlour.core.i18n import N_, _
from parlour.games.gype.dice import Die
from parlour.games.gype.events import Hopped, Leapt, Rolled, Stepped
from parlour.games.gype.grid import NAME_OF, SQUARE_NAMED, names
from parlour.games.gype.view import cloth, words
from parlour.games.gype.view.controls import Controls, blockers
from parlour.games.gype.view.layout import Layout, layout_of
from parlour.ui import canvas
from parlour.ui.canvas import CELL, Box, piece, polyline
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.table import Scene
from parlour.ui.widgets import aria, art

_MARK_NAMES = {
    "step": N_("move here"),
    "hop": N_("hop here"),
    "far": N_("a chain of hops reaches here"),
    "aim": N_("move here"),
    "would-roll": N_("would be rolled"),
    "rolled": N_("just rolled"),
    "star": N_("the star"),
    "blocker": N_("blocks the goal row"),
}


def draw(controls: Controls, scene: Scene) -> Node:
    layout, marks = layout_of(controls.state, scene), _marks(controls, scene)
    layers = _layers(controls, scene, layout, marks)
    rows = partial(_targets, controls, scene, layout, marks)
    return canvas.board(controls.state.game, layout.frame, _("The cloth"), layers, rows)


def figure(
    controls: Controls, scene: Scene, label: str | None = None, box: Box | None = None
) -> Node:
    """Draw the board, or the part of it in `box`, only to be looked at."""
    layout = layout_of(controls.state, scene)
    layers = _layers(controls, scene, layout, _marks(controls, scene))
    return canvas.figure(controls.state.game, box or layout.frame, layers, label)


def _marks(controls: Controls, scene: Scene) -> dict[int, str]:
    """What to point out on each square. Later marks matter more."""
    marks = dict.fromkeys(blockers(controls.state), "blocker")
    marks |= {event.square: "rolled" for event in scene.recent if isinstance(event, Rolled)}
    marks |= {SQUARE_NAMED[name]: "star" for name in scene.stars}
    if scene.open and controls.aim is not None:
        marks |= dict.fromkeys(controls.would_roll, "would-roll") | {controls.aim: "aim"}
    elif scene.open:
        marks |= dict.fromkeys(controls.near, "step")
        marks |= {
            end: "far" if route[1] != end else "hop" for end, route in controls.hinted.items()
        }
    return marks


def _layers(controls: Controls, scene: Scene, layout: Layout, marks: dict[int, str]) -> Child:
    state = controls.state
    chosen = controls.chosen if scene.open else None
    # In a lesson, the star is the place to go.
    flagged = not state.winners and (scene.unaided or not scene.stars)
    dice = (
        _die(layout, square, die, chosen=square == chosen)
        for square, die in enumerate(controls.board)
        if die
    )
    return (
        cloth.backdrop(layout),
        h("g", cloth.goal(layout, state.seat, scene.facing) if flagged else None),
        h(f"g.coordinates.read-from-{scene.facing}", cloth.coordinates(layout)),
        h("g", _midlines(controls, layout) if state.options.chaos else None),
        h("g", _last_move(scene, layout)),
        h("g", _on(layout, chosen, "chosen") if chosen is not None else None),
        h("g", _way(controls, layout) if controls.way else None),
        h("g", dice),
        h("g", (_on(layout, square, mark) for square, mark in marks.items() if mark != "star")),
        h("g", (_star(controls, layout, SQUARE_NAMED[name]) for name in scene.stars)),
        _sketches(controls, scene, layout) if scene.sketches else None,
    )


def _sketches(controls: Controls, scene: Scene, layout: Layout) -> Node:
    from parlour.games.gype.view import plans  # noqa: PLC0415 - it is fetched on demand

    return h("g", (plans.draw(controls.state, layout, sketch) for sketch in scene.sketches))


def _midlines(controls: Controls, layout: Layout) -> list[Node]:
    """Draw the midline of each seat that it still binds."""
    state, lines = controls.state, []
    for seat, side in enumerate(state.sides):
        rows = [side.row_of(square) for square in state.squares_of(seat)]
        if rows and min(rows) == 0 and max(rows) < side.midline:
            lines.append(cloth.midline(layout, seat))
    return lines


def _last_move(scene: Scene, layout: Layout) -> Child:
    moves = [event for event in scene.recent if isinstance(event, Stepped | Hopped | Leapt)]
    if not moves:
        return None
    squares = [moves[0].origin]
    for move in moves:
        squares += [*move.via, move.target] if isinstance(move, Leapt) else [move.target]
    return h(
        f"g.last-move.{layout.colours[moves[0].die.seat]}",
        _on(layout, squares[0], "left"),
        _on(layout, squares[-1], "left"),
        polyline(map(layout.centre, squares), "track"),
    )


def _star(controls: Controls, layout: Layout, square: int) -> Node:
    return _on(layout, square, "starred" if controls.board[square] else "star")


def _way(controls: Controls, layout: Layout) -> Child:
    points = [layout.centre(square) for square in controls.way]
    return polyline(points, "way-band"), polyline(points, "way")


@lru_cache(maxsize=512)
def _on(layout: Layout, square: int, mark: str) -> Node:
    x, y = layout.centre(square)
    return h("use", href=f"#mark-{mark}", transform=f"translate({x:g} {y:g})")


@lru_cache(maxsize=512)
def _die(layout: Layout, square: int, die: Die, *, chosen: bool) -> Node:
    arrived = layout.has_arrived(die, square)
    drawn = h(
        "g" + when(chosen=chosen, arrived=arrived),
        art("socket") if arrived else None,
        layout.die(die),
    )
    return piece(NAME_OF[square], layout.centre(square), drawn)


def _targets(
    controls: Controls, scene: Scene, layout: Layout, marks: dict[int, str]
) -> list[list[Node]]:
    state, targets = controls.state, _empty_targets(layout).copy()
    owners = [scene.name(seat) for seat in range(len(scene.seats))]
    for square, mark in marks.items():
        # A route asks for a second tap. A Hat's path has yet to be chosen.
        repeats = mark == "aim" and not controls.leaping
        targets[square] = _target(layout, square, None, "", mark, False, False, repeats)
    for square, die in enumerate(controls.board):
        if die:
            movable = scene.open and die.seat == state.seat and state.chain in (None, square)
            facts = owners[die.seat], marks.get(square), square == controls.chosen, movable, False
            targets[square] = _target(layout, square, die, *facts)
    return [[targets[square] for square in squares] for squares in _rows(layout)]


@i18n.cached
def _empty_targets(layout: Layout) -> dict[int, Node]:
    return {
        square: _target(layout, square, None, "", None, False, False, False)
        for square in names(layout.bottom.size)
    }


@lru_cache(maxsize=8)
def _rows(layout: Layout) -> list[list[int]]:
    rows: list[list[int]] = [[] for _row in range(layout.bottom.size + 2)]
    for (_column, row), square in sorted(
        (layout.place(it), it) for it in names(layout.bottom.size)
    ):
        rows[row].append(square)
    return rows


@i18n.cached
def _target(  # noqa: PLR0913, PLR0917 - everything that the cached target depends on
    layout: Layout,
    square: int,
    die: Die | None,
    owner: str,
    mark: str | None,
    chosen: bool,
    movable: bool,
    repeats: bool,
) -> Node:
    name, (column, row) = NAME_OF[square], layout.place(square)
    parts = [name, words.face_name(die.face), owner] if die else [name, _("empty")]
    if die and layout.has_arrived(die, square):
        parts.append(_("arrived"))
    if mark:
        parts.append(_(_MARK_NAMES[mark]))
    return canvas.target(
        name,
        (column * CELL - layout.reach, row * CELL - layout.reach, CELL, CELL),
        (column, row),
        ", ".join(parts),
        aria_selected=aria(chosen),
        data_cell=name,
        data_drag=name if movable else None,
        data_repeats=repeats,
    )
