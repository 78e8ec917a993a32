"""Table Gype, one idea at a time."""

from parlour.core.i18n import N_
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.routes import route_of
from parlour.games.gype.rules import State
from parlour.learn.exercises import Course, Lesson

_TO_THE_STAR = N_("Tap your die, then the star.")

LESSONS = (
    Lesson(
        N_("The Flame goes any way. Reach the star!"),
        _TO_THE_STAR,
        "gype south=Fe4 north=Bi9",
        ("e4-f5",),
        guided=True,
    ),
    Lesson(
        N_("The Book goes straight."),
        N_("Which die can go straight there?"),
        "gype south=Be4,Sf5 north=Bi9",
        ("e4-e5",),
    ),
    Lesson(
        N_("The Swords go corner to corner."),
        N_("Which die can go there by a corner?"),
        "gype south=Se4,Bg4 north=Bi9",
        ("e4-f5",),
    ),
    Lesson(
        N_("The Tree goes forward, or straight back."),
        _TO_THE_STAR,
        "gype south=Te4 north=Bi9",
        ("e4-d5",),
    ),
    Lesson(N_("The Hat leaps in an L."), _TO_THE_STAR, "gype south=He3 north=Bi9", ("e3-f5/21",)),
    Lesson(
        N_("The Ear can't move. Roll it!"),
        N_("Tap the Ear, then “Roll”."),
        "gype south=Ee4,Bb2 north=Bi9",
        ("roll e4",),
        ("face F",),
        guided=True,
    ),
    Lesson(
        N_("Hop over a die. That rolls it!"),
        _TO_THE_STAR,
        "gype south=Be3 north=He4",
        ("e3xe5",),
        ("face E",),
    ),
    Lesson(
        N_("Hop, hop, hop to the star!"),
        N_("Keep hopping with the Flame."),
        "gype south=Fc1,Bd2 north=Te4,Sf6",
        ("c1xe3", "e3xe5", "e5xg7"),
        ("face H", "face B", "face E"),
    ),
    Lesson(
        N_("The Hat has two paths. Cross the blue die!"),
        N_("Try the other path."),
        "gype south=He3,Fe4 north=Ff4",
        ("e3-f5/12",),
        ("face E",),
        guided=True,
    ),
    Lesson(
        N_("Leave your row. There is no way back!"),
        _TO_THE_STAR,
        "gype south=Fb0,Bc0,Sd0,Te0,Tf0,Sg0,Bh0,Fi0 north=Fb9,Bc9,Sd9,Te9,Tf9,Sg9,Bh9,Fi9",
        ("c0-c1",),
    ),
    Lesson(
        N_("Fill the far row to win!"),
        N_("Only one die can still move."),
        "gype south=Fb9,Bc9,Ed9,Te9,Hg9,Bh9,Si9,Te8 north=Bc2,Fg3",
        ("e8-f9",),
    ),
)


def learned(state: State, answered: State) -> bool:
    """Whether play has come to the same as the lesson's answer."""
    return state.board == answered.board


def stars(lesson: Lesson) -> tuple[str, ...]:
    """Name the square to reach."""
    return tuple(NAME_OF[square] for square in route_of(lesson.answer)[1:][-1:])


COURSE = Course(LESSONS, learned, stars)
