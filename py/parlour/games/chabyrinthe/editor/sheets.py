"""The palettes, and the dialogs for what isn't on the board."""

from collections.abc import Iterable

from parlour.core import i18n
from parlour.core.i18n import N_, _
from parlour.games.chabyrinthe.cards import ORIENTATIONS, SHAPES
from parlour.games.chabyrinthe.editor.board import cat_label
from parlour.games.chabyrinthe.editor.changes import HOME
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import pieces, words
from parlour.ui import forms
from parlour.ui.editor import ERASER, heap, swatch
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import token
from parlour.ui.table import Scene
from parlour.ui.widgets import button, picture, repeating, sentence

ACTIONS = {"turn": N_("Rotation"), "push": N_("Push")}
_ROWS = (("elbow", "straight", "bridge"), ("tee", "bends", "cross"))


@i18n.cached
def cards() -> Node:
    """Offer every card, each way round."""
    faces = (card for row in _ROWS for shape in row for card in ORIENTATIONS[shape])
    offered = (swatch(words.card_name(it), f"card {it}", pieces.card(it)) for it in faces)
    return h("div.swatches.every-card", offered, key="cards")


def visitors(state: State) -> Node:
    """Offer what can stand on a slot."""
    return h(
        "div.swatches.visitors",
        swatch(_("a home"), f"ring {HOME}", pieces.HOME),
        _cats(state, "ring "),
        swatch(_("Remove"), "ring", ERASER),
        key="visitors",
    )


def scores(state: State, scene: Scene) -> Child:
    """Ask for the cats that each seat has won, and how far the turn has come."""
    values = state.options.cats
    won = (
        heap(
            (token(seat.colour), f"{scene.name(n)}: {words.points(state.scores[n])}"),
            (
                picture("piece", pieces.cat(cat, values[cat]), label=cat_label(values[cat]))
                for cat in state.won[n]
            ),
            _cats(state, f"won {n}:"),
            f"won {n}:",
        )
        for n, seat in enumerate(scene.seats)
    )
    done = heap(
        _("Already played this turn"),
        (h("span.action", _(ACTIONS[action])) for action in state.done),
        (button(_(name), f"change done {it}", symbol="plus") for it, name in ACTIONS.items()),
        "done",
    )
    turn = forms.field(_("Turn number"), "change turn", str(state.turn), type="number", min=1)
    return won, done, turn if state.options.together else None


def pile(state: State) -> Child:
    """Ask for the card in hand, those under the pile, and what the box holds."""
    drawn = (
        swatch(
            _(words.SHAPE_NAMES[shape]),
            f"hand {shape}",
            pieces.sample(shape),
            pressed=shape == state.hand,
        )
        for shape in SHAPES
    )
    under = heap(
        _("Pushed out and under the pile, oldest first"),
        (
            picture("piece", pieces.sample(it), label=_(words.SHAPE_NAMES[it]))
            for it in state.ejected
        ),
        (swatch(_(words.SHAPE_NAMES[it]), f"pile {it}", pieces.sample(it)) for it in SHAPES),
        "pile",
    )
    deck = h(
        "details",
        h("summary", _("Gutter cards")),
        h("small", _("If you own the box, count your own cards.")),
        map(_count, SHAPES, state.options.gutters),
        key="deck",
    )
    hand = h("fieldset", h("legend", _("The card just drawn, if any")), h("div.swatches", drawn))
    return hand, under, deck


def said(names: Iterable[str]) -> str:
    """Read out a heap, from its untranslated names."""
    return (", ".join(map(_, names)) or _("empty")) + "."


def _cats(state: State, change: str) -> list[Node]:
    values = state.options.cats
    return [
        swatch(cat_label(value), f"{change}{value}", pieces.cat(values.index(value), value))
        for value in sorted({*values})
    ]


def _count(shape: str, count: int) -> Node:
    name = sentence(_(words.SHAPE_NAMES[shape]))
    return h(
        "div.counter",
        picture("piece", pieces.sample(shape)),
        h("span", name),
        repeating(button("−", f"change deck {shape}:-1", style=".round", aria_label=f"{name} −1")),
        h("b", str(count)),
        repeating(button("+", f"change deck {shape}:1", style=".round", aria_label=f"{name} +1")),
    )
