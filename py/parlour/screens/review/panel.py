"""What surrounds the review's board."""

from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.game import State
from parlour.games import registry
from parlour.match.study import LONGEST_NOTE, Move, Study
from parlour.screens.layout import tool
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import avatar
from parlour.ui.table import Scene, Table
from parlour.ui.widgets import aria, button, cover_art, icon_button, repeating, unseen


def heading(state: State, scene: Scene) -> str:
    """Say whose turn a state is in, and which."""
    return _("{player}, turn {number}", player=scene.name(state.seat), number=state.own_turn)


def bar(title: str, here: Move, panel: str, *, back: str) -> Node:
    """Draw the row of buttons. `back` is the first one's command."""
    panels = ("best", _("Best turns"), "search"), ("moves", _("Moves"), "list")
    tabs = (
        button(word, f"panel {it}", symbol=sign, style=".tool.tab", aria_pressed=aria(it == panel))
        for it, word, sign in panels
    )
    return h(
        "header.bar",
        tool(_("Back"), back, "back"),
        h("h1", title, tabindex=-1),
        steps(here) if panel else None,
        tabs,
        tool(_("Menu"), "open menu", "menu"),
    )


def steps(here: Move) -> Node:
    return h(
        "div.steps",
        repeating(icon_button(_("Step back"), "step -1", "previous", enabled=bool(here.parent))),
        repeating(icon_button(_("Step on"), "step 1", "next", enabled=bool(here.children))),
    )


def play_button(*, playing: bool) -> Node:
    word, sign = (_("Pause"), "pause") if playing else (_("Play through"), "play")
    return icon_button(word, "autoplay", sign, style=".primary")


def undealt(game: str) -> Node:
    """Draw the box's lid, where the board will be."""
    return h("div.felt", h(f"div.board.lid.{game}", cover_art(registry.find(game).cover())))


def prompt(table: Table[State], about: State, text: str) -> Node:
    """Say something about the turn that a state is in, beside the scores."""
    scene = table.scene
    scores = (
        h(
            "li",
            avatar(seat),
            h("bdi", scene.name(number), aria_hidden="true"),
            h("b", str(table.state.scores[number]), aria_hidden="true"),
            unseen(f"{scene.name(number)}: {table.score(number)}"),
            title=table.score(number),
        )
        for number, seat in enumerate(scene.seats)
    )
    tally = h("ul.scores", scores, aria_label=_("Players"))
    if about.winners:
        return h("div.prompt", h("p", h("span", text)), tally)
    seat = scene.seats[about.seat]
    words = h("p", h("span", h("b", heading(about, scene)), " ", text))
    gauge = table.gauge() if text and about is table.state else None
    return h(f"div.prompt.lit.{seat.colour}", avatar(seat), words, gauge, tally)


def moments(chips: Sequence[Child], words: Child, tools: Child) -> Node:
    """Lay out the coach's moments, over what it says of the chosen one or of the whole game."""
    return h(
        "section.moments",
        h("div.chips", chips, role="group", aria_label=_("Coach")),
        h("div.said", h("div.words", words), h("div.actions.stacked", tools)),
    )


def move_tools(study: Study, note: str, *, kept: bool) -> Node:
    """Draw what can be done to the move at the cursor."""
    here = study.here
    field = h(
        "input",
        type="text",
        key=here,
        value=note,
        maxlength=LONGEST_NOTE,
        autocomplete="off",
        aria_label=_("Note on this move"),
        placeholder=_("Note on this move"),
        data_edit="note",
    )
    edits = (
        icon_button(_("Make this the main line"), "promote", "promote", enabled=study.in_side_line),
        icon_button(_("Delete from here"), "delete", "bin", enabled=bool(here.parent)),
    )
    return h("div.move-tools", field, edits if kept else button(_("Keep"), "keep_line"))
