"""How a match ended."""

from collections.abc import Mapping, Sequence

from parlour.core.i18n import N_, _, listed, ngettext
from parlour.game import State
from parlour.games import registry
from parlour.match import FIRST_TO, Match, places
from parlour.match.credit import Credit, Uncounted, credit
from parlour.screens.play import badges, challenging, reactions, send_buttons
from parlour.ui import sounds
from parlour.ui.finale import take_a_bow
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import avatar
from parlour.ui.table import Table
from parlour.ui.timeline import AT_REST, Pose, Timeline
from parlour.ui.widgets import button, icon, icon_button, picture

_RISE = 320
_BELOW = Pose(y=24, scale=0.9, opacity=0)
_WHY_NOT = {
    Uncounted.FROM_POSITION: N_("This game doesn't count, since it began from a set-up position."),
    Uncounted.BRANCHED: N_("This game doesn't count, since it was played on from another."),
    Uncounted.TOO_SHORT: N_("This game doesn't count, since less than half of it was played."),
}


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
    elif table.state.as_team:
        headline = _("Well played, team!")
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
    reactions.to_the_end(timeline, match.seats)


def series(match: Match, table: Table[State]) -> str:
    """Say who has taken the series, or how it stands. Nothing if the match isn't part of one."""
    score = match.score
    if not score.target or match.state.as_team:
        return ""
    if names := [table.scene.name(seat) for seat in score.champions]:
        return ngettext(
            "{players} takes the series!",
            "{players} share the series!",
            len(names),
            players=listed(names),
        )
    return _("First to {number} takes the series.", number=score.target)


def remark(match: Match, table: Table[State]) -> str:
    """Say what a match's notes mean, such as how it compares with the computer's daily deal."""
    game = credit(match)
    earned = any(not match.seats[seat].bot for seat in game.winners) and not game.helped
    praise = table.praise(match.notes) if earned else ""
    return " ".join(filter(None, (table.remark(match.notes), praise)))


def view(
    match: Match, table: Table[State], outmatched: Sequence[int], keepsakes: Mapping[int, Child]
) -> Node:
    """Draw the closing scene, the ranking, and the ways to play again."""
    headline, reason = verdict(table)
    game = credit(match)
    ranked = sorted((place, seat) for seat, place in enumerate(game.places))
    outplayed = any(place > 1 and not match.seats[seat].bot for place, seat in ranked)
    notes = (
        reason,
        _("Well played, everyone!") if outplayed else "",
        _("A relaxed match: moves were taken back.") if match.relaxed else "",
        "" if match.hints or game.helped else _("Played with no hints."),
        *_uncounted(game, table),
    )
    remarks = remark(match, table), series(match, table)
    entries = (_entry(match, table, game, seat, keepsakes.get(seat)) for _place, seat in ranked)
    return h(
        "section.card.result",
        icon_button(_("See the board"), "result hide", "close"),
        table.finale(match.steps) or picture("trophy", registry.find(match.state.game).trophy()),
        h("h2", headline, tabindex=-1),
        h("p", " ".join(filter(None, notes))),
        (h("p", h("b", remark)) for remark in remarks if remark),
        h("ul.ranking" if match.state.as_team else "ol.ranking", entries),
        h("div.actions", challenging.after_try(match) or _ways_on(match, table, outmatched)),
        data_result=True,
        data_piece="result",
    )


def _uncounted(game: Credit, table: Table[State]) -> list[str]:
    if game.why_not:
        return [_(_WHY_NOT[game.why_not])] if game.why_not in _WHY_NOT else []
    return [
        _("It doesn't count for {player}, since that seat changed hands.", player=name)
        for name in map(table.scene.name, game.changed_hands)
    ]


def _ways_on(match: Match, table: Table[State], outmatched: Sequence[int]) -> Child:
    score, names = match.score, listed(map(table.scene.name, outmatched)) if outmatched else ""
    under_way = score.target and not score.champions
    again = _("Next game") if under_way else _("Rematch")
    offer = _("A closer game? Give {players} a head start", players=names)
    if any(badges.step(match.state, seat) for seat in outmatched):
        offer = _("A closer game? Give {players} a bigger head start", players=names)
    if match.elsewhere and not (match.seating.watching or match.all_sent):
        again_button = button(again, "rematch", symbol="play")
        return send_buttons.send_button(match, _("Send the result")), again_button
    return (
        button(offer, "rematch helped", symbol="head-start-2", style=".even") if names else None,
        button(_("Send it again"), "send", symbol="send", data_send=True)
        if match.elsewhere
        else None,
        button(_("First to {number}", number=FIRST_TO), "rematch series", symbol="star")
        if credit(match).contest and not (score.target or match.from_position)
        else None,
        button(again, "rematch", symbol="play", style=".primary"),
    )


def _entry(match: Match, table: Table[State], game: Credit, seat: int, keepsakes: Child) -> Node:
    player, fact, score = match.seats[seat], table.fact(match.steps, seat), match.score
    help_had = _("Used hints") if seat in match.hinted else _("Had help")
    marks = (
        badges.head_start(match.state, seat),
        h("small.hinted", icon("hint"), help_had) if seat in game.helped else None,
    )
    return h(
        f"li.{player.colour}",
        h("b.place", str(game.places[seat])) if game.contest else None,
        avatar(player, f"ranked-{seat}"),
        h(
            "span.told",
            h("bdi.name", table.scene.name(seat)),
            h("small", table.score(seat)),
            h("span.fact", fact) if fact else None,
            h("span.marks", marks) if any(marks) else None,
        ),
        # After one game the ranking has said it all.
        badges.wins(score, seat) if score.target or score.played > 1 else None,
        keepsakes,
    )
