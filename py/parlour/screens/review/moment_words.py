"""What the coach says about a moment."""

from collections.abc import Sequence

from parlour.computer.coach import Coach
from parlour.computer.moments import Moment
from parlour.core.i18n import _, decimal
from parlour.match import Step


def caption(coach: Coach, moment: Moment, steps: Sequence[Step], names: Sequence[str]) -> str:
    """Say what happened in a moment's steps, and what it came to."""
    start, end = steps[0].before, steps[-1].after
    figures = _chances(moment) if coach.win_chances(start) else _turns(moment)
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


def _chances(moment: Moment) -> str:
    was, now = round(100 * moment.was), round(100 * moment.now)
    if moment.kind == "miss":
        return _("Chance of winning: {now}% instead of {was}%.", was=was, now=now)
    return _("Chance of winning: from {was}% to {now}%.", was=was, now=now)


def _turns(moment: Moment) -> str:
    turns = decimal(f"{abs(moment.swing):.1f}")
    if moment.swing > 0:
        return _("Turns saved: about {turns}.", turns=turns)
    return _("Turns lost: about {turns}.", turns=turns)
