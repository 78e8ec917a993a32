"""How a match ended."""

from parlour.core.i18n import _, listed, ngettext
from parlour.game import State
from parlour.games import registry
from parlour.match import Match, places
from parlour.ui import sounds
from parlour.ui.finale import take_a_bow
from parlour.ui.markup import Node, h
from parlour.ui.players import token
from parlour.ui.table import Table
from parlour.ui.timeline import AT_REST, Pose, Timeline
from parlour.ui.widgets import button, icon_button, picture

_RISE = 320
_BELOW = Pose(y=24, scale=0.9, opacity=0)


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


def enter(timeline: Timeline, match: Match, table: Table[State]) -> None:
    """Bring in the card after the last move, and have its actors bow."""
    timeline.wait(300 if timeline.tracks else 0)
    # While it waits it has no size, so that a tap can't press a button that isn't seen yet.
    timeline.move("result", 0, Pose(scale=0, opacity=0), _BELOW)
    timeline.move("result", _RISE, _BELOW, AT_REST, easing="ease-out")
    timeline.sound(sounds.WIN)
    timeline.wait(_RISE)
    take_a_bow(timeline, table.finale(match.steps))


def view(match: Match, table: Table[State]) -> Node:
    """Draw the closing scene, the ranking, and the way to play again."""
    headline, reason = verdict(table)
    ranked = sorted((place, seat) for seat, place in enumerate(places(match.state)))
    outplayed = any(place > 1 and not match.seats[seat].bot for place, seat in ranked)
    notes = (
        reason,
        _("Well played, everyone!") if outplayed else "",
        _("A relaxed match: moves were taken back.") if match.relaxed else "",
    )
    return h(
        "section.card.result",
        icon_button(_("See the board"), "result hide", "close"),
        table.finale(match.steps) or picture("trophy", registry.find(match.state.game).trophy()),
        h("h2", headline, tabindex=-1),
        h("p", " ".join(filter(None, notes))),
        h("p", h("b", remark)) if (remark := table.remark(match.notes)) else None,
        h("ol.ranking", (_entry(match, table, seat, place) for place, seat in ranked)),
        h(
            "div.actions",
            button(_("Send the link"), "send", symbol="send") if match.elsewhere else None,
            button(_("Rematch"), "rematch", symbol="play", style=".primary"),
        ),
        data_result=True,
        data_piece="result",
    )


def _entry(match: Match, table: Table[State], seat: int, place: int) -> Node:
    player, fact = match.seats[seat], table.fact(match.steps, seat)
    return h(
        f"li.{player.colour}",
        h("b.place", str(place)) if len(match.seats) > 1 else None,
        token(player.colour, player.bot),
        h(
            "span.told",
            h("bdi.name", table.scene.name(seat)),
            h("small", table.score(seat)),
            h("span.fact", fact) if fact else None,
        ),
    )
