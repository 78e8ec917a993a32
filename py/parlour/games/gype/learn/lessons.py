"""Table Gype, one idea at a time."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _
from parlour.games.gype.events import Hopped, Leapt, Rolled, Stepped
from parlour.games.gype.grid import NAME_OF
from parlour.games.gype.routes import route_of
from parlour.learn.exercises import Course, Lesson, Mark
from parlour.match import Step

_LITTLE = "gype size=4 "
_TO_THE_STAR = N_("Tap your die, then the star.")

LESSONS = (
    Lesson(
        N_("The Flame goes any way. Reach the star!"),
        _TO_THE_STAR,
        _LITTLE + "south=Fc2 north=Be5",
        ("c2-d3",),
        guided=True,
    ),
    Lesson(
        N_("The Book goes straight."),
        N_("Which die can go straight there?"),
        _LITTLE + "south=Bc2,Sd3 north=Be5",
        ("c2-c3",),
    ),
    Lesson(
        N_("The Swords go corner to corner."),
        N_("Which die can go there by a corner?"),
        _LITTLE + "south=Sc2,Be2 north=Be5",
        ("c2-d3",),
    ),
    Lesson(
        N_("The Tree goes forward, or straight back."),
        _TO_THE_STAR,
        _LITTLE + "south=Tc2 north=Be5",
        ("c2-b3",),
    ),
    Lesson(
        N_("The Hat leaps in an L."), _TO_THE_STAR, _LITTLE + "south=Hc1 north=Be5", ("c1-d3/21",)
    ),
    Lesson(
        N_("The Ear can't move. Roll it!"),
        N_("Tap the Ear, then “Roll”."),
        _LITTLE + "south=Ec2,Be1 north=Be5",
        ("roll c2",),
        ("face F",),
        guided=True,
    ),
    Lesson(
        N_("Hop over a die. That rolls it!"),
        _TO_THE_STAR,
        _LITTLE + "south=Bc1 north=Hc2",
        ("c1xc3",),
        ("face E",),
    ),
    Lesson(
        N_("Hop, hop, hop to the star!"),
        N_("Tap the Flame, then the star."),
        _LITTLE + "south=Fb0,Bc1 north=Td3,Sc4",
        ("b0xd2", "d2xd4", "d4xb4"),
        ("face H", "face B", "face E"),
        near_nudge=N_("Keep hopping with the Flame."),
    ),
    Lesson(
        N_("The Hat has two paths. Cross the blue die!"),
        N_("Tap the Hat, then the star."),
        _LITTLE + "south=Hc1,Fc2 north=Fd2",
        ("c1-d3/12",),
        ("face E",),
        guided=True,
        near_nudge=N_("Choose the Hat's other path."),
    ),
    Lesson(
        N_("Leave your row. There is no way back!"),
        _TO_THE_STAR,
        _LITTLE + "south=Fb0,Bc0,Sd0,Te0 north=Tb5,Sc5,Bd5,Fe5",
        ("c0-c1",),
    ),
    Lesson(
        N_("Fill the far row to win!"),
        N_("Only one die can still move."),
        _LITTLE + "south=Fb5,Ec5,He5,Tc4 north=Bb2,Fe1",
        ("c4-d5",),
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
