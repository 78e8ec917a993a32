"""Table Gype's rules page, illustrated by the real board."""

from parlour.core.fields import Fields
from parlour.core.i18n import _
from parlour.games.gype import position
from parlour.games.gype.dice import FACES
from parlour.games.gype.view import board, tray, words
from parlour.games.gype.view.controls import Controls
from parlour.match import usual_seats
from parlour.ui.canvas import Box
from parlour.ui.guide import Guide, Topic
from parlour.ui.markup import Node, h
from parlour.ui.table import Scene

_LINED_UP = "south=Fb0,Bc0,Sd0,Te0,Tf0,Sg0,Bh0,Fi0 north=Fb9,Bc9,Sd9,Te9,Tf9,Sg9,Bh9,Fi9"
_LITTLE = "size=4 south=Fb0,Bc0,Sd0,Te0 north=Tb5,Sc5,Bd5,Fe5"
_FOUR_AND_EIGHT = "south=Fd0,Be0,Sf0,Tg0 north=Fb9,Bc9,Sd9,Te9,Tf9,Sg9,Bh9,Fi9"
_AROUND_E4: Box = (-300, -200, 500, 500)


def guide() -> Guide:
    return Guide(_rules(), _variants())


def _rules() -> tuple[Topic, ...]:
    faces = (
        h(
            "figure",
            _board(f"south={face}e4 north=Ei9", "e4"),
            h("figcaption", h("b", words.face_name(face)), " ", _(tray.FACE_NOTES[face])),
        )
        for face in FACES
    )
    return (
        Topic(
            _("Race across the cloth"),
            _(
                "Your eight pieces are dice. Line them up in your starting row, in any order. The "
                "first to end a turn with all eight in the opposite row wins. Nothing is ever "
                "captured, and you can't pass."
            ),
            _figure(_("Each side races to the other's row."), _LINED_UP, box=None),
            house=(_("On one screen, the players line up one after another."),),
        ),
        Topic(
            _("Step, or roll"),
            _(
                "On your turn, move one die as its face allows, on to an empty square. Or roll any "
                "one of your dice where it stands, to change its face."
            ),
            h("div.figures", faces),
        ),
        Topic(
            _("Hop, and hop again"),
            _(
                "A Flame, Book, Swords or Tree may hop over the die next to it, whoever owns it, "
                "in a direction that its face allows. Then it may hop again, or stop. Every die "
                "that it hops over is rolled, once in a turn. Steps and hops don't mix."
            ),
            _figure(_("Two hops, and two dice rolled."), "south=Fc2,Bf4 north=Td3", "c2", "g4"),
            house=(
                _("A die is rolled as soon as it is hopped over."),
                _(
                    "A chain may change direction, cross the same die again, and end where it "
                    "began."
                ),
            ),
        ),
        Topic(
            _("The Hat's two paths"),
            _(
                "A Hat leaps in an L: two squares and then one, or one and then two. You choose "
                "the path, and each die on it is rolled. A Hat needs nothing to leap over, and "
                "leaps only once."
            ),
            h(
                "div.figures",
                _figure("2→1", "south=He3 north=Te4,Bf3,Sf4", "e3", "f5", "21"),
                _figure("1→2", "south=He3 north=Te4,Bf3,Sf4", "e3", "f5", "12"),
            ),
            house=(_("A Hat makes no ordinary hop."),),
        ),
        Topic(
            _("The rows at the edge"),
            _(
                "A die that has left its starting row can't go back. A die that begins a turn in "
                "its goal row has arrived: it never moves again, though it can be hopped over and "
                "rolled. A chain that enters the goal row may be finished first."
            ),
            _figure(
                _("Two dice have arrived."),
                "south=Fd9,Te9,Ff8 north=Bc6",
                "f8",
                box=(-300, -500, 500, 400),
            ),
            house=(
                _("No die may land in the two side rows, whoever is playing."),
                _("Within its starting row, a die moves by its face."),
                _("A chain that enters the goal row may also leave it again."),
            ),
        ),
    )


def _variants() -> tuple[Topic, ...]:
    return (
        Topic(
            _("Smaller boards"),
            _(
                "The classic field is 8 squares wide. On a field of 6 you have six dice, and in "
                "Little Gype, on a field of 4, you have four. The midline is always halfway "
                "across, and a goal row is full when all its squares are taken: 8, 6 or 4."
            ),
            _figure(_("Little Gype: four dice each."), _LITTLE, box=None),
            house=(_("This whole rule is our own."),),
        ),
        Topic(
            _("Random draw"),
            _("Each starting die is rolled, again if it shows an Ear. You line up what you get."),
        ),
        Topic(
            _("Chaos rule"),
            _(
                "While any die of yours is in your starting row, none of yours may land beyond the "
                "midline. This combines with Random draw."
            ),
            _figure(
                _("One die is still at home, so the Flame can't cross."),
                "chaos=1 south=Fe4,Bd0 north=Bc8",
                "e4",
                box=(-400, -100, 600, 600),
            ),
        ),
        Topic(
            _("Blocked-row rule"),
            _(
                "A player who leaves a die at home could stop the game from ever ending. With this "
                "rule, you win if you end 10 turns in a row with your goal row full and at least "
                "one of your own dice in it. Without it, “Finish now” in the menu ranks the "
                "players as they stand."
            ),
            house=(_("This whole rule is our own."),),
        ),
        Topic(
            _("Head starts"),
            _(
                "With a head start, you have fewer dice than the others, and win when all of yours "
                "have arrived. Dice line up side by side, in the middle of the starting row."
            ),
            _figure(_("Four dice against eight."), f"dice=4,8 {_FOUR_AND_EIGHT}", box=None),
            house=(_("This whole rule is our own."),),
        ),
    )


def _figure(label: str, fields: str, *taps: str, box: Box | None = _AROUND_E4) -> Node:
    return h("figure", _board(fields, *taps, box=box), h("figcaption", label))


def _board(fields: str, *taps: str, box: Box | None = _AROUND_E4) -> Node:
    controls = Controls(position.read(Fields(fields.split())))
    for target in taps:
        controls.tap(target)
    return board.figure(controls, Scene(usual_seats(2), open=True), box=box)
