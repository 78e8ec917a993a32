"""How a challenge and its results are put into words."""

from parlour.core.i18n import N_, _, isolated, ngettext
from parlour.exchange.challenge import Challenge
from parlour.games import registry
from parlour.match import Seat
from parlour.screens.screen import still_table
from parlour.storage.challenges import Result
from parlour.ui.markup import Node
from parlour.ui.players import rung_name

_MARKS = {
    "hints": N_("Used hints"),
    "helped": N_("Had help"),
    "take-backs": N_("Took moves back"),
    "seats": N_("Seats changed hands"),
}


def title(challenge: Challenge) -> str:
    return _("Challenge: {game}", game=_(registry.find(challenge.game).title))


def board(challenge: Challenge) -> Node:
    """Draw the deal as it begins."""
    return still_table(challenge.match(Seat())).figure()


def opponent(challenge: Challenge) -> str:
    return _("Against {player}", player=rung_name(challenge.rung)) if challenge.rung else _("Alone")


def terms(challenge: Challenge) -> str:
    """Say whom it is played against, and what is forbidden."""
    parts = (
        opponent(challenge),
        "" if challenge.hints else _("No hints"),
        "" if challenge.take_backs else _("No take-backs"),
    )
    return " · ".join(filter(None, parts))


def game_and_terms(challenge: Challenge) -> str:
    return f"{_(registry.find(challenge.game).title)} · {terms(challenge)}"


def aim(challenge: Challenge) -> str:
    """Say what there is to beat."""
    if not (turns := challenge.turns):
        return _("Everyone gets the same luck. Who needs the fewest turns?")
    dare = ngettext("Beat my {n} turn!", "Beat my {n} turns!", turns)
    return _said(challenge.by, dare)


def outcome(challenge: Challenge, result: Result) -> str:
    if result.won:
        return _("Won") if challenge.rung else _("Finished")
    return _("Stopped") if result.stopped else _("Lost")


def marks(result: Result) -> list[str]:
    """List what set a try apart from a first, unaided one."""
    later = [_("Try {number}", number=result.number)] if result.number > 1 else []
    return later + [_(_MARKS[it]) for it in result.marks]


def told(challenge: Challenge, result: Result) -> str:
    """Say a result in a line."""
    turns = ngettext("{n} turn", "{n} turns", result.turns)
    return _said(result.name, " · ".join([outcome(challenge, result), turns, *marks(result)]))


def _said(name: str, words: str) -> str:
    return _("{player}: {words}", player=isolated(name), words=words) if name else words
