"""Whatever is switched on for a new match, as chips that a tap removes."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.core.i18n import _
from parlour.games.head_starts import STEPS
from parlour.screens.layout import tappable
from parlour.screens.setup.plan import Plan
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import names_of
from parlour.ui.widgets import art, icon, picture

_MOST = 3
"""More than this would take too many lines of a phone."""


class Chip(NamedTuple):
    """Something that is switched on."""

    words: str
    undo: str
    """The command that switches it off."""
    drawing: Child = None


def draw(plan: Plan, room: int) -> Node:
    """With too many for the room, one chip names them all and leads to More."""
    chips = [*_switched_on(plan)]
    if len(chips) > min(room, _MOST):
        words = " · ".join(chip.words for chip in chips)
        return h("div.chips", tappable(".chip", "open more", h("span", words)), key="chips")
    drawn = (
        tappable(
            ".chip",
            chip.undo,
            chip.drawing,
            h("span", chip.words),
            icon("close"),
            aria_label=_("{option}: switch off", option=chip.words),
        )
        for chip in chips
    )
    return h("div.chips", drawn, key="chips")


def _switched_on(plan: Plan) -> Iterator[Chip]:
    choices, names = plan.choices, names_of(plan.playing)
    for number, step in enumerate(plan.steps):
        if step:
            gift = plan.gives(number, step) or _(STEPS[step])
            words = _("{player}: {gift}", player=names[number], gift=gift)
            yield Chip(words, f"head-start {number} 0", picture("gift", art("gift")))
    for variant in plan.table.variants():
        if choices.is_unusual(variant.name) and choices.offers(variant.name, plan.count):
            label = (variant.choices or {}).get(choices.texts[variant.name], variant.label)
            yield Chip(label, f"usual {variant.name}")
    if choices.table_rules["series"] and choices.offers("series", plan.count):
        yield Chip(_("Series"), "series 0")
    if not choices.table_rules["take_backs"]:
        yield Chip(_("No take-backs"), "strict 0")
    if not choices.table_rules["hints"]:
        yield Chip(_("No hints"), "unaided 0")
    if plan.first:
        yield Chip(_("{player} starts", player=names[plan.first]), "first 0")
    if plan.shares_device and plan.face_to_face:
        yield Chip(_("Face to face"), "sitting side")
