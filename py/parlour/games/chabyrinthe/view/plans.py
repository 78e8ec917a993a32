"""A Chabyrinthe turn that is not yet played, in words and drawn."""

from collections.abc import Sequence

from parlour.core.i18n import N_, _
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import words

_ROTATIONS = {
    "90": N_("Turn {cell} a quarter to the right."),
    "180": N_("Turn {cell} half round."),
    "270": N_("Turn {cell} a quarter to the left."),
}


def say(state: State, plan: Sequence[str]) -> str:
    """Say a whole turn."""
    said = []
    for action in plan:
        match action.split():
            case ["turn", cell, angle]:
                said.append(_(_ROTATIONS[angle], cell=cell))
            case ["push", slot, card]:
                where = words.slot_name(state.grid, state.grid.slot_named[slot])
                name = words.card_name(card)
                said.append(_("Push the card in {where}: {card}.", where=where, card=name))
            case ["draw"]:
                said.append(_("Draw a card."))
    return " ".join(said)
