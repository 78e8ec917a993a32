"""What a seat wears, at the table and in the result: its head start, and its wins so far."""

from parlour.core import i18n
from parlour.core.i18n import _, ngettext
from parlour.game import State
from parlour.games import registry
from parlour.games.head_starts import STEPS
from parlour.match import Score
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import art, icon, picture, unseen


def step(state: State, seat: int) -> int:
    load = registry.find(state.game).head_starts
    return load().steps(state)[seat] if load else 0


def head_start(state: State, seat: int) -> Child:
    """Draw one chevron a step, and say what the seat was given. One held back has only words."""
    load = registry.find(state.game).head_starts
    if not load or not (words := load().words(state, seat)):
        return None
    return _head_start(step(state, seat), words)


@i18n.cached
def _head_start(size: int, words: str) -> Child:
    if not size:
        return h("small.given", words)
    said = _("{step}: {what}", step=_(STEPS[size]), what=words)
    chevrons = picture("icon", art(f"icon-head-start-{size}"), size=24)
    return (
        h("span.badge.ahead", chevrons, unseen(said), title=said, data_head_start=size),
        h("small.given", words, aria_hidden="true"),
    )


def wins(score: Score | None, seat: int) -> Node | None:
    """Draw a seat's part of the running score, once there is one to tell."""
    if not score or not (score.target or score.played):
        return None
    return _wins(score.wins[seat], score.target)


@i18n.cached
def _wins(count: int, target: int) -> Node:
    said = ngettext("{n} game won", "{n} games won", count)
    figure = h("b", f"{count}/{target}" if target else str(count), aria_hidden="true")
    return h("span.badge.wins", icon("star"), figure, unseen(said), title=said, data_wins=count)
