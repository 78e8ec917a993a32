"""What lies beside Table Gype's board: the buttons, each seat's progress, the legend."""

from parlour.games.gype import pieces, words
from parlour.games.gype.controls import Controls
from parlour.games.gype.dice import DICE_EACH, FACES, PATHS
from parlour.games.gype.rules import State
from parlour.i18n import N_, _, ngettext
from parlour.ui.markup import Child, Node, h, when
from parlour.ui.widgets import aria, button, icon_button, picture

FACE_NOTES = {
    "F": N_("One square, any way."),
    "B": N_("One square, straight."),
    "S": N_("One square, diagonally."),
    "T": N_("One square forward, diagonally forward, or straight back."),
    "H": N_("Leaps in an L, like a chess knight."),
    "E": N_("Doesn't move: roll it."),
}
_PATH_NAMES = {"21": N_("2→1: two squares, then one"), "12": N_("1→2: one square, then two")}


def draw(controls: Controls, colour: str) -> Child:
    """Draw what the player needs now."""
    finished = button(_("I'm finished"), "tap confirm", symbol="tick", style=".primary")
    cancel = icon_button(_("Cancel"), "tap cancel", "close")
    if controls.leaping:
        paths = (
            button(
                "→".join(path),
                f"tap {path}",
                style=".path",
                aria_pressed=aria(path == controls.path),
                aria_label=_(_PATH_NAMES[path]),
            )
            for path in PATHS
        )
        return h("div.actions", paths, finished)
    if controls.aim is not None:
        return h(
            "div.actions",
            cancel,
            button(_("Take this route"), "tap confirm", symbol="tick", style=".primary"),
        )
    if controls.line or controls.state.chain is not None:
        return h("div.actions", finished)
    if controls.chosen is not None and (die := controls.board[controls.chosen]):
        return _entry("div.chosen-face", colour, die.face), h(
            "div.actions", button(_("Roll"), "tap roll", symbol="roll", style=".primary")
        )
    faces = (picture("sample", pieces.die(colour, face)) for face in FACES)
    return h(
        "button.faces",
        faces,
        type="button",
        key="faces",
        aria_label=_("What the pieces do"),
        data_do="open legend",
    )


def holdings(state: State, seat: int) -> Child:
    """Draw a seat's arrived dice, and its countdown under the blocked-row rule."""
    score = state.goal_row(seat).count(seat)
    countdown = None
    if state.blocked[seat]:
        turns = state.options.block_limit - state.blocked[seat]
        countdown = h(
            "span.aside.countdown", ngettext("wins in {n} turn", "wins in {n} turns", turns)
        )
    return (
        h("b.score", str(score), aria_hidden="true"),
        countdown or h("span.progress", (h("i" + when(full=n < score)) for n in range(DICE_EACH))),
    )


def legend(colour: str) -> Node:
    """Show each face and how it moves."""
    return h("ul.legend", (_entry("li", colour, face) for face in FACES))


def _entry(selector: str, colour: str, face: str) -> Node:
    note = h("span", h("b", words.face_name(face)), _(FACE_NOTES[face]))
    return h(selector, picture("sample", pieces.die(colour, face)), note)
