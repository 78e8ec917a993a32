"""The message that goes with a match's link, worded as a person would."""

from itertools import dropwhile

from parlour.core.i18n import _
from parlour.game import State
from parlour.games import registry
from parlour.match import Match, Step, reactions
from parlour.screens.play import result
from parlour.screens.play.table_screen import last_turn
from parlour.ui.reactions import NAMES
from parlour.ui.table import Table


def write(match: Match, table: Table[State], url: str) -> str:
    """Say what happened, the score and whose move it is, and then give the link."""
    title, name = _(registry.find(match.start.game).title), table.scene.name
    turn = _last_moves(match)
    reaction = reactions.chosen(match)
    scores = (
        _("{player}: {score}", player=name(seat), score=table.score(seat))
        for seat in range(len(match.seats))
    )
    opening = _("Shall we play again?") if match.marks.earlier else _("Shall we play?")
    lines = (
        # A name never comes first, where a `{` would make the whole look like a game file.
        title if turn or match.over else f"{title} · {opening}",
        table.news(turn) if turn else "",
        _(NAMES[reaction]) if reaction else "",
        *(scores if turn else ()),
        result.verdict(table)[0]
        if match.over
        else _("Your move, {player}!", player=name(match.state.seat)),
        url,
    )
    return "\n".join(filter(None, lines))


def _last_moves(match: Match) -> list[Step]:
    """The last turn from its first move on, without the deal or the line-ups before it."""
    steps = last_turn(match.steps)
    return [*dropwhile(lambda it: it.before.awaited_chance or it.before.lining_up, steps)]
