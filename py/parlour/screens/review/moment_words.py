"""What the coach says and draws about a moment."""

from collections.abc import Sequence

from parlour.computer.coach import Coach
from parlour.computer.moments import Moment
from parlour.core.i18n import _, decimal
from parlour.game import State
from parlour.screens.review.chart import percent
from parlour.ui.table import Sketch


def caption(coach: Coach, moment: Moment, start: State, end: State, names: Sequence[str]) -> str:
    """Say what happened between a moment's two states, and what it came to."""
    figures = _turns(moment) if moment.in_turns else _chances(moment)
    if moment.explanation:
        return f"{coach.why(start, moment.explanation, names)} {figures}"
    if moment.kind == "best":
        return _("Your best turn: {feat}.", feat=coach.feat_in_words(coach.feat(start, end)))
    said = (
        _("The game turned here on good luck.")
        if moment.swing > 0
        else _("The game turned here on bad luck, which is no mistake.")
    )
    return f"{said} {figures}"


def reply(coach: Coach, moment: Moment, end: State) -> tuple[Sketch, ...]:
    """Draw what a mistake left for the next player, if that is what was wrong with it."""
    actions = moment.explanation.reply if moment.explanation else ()
    return (coach.sketch(end, actions)._replace(style="reply"),) if actions else ()


def _chances(moment: Moment) -> str:
    was, now = percent(moment.was), percent(moment.now)
    if moment.kind == "miss":
        return _("Chance of winning: {now} instead of {was}.", was=was, now=now)
    return _("Chance of winning: from {was} to {now}.", was=was, now=now)


def _turns(moment: Moment) -> str:
    turns = decimal(f"{abs(moment.swing):.1f}")
    if moment.swing > 0:
        return _("Turns saved: about {turns}.", turns=turns)
    return _("Turns lost: about {turns}.", turns=turns)
