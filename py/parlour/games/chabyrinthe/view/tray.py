"""What lies beside Chabyrinthe's board: the pile, the card in hand, the buttons, the cats won."""

from functools import partial

from parlour.core import i18n
from parlour.core.i18n import N_, _, ngettext
from parlour.games.chabyrinthe.cards import ORIENTATIONS, SHAPES
from parlour.games.chabyrinthe.options import ACTIONS_PER_TURN
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import pieces, words
from parlour.games.chabyrinthe.view.controls import Controls
from parlour.ui.canvas import piece
from parlour.ui.markup import Child, Node, Soon, h, when
from parlour.ui.table import Scene
from parlour.ui.widgets import art, button, icon, picture, repeating, sentence, unseen

BIG_TOM = 5
_SHAPE_NOTES = {
    "elbow": N_("Turns a corner."),
    "straight": N_("Goes straight on."),
    "tee": N_("Joins three sides."),
    "bends": N_("Two corners that don't meet."),
    "bridge": N_("One gutter passes over the other: no turning."),
    "cross": N_("Joins all four sides."),
}


def draw(controls: Controls, scene: Scene) -> Child:
    """Draw the pile, and what the player needs now."""
    state = controls.state
    cats = ngettext(
        "{n} cat is still to come.", "{n} cats are still to come.", len(state.hidden_cats)
    )
    counting = state.as_team and state.options.players > 1 and not controls.busy
    turning, trying = scene.open and controls.busy, controls.tried_cell is not None
    buttons = partial(_buttons, reaching=controls.reaching, turning=turning, trying=trying)
    return (
        _pile(controls, scene),
        unseen(cats),
        h("b", _("Turn {number}", number=state.turn)) if counting else None,
        _hand(controls, scene) if controls.hand else None,
        buttons() if controls.reaching else Soon("div", buttons),
    )


def gauge(state: State) -> Node:
    """Draw a pip for each action, which shows a turning arrow if it must be a rotation."""
    count, left = state.options.actions_of(state.seat), state.actions_left
    label = ngettext("{n} action left", "{n} actions left", left)
    rotations = 0 if state.may_draw else left
    if rotations == 1:
        label = _("1 action left: a rotation")
    elif rotations:
        label = ngettext("{n} rotation left", "{n} rotations left", left)
    pips = (
        h(
            "span.pip" + when(spent=n >= left),
            icon("right") if n < rotations else None,
        )
        for n in range(count)
    )
    return h(
        "span.pips" + when(many=count > ACTIONS_PER_TURN),
        pips,
        role="img",
        aria_label=label,
        title=label,
    )


def holdings(state: State, seat: int) -> Child:
    cats = state.won[seat]
    return (
        h("b.score", str(state.scores[seat]), aria_hidden="true"),
        h(
            "span.won",
            (
                h("span", picture("kitty", pieces.portrait(cat)), title=words.cat_name(cat))
                for cat in cats
            ),
        ),
        h("span.aside", _("Turn {number}", number=state.turn))
        if state.options.players == 1
        else None,
    )


def legend() -> Node:
    entries = (
        h(
            "li",
            picture("sample.chabyrinthe", pieces.sample(shape)),
            h("span", h("b", sentence(_(words.SHAPE_NAMES[shape]))), _(_SHAPE_NOTES[shape])),
        )
        for shape in SHAPES
    )
    return h("ul.legend", entries)


def _pile(controls: Controls, scene: Scene) -> Node:
    state = controls.state
    count = sum(state.unseen) + len(state.ejected)
    label = ngettext("Draw from the pile: {n} card", "Draw from the pile: {n} cards", count)
    top = art("card-back")
    allowed = state.may_draw and not state.hand
    shown = [it.removeprefix("card ") for it in scene.foreseen[:1] if allowed and scene.open]
    if state.options.size == BIG_TOM and len({*state.drawable}) == 1:
        shown = state.drawable
    if shown:
        card = ORIENTATIONS[shown[0]][0]
        top = _as_on_board(pieces.card(card), scene)
        label += ", " + words.card_name(card)
    return h(
        "button.pile" + when(reaching=controls.reaching, bare=not count),
        picture("chabyrinthe", piece("pile", (0, 0), top) if count else None),
        h("span.count", str(count)),
        type="button",
        aria_label=label,
        aria_disabled=None if allowed else "true",
        data_do="tap pile",
        data_drag="pile" if allowed else None,
        data_gives="hand",
    )


def _hand(controls: Controls, scene: Scene) -> Node:
    return h(
        "button.hand" + when(lent=controls.slot is not None),
        picture(
            "chabyrinthe", _as_on_board(piece("hand", (0, 0), pieces.card(controls.hand)), scene)
        ),
        type="button",
        key="hand",
        aria_label=_("Turn the card in hand: {card}", card=words.card_name(controls.hand)),
        data_do="tap hand",
        data_repeats=True,
        data_drag="hand",
    )


def _as_on_board(card: Node, scene: Scene) -> Node:
    """Turn a card with the board. Where the tray itself is turned, the stylesheet undoes that."""
    return h("g", card, transform=f"rotate({90 * scene.turned})")


@i18n.cached
def _buttons(*, reaching: bool, turning: bool, trying: bool) -> Node:
    cancel = _tool(_("Cancel"), "cancel", "close", enabled=trying or reaching)
    if reaching:
        return h("div.actions.handling", _tool(_("Draw"), "confirm", "tick", ".primary"), cancel)
    return h(
        "div.actions.handling",
        repeating(_tool(_("Turn left"), "left", "left")),
        repeating(_tool(_("Turn right"), "right", "right")),
        cancel,
        hidden=not turning,
    )


def _tool(label: str, target: str, symbol: str, style: str = "", *, enabled: bool = True) -> Node:
    disabled = None if enabled else "true"
    return button(
        label, f"tap {target}", symbol=symbol, style=f".tool{style}", aria_disabled=disabled
    )
