"""Table Gype, one idea at a time."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _
from parlour.games.gype.events import Hopped, Leapt, Rolled, Stepped
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.routes import route_of
from parlour.learn.exercises import Course, Lesson, Mark
from parlour.match import Step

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
        N_("Tap the Flame, then the star."),
        "gype south=Fc1,Bd2 north=Te4,Sf6",
        ("c1xe3", "e3xe5", "e5xg7"),
        ("face H", "face B", "face E"),
        near_nudge=N_("Keep hopping with the Flame."),
    ),
    Lesson(
        N_("The Hat has two paths. Cross the blue die!"),
        N_("Tap the Hat, then the star."),
        "gype south=He3,Fe4 north=Ff4",
        ("e3-f5/12",),
        ("face E",),
        guided=True,
        near_nudge=N_("Choose the Hat's other path."),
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


def mark(tried: Sequence[Step], answer: Sequence[Step]) -> Mark:
    """Any die may reach the star, by any route, unless the lesson is about what gets rolled."""
    ends, star = _landings(tried), _landings(answer)[-1:]
    about_a_roll = not star or isinstance(answer[0].events[0], Leapt)
    missed_a_roll = about_a_roll and not _rolled(answer) <= _rolled(tried)
    arrived = not star or star[0] in ends
    if arrived and not missed_a_roll:
        return Mark(right=True)
    if tried[-1].after.turn == tried[0].before.turn:
        return Mark()
    if not star:
        return Mark(wrong=_("The Ear wasn't rolled."))
    if not ends:
        return Mark(wrong=_("A roll moves no die."))
    route = route_of([step.action for step in tried])
    near = route == route_of([step.action for step in answer])[: len(route)]
    why = _("That way doesn't cross the blue die.") if arrived else _("That isn't the star.")
    return Mark(wrong=why, near=near)


def _landings(steps: Sequence[Step]) -> list[int]:
    events = (event for step in steps for event in step.events)
    return [event.target for event in events if isinstance(event, Stepped | Hopped | Leapt)]


def _rolled(steps: Sequence[Step]) -> set[int]:
    return {event.square for step in steps for event in step.events if isinstance(event, Rolled)}


def stars(lesson: Lesson) -> tuple[str, ...]:
    """Name the square to reach."""
    return tuple(NAME_OF[square] for square in route_of(lesson.answer)[1:][-1:])


COURSE = Course(LESSONS, mark, stars)
