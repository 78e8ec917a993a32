"""Chabyrinthe in words: names, what happened, and how it ended."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _, listed, ngettext
from parlour.game import Event
from parlour.games.chabyrinthe import events
from parlour.games.chabyrinthe.cards import SHAPE_OF
from parlour.games.chabyrinthe.grid import Grid
from parlour.games.chabyrinthe.options import USUAL
from parlour.games.chabyrinthe.rules import State
from parlour.ui.pictures import CAT_NAMES as CAT_NAMES  # noqa: PLC0414
from parlour.ui.table import Scene

PAR = "par"
"""The note that holds how many turns the computer took over the same deal."""
SHAPE_NAMES = {
    "elbow": N_("elbow"),
    "straight": N_("straight"),
    "tee": N_("tee"),
    "bends": N_("double bend"),
    "bridge": N_("bridge"),
    "cross": N_("cross"),
}
_SIDE_NAMES = {"N": N_("top"), "E": N_("right"), "S": N_("bottom"), "W": N_("left")}
_SLOT_NAMES = {
    "N": N_("above {cell}"),
    "E": N_("right of {cell}"),
    "S": N_("below {cell}"),
    "W": N_("left of {cell}"),
}
_ROTATIONS = {
    90: N_("{player} turns {cell} a quarter to the right."),
    180: N_("{player} turns {cell} half round."),
    270: N_("{player} turns {cell} a quarter to the left."),
}
SOLO_BANDS = (
    (7, N_("7 turns or fewer: the cats' best friend")),
    (9, N_("8 or 9 turns: a master of the rooftops")),
    (11, N_("10 or 11 turns: a sure-footed guide")),
    (13, N_("12 or 13 turns: a kind neighbour")),
    (15, N_("14 or 15 turns: a night stroller")),
    (17, N_("16 or 17 turns: an apprentice roofer")),
    (None, N_("18 turns or more: a curious kitten")),
)
"""The most turns in each band of the solo game."""


def cat_name(cat: int) -> str:
    """Name a cat. In a pile of more than fifteen, each has a twin."""
    twin, look = divmod(cat, len(CAT_NAMES))
    return CAT_NAMES[look] + (" II" if twin else "")


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def card_name(card: str) -> str:
    """Say a card's shape, and the sides that each of its gutters joins."""
    gutters = (listed(_(_SIDE_NAMES[side]) for side in gutter) for gutter in card.split("-"))
    return _("{shape} ({sides})", shape=_(SHAPE_NAMES[SHAPE_OF[card]]), sides=" / ".join(gutters))


def slot_name(grid: Grid, slot: int) -> str:
    _name, cell, side = grid.slots[slot]
    return _(_SLOT_NAMES[side], cell=grid.cells[cell])


def describe(event: Event, state: State, scene: Scene) -> str:
    match event:
        case events.Dealt():
            return _("The gutters are laid out.")
        case events.Turned(seat, cell, angle):
            return _(_ROTATIONS[angle], player=scene.name(seat), cell=state.grid.cells[cell])
        case events.Reached(seat):
            return _("{player} draws a card.", player=scene.name(seat))
        case events.Drew(_seat, shape):
            return _("The card: {shape}.", shape=_(SHAPE_NAMES[shape]))
        case events.Pushed(seat, slot):
            where = slot_name(state.grid, slot)
            return _("{player} pushes the card in {where}.", player=scene.name(seat), where=where)
        case events.CatWon(seat, cat):
            return _(
                "{player} brings {cat} home: {points}!",
                player=scene.name(seat),
                cat=cat_name(cat),
                points=points(state.options.points(seat, [cat])),
            )
        case events.HomeMoved(_home, _origin, slot):
            return _("The home is now {where}.", where=slot_name(state.grid, slot))
        case events.CatArrived(cat, slot):
            return _(
                "{cat} ({points}) arrives {where}.",
                cat=cat_name(cat),
                points=points(state.options.cats[cat]),
                where=slot_name(state.grid, slot),
            )
    raise TypeError(event)


def explain_plan(state: State, plan: Sequence[str]) -> str:
    if plan[0] == "draw":
        return _("A new card gives you the best chances.")
    after, happened = state.step(plan[0])
    if cats := [event.cat for event in happened if isinstance(event, events.CatWon)]:
        worth = points(state.options.points(state.seat, cats))
        return _(
            "This brings {cats} home: {points}.", cats=listed(map(cat_name, cats)), points=worth
        )
    if "draw" in plan:
        return _("This gets the gutters ready for the card that you draw next.")
    _after, happened = after.step(plan[1]) if plan[1:] else (after, ())
    if cats := [event.cat for event in happened if isinstance(event, events.CatWon)]:
        return _("After this, one rotation brings {cats} home.", cats=listed(map(cat_name, cats)))
    if state.actions_left > len(plan):
        return _("This gets the gutters ready for the rest of your turn.")
    if state.options.players == 1:
        return _("This gets the gutters ready for your next turn.")
    if state.as_team:
        return _("This gets the gutters ready for the next player.")
    return _("This leaves the least to the next player.")


def verdict(state: State, scene: Scene) -> tuple[str, str]:
    options = state.options
    if options.together:
        headline = ngettext(
            "Every cat home in {n} turn!", "Every cat home in {n} turns!", state.turn
        )
        cards = options.size, options.gutters, options.cats
        usual = cards == (USUAL.size, USUAL.gutters, USUAL.cats)
        if options.players > 1 and (options.turn_actions or not usual):
            return headline, _("The last cat is safely home.")
        if not usual:
            return headline, _("The solo ranks are for the 4×4 board and the usual cards.")
        if options.turn_actions:
            return headline, _("The ranks are for turns of two actions.")
        return headline, next(
            _(band) for most, band in SOLO_BANDS if state.turn <= (most or state.turn)
        )
    headline = ngettext(
        "{players} is the cats' best friend!",
        "{players} are the cats' best friends!",
        len(state.winners),
        players=listed(map(scene.name, state.winners)),
    )
    return headline, _("The last cat is safely home.")
