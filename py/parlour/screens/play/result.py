"""How a match ended."""

from parlour.core.i18n import _, listed, ngettext
from parlour.game import State
from parlour.games import registry
from parlour.match import Match, places
from parlour.ui.markup import Node, h
from parlour.ui.players import token
from parlour.ui.table import Table
from parlour.ui.widgets import button, icon_button, picture


def verdict(table: Table[State]) -> tuple[str, str]:
    """Give a headline and the reason, for a game that ended or was finished early."""
    if table.state.winners:
        return table.verdict()
    leaders = [
        table.scene.name(seat) for seat, place in enumerate(places(table.state)) if place == 1
    ]
    headline = ngettext(
        "{players} finishes ahead", "{players} finish level", len(leaders), players=listed(leaders)
    )
    if len(table.scene.seats) == 1:
        headline = _("Stopped at {score}.", score=table.score(0))
    return headline, _("The match was finished early.")


def view(match: Match, table: Table[State]) -> Node:
    """Draw the ranking, and the way to play again."""
    headline, reason = verdict(table)
    ranking = (
        h(
            f"li.{match.seats[seat].colour}",
            h("b.place", str(place)),
            token(match.seats[seat].colour, match.seats[seat].bot),
            h("span", h("bdi.name", table.scene.name(seat)), h("small", table.score(seat))),
        )
        for place, seat in sorted((place, seat) for seat, place in enumerate(places(match.state)))
    )
    return h(
        "section.card.result",
        icon_button(_("See the board"), "result hide", "close"),
        picture("trophy", registry.find(match.state.game).trophy()),
        h("h2", headline, tabindex=-1),
        h(
            "p",
            reason,
            " " + _("A relaxed match: moves were taken back.") if match.relaxed else None,
        ),
        h("p", h("b", remark)) if (remark := table.remark(match.notes)) else None,
        h("ol.ranking", ranking),
        h(
            "div.actions",
            button(_("Send the link"), "send", symbol="send") if match.elsewhere else None,
            button(_("Rematch"), "rematch", symbol="play", style=".primary"),
        ),
        data_result=True,
        data_piece="result",
    )
