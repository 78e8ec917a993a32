"""Face to face: each player's strip, on their own edge of the screen and turned to them."""

from collections.abc import Callable

from parlour.core import i18n
from parlour.core.i18n import _
from parlour.game import State
from parlour.match import Match
from parlour.screens.layout import tool
from parlour.screens.play import panel
from parlour.ui.markup import Child, Node, Soon, h, when
from parlour.ui.table import Table


def strip(  # noqa: PLR0913 - the last three are keywords
    match: Match,
    table: Table[State],
    seat: int,
    *,
    edge: int,
    prompt: Callable[[], Node],
    tray: Child,
) -> Node:
    """Draw a seat's name, score, prompt and buttons. `prompt` is the mover's, or the verdict."""
    player = match.seats[seat]
    moves = seat == match.state.seat and not match.over

    def tools() -> Node:
        if player.bot or seat in match.elsewhere:
            return h("div.strip-tools")
        can_hint = moves and table.scene.open and match.hints
        return _tools(seat, can_undo=match.can_undo, can_hint=can_hint)

    return h(
        f"div.edge.edge-{edge}",
        h(
            f"div.strip.{player.colour}" + when(to_move=moves, resting=tray is None),
            Soon("div", lambda: h("div.player", panel.holder(table, seat))),
            Soon("div", prompt if moves or match.over else lambda: _waiting(table)),
            tray,
            Soon("div", tools),
            role="group",
            aria_label=table.scene.name(seat),
            aria_current="true" if moves else None,
            data_seat=seat,
        ),
        key=seat,
    )


def _waiting(table: Table[State]) -> Node:
    words = _("{player} to play.", player=table.scene.name(table.state.seat))
    return h("div.prompt", panel.mover_face(table), h("p", words))


@i18n.cached
def _tools(seat: int, *, can_undo: bool, can_hint: bool) -> Node:
    return h(
        "div.strip-tools",
        tool(_("Undo"), f"by {seat} undo", "undo", enabled=can_undo),
        tool(_("Hint"), f"by {seat} hint", "hint", enabled=can_hint),
        tool(_("Menu"), f"by {seat} menu", "menu"),
    )
