"""What lies beside Table Gype's board: the buttons, each seat's progress, the legend."""

from parlour.core import i18n
from parlour.core.i18n import N_, _
from parlour.games.gype.dice import FACES, PATHS, leap_path
from parlour.games.gype.view import pieces, words
from parlour.games.gype.view.controls import Controls
from parlour.games.gype.view.layout import layout_of
from parlour.ui.canvas import polyline
from parlour.ui.markup import Child, Node, Soon, h
from parlour.ui.table import Scene
from parlour.ui.widgets import aria, art, button, icon_button, picture

FACE_NOTES = {
    "F": N_("One square, any way."),
    "B": N_("One square, straight."),
    "S": N_("One square, diagonally."),
    "T": N_("One square forward, diagonally forward, or straight back."),
    "H": N_("Leaps in an L, like a chess knight."),
    "E": N_("Doesn't move: roll it."),
}
_PATH_NAMES = {"21": N_("2→1: two squares, then one"), "12": N_("1→2: one square, then two")}


def draw(controls: Controls, scene: Scene) -> Child:
    buttons = _buttons(controls, scene) if scene.open else None
    # Hiding the faces is quicker than making them anew after every move.
    faces = h("div", _faces(), hidden=buttons is not None)
    return (faces, buttons) if buttons else Soon("div", lambda: faces)


def _buttons(controls: Controls, scene: Scene) -> Child:
    if not controls.busy:
        return None
    finished = button(_("I'm finished"), "tap confirm", symbol="tick", style=".primary")
    cancel = icon_button(_("Cancel"), "tap cancel", "close")
    if controls.leaping:
        paths = (_path_button(controls, scene, path) for path in PATHS)
        return h("div.actions", paths, finished)
    if controls.aim is not None:
        label = _("Take this route") if controls.way[2:] else _("Confirm")
        return h(
            "div.actions", cancel, button(label, "tap confirm", symbol="tick", style=".primary")
        )
    if controls.line or controls.state.chain is not None:
        return h("div.actions", finished)
    roll = button(_("Roll"), "tap roll", symbol="roll", style=".primary")
    colour = scene.seats[controls.state.seat].colour
    return _entry("div.chosen-face", colour, controls.chosen_face), h("div.actions", roll)


def _path_button(controls: Controls, scene: Scene, path: str) -> Node:
    """Picture a Hat's path as it lies on the board, whichever way the tray is turned."""
    origin, target = controls.way[0], controls.way[-1]
    squares = origin, *leap_path(origin, target, path), target
    places = [*map(layout_of(controls.state, scene).place, squares)]
    (left, top), (right, bottom) = places[0], places[-1]
    points = [(17 * (2 * x - left - right), 17 * (2 * y - top - bottom)) for x, y in places]
    (start_x, start_y), (end_x, end_y) = points[0], points[-1]
    drawn = h(
        "g",
        polyline(points, "path"),
        h("rect", x=start_x - 14, y=start_y - 14, width=28, height=28, rx=7),
        h("circle", cx=end_x, cy=end_y, r=12),
        transform=f"rotate({-90 * scene.facing})",
    )
    return h(
        "button.button.path",
        picture("leap", drawn),
        h("span", "→".join(path)),
        type="button",
        data_do=f"tap {path}",
        aria_pressed=aria(path == controls.path),
        aria_label=_(_PATH_NAMES[path]),
    )


def wooden(face: str) -> Node:
    """Draw a face on nobody's die."""
    return picture("sample.wood", art("die-red"), art(f"face-{face}"))


@i18n.cached
def _faces() -> Node:
    """The six faces in bare wood, which open the legend."""
    faces = map(wooden, FACES)
    label = _("What the pieces do")
    return h("button.faces", faces, type="button", aria_label=label, data_do="open legend")


def legend(colour: str) -> Node:
    return h("ul.legend", (_entry("li", colour, face) for face in FACES))


def _entry(selector: str, colour: str, face: str) -> Node:
    note = h("span", h("b", words.face_name(face)), _(FACE_NOTES[face]))
    return h(selector, picture("sample", pieces.die(colour, face)), note)
