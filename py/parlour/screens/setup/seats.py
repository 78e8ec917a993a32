"""The faces of a new match, and the two boards to choose between."""

from functools import lru_cache

from parlour.core.i18n import _
from parlour.games import registry
from parlour.match import Match
from parlour.screens.layout import tappable
from parlour.screens.screen import still_table
from parlour.screens.setup.plan import Plan
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.players import avatar, names_of
from parlour.ui.widgets import art, icon, picture


def faces(plan: Plan) -> list[Node]:
    """Draw a button for each seat, and one to add a seat if there may be more."""
    drawn = [_face(plan, number) for number in range(plan.count)]
    if plan.has_any_size and plan.count + 1 in plan.table.player_counts:
        more = h("span.newcomer", icon("plus")), h("small", _("One more"))
        drawn.append(tappable(".sitter.spare", f"option players {plan.count + 1}", more))
    return drawn


def sizes(plan: Plan) -> Node | None:
    """Offer the Little game and the published one, if they differ."""
    choices, game = plan.choices, plan.game.name
    if not choices.little:
        return None
    suggested = h("small", _("Fewer messages")) if plan.way == "apart" else None
    options = {
        "little": (_board(game, little=True), h("b", _("Little"), suggested)),
        "classic": (_board(game, little=False), h("b", _("Classic"))),
    }
    return forms.choice(_("Which board?"), "board", choices.board, options, style=".sizes")


@lru_cache(maxsize=4)
def _board(game: str, *, little: bool) -> Node:
    options = registry.find(game).little if little else None
    figure = still_table(Match(registry.new_game(game, **(options or {})), seed=1)).figure()
    return h("span.thumbnail.little" if little else "span.thumbnail", figure)


def _face(plan: Plan, number: int) -> Node:
    playing = plan.playing
    seat, name = playing[number], names_of(playing)[number]
    note = _("For you") if seat.bot and seat.rung == plan.ladder.offered else ""
    if plan.way == "apart":
        note = _("Far away") if number in plan.away else _("Here")
    gift = picture("gift", art("gift")) if plan.steps[number] else None
    return tappable(
        f".sitter.{seat.colour}",
        f"choose {number}",
        h("span.portrait", avatar(seat), gift, h("i", icon("pencil"))),
        h("bdi", name),
        h("small", note) if note else None,
        aria_label=_("Player {number}: {player}. Change", number=number + 1, player=name),
    )
