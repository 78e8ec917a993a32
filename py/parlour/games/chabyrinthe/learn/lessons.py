"""Chabyrinthe, one idea at a time."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _
from parlour.games.chabyrinthe.events import CatWon
from parlour.learn.exercises import Course, Lesson, Mark
from parlour.match import Step

_KITTEN = "chabyrinthe size=3 players=1 "
_FIRST_CATS = " strays=top-a:5,bottom-c:10 homes=right-1,left-3"
_ANOTHER_WAY = N_("Turn the same card another way.")

LESSONS = (
    Lesson(
        N_("Turn a card. Lead the cat home!"),
        N_("Turn the card in the middle."),
        _KITTEN + "board=SW,NS,EW/ES,EW,NW/ES,NS,NS"
        " cats=3,5 won=0 strays=top-b:1 homes=bottom-b,left-3",
        ("turn b2 90",),
        guided=True,
        near_nudge=_ANOTHER_WAY,
    ),
    Lesson(
        N_("Tap again to turn it more."),
        N_("Tap the middle card twice."),
        _KITTEN + "board=NE,NS,EW/EW,SW,EW/SW,NS,NE"
        " cats=3,5 won=1 strays=top-b:0 homes=right-2,left-3",
        ("turn b2 180",),
        guided=True,
    ),
    Lesson(
        N_("Draw a card. Push it in!"),
        N_("Draw, then push it in where the cat waits."),
        _KITTEN + "board=NS,NS,NW/EW,EW,NE/NW,NS,NW"
        " cats=3,5 won=0 strays=left-2:1 homes=right-2,bottom-a",
        ("draw", "push left-2 EW"),
        ("card straight",),
        guided=True,
        near_nudge=N_("Turn the card before you push it in."),
    ),
    Lesson(
        N_("You have two actions. Turn two cards!"),
        N_("Turn both ends of the middle row."),
        _KITTEN + "board=NS,NE,NS/NW,EW,NS/EW,NE,SW"
        " cats=3,4 won=0 strays=top-a:1 homes=right-2,bottom-c",
        ("turn a2 90", "turn c2 90"),
        near_nudge=N_("Turn the same cards another way."),
    ),
    Lesson(
        N_("On a bridge, cats go straight on."),
        N_("No turning on a bridge. Look below it!"),
        _KITTEN + "board=NE,NS,NS/NS,NS-EW,EW/SW,EW,NE"
        " cats=3,5 won=0 strays=top-b:1 homes=right-2,bottom-b",
        ("turn b3 90",),
        near_nudge=_ANOTHER_WAY,
    ),
    Lesson(
        N_("These two bends never meet."),
        N_("Turn the card with two bends."),
        _KITTEN + "board=NW,NS,NS/NS,NW-ES,EW/NE,ES,NE"
        " cats=3,4 won=0 strays=top-b:1 homes=right-2,bottom-a",
        ("turn b2 90",),
        near_nudge=_ANOTHER_WAY,
    ),
    Lesson(
        N_("Homes move on! Bring one cat, then the next."),
        N_("One cat with each action. Follow the ring!"),
        _KITTEN + "board=NS,EW,NEW/NE,ES,NS/ES,NSW,NS" + _FIRST_CATS,
        ("turn c1 90", "turn c2 90"),
        ("cat 3", "cat 4"),
        guided=True,
    ),
    Lesson(
        N_("Bring both cats home at once!"),
        N_("One card is all it takes."),
        _KITTEN + "board=NS,EW,NSW/NES,NEW,SW/SW,EW,NSW" + _FIRST_CATS,
        ("turn a3 90",),
        ("cat 3", "cat 4"),
        near_nudge=_ANOTHER_WAY,
    ),
    Lesson(
        N_("One cat, then more: start a chain!"),
        N_("One card is all it takes."),
        _KITTEN + "board=NSW,NES,NE/ESW,NS,NS/NEW,NW,SW" + _FIRST_CATS,
        ("turn a2 90",),
        ("cat 3", "cat 4", "cat 5"),
        near_nudge=_ANOTHER_WAY,
    ),
)


def mark(tried: Sequence[Step], answer: Sequence[Step]) -> Mark:
    """Any way is right that brings as many cats home, in as many actions."""
    cats, wanted = _cats(tried), _cats(answer)
    if cats >= wanted:
        return Mark(right=True)
    if len(_places(tried)) < len(_places(answer)):
        return Mark()
    some = _("Cats home: {cats} of {wanted}.", cats=cats, wanted=wanted)
    near = _places(tried) == _places(answer)
    return Mark(wrong=some if cats else _("No cat got home."), near=near)


def _cats(steps: Sequence[Step]) -> int:
    return sum(isinstance(event, CatWon) for step in steps for event in step.events)


def _places(steps: Sequence[Step]) -> list[str]:
    """Name the cell of each turn and the slot of each push, whatever their order."""
    actions = (step.action.split() for step in steps)
    return sorted(words[1] for words in actions if words[0] in {"turn", "push"})


COURSE = Course(LESSONS, mark)
