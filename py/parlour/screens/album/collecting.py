"""Giving players what they earn. `docs/learning.md` says what counts."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from parlour.core.i18n import _
from parlour.games import registry
from parlour.match import Match, Step
from parlour.match.credit import Uncounted, credit
from parlour.match.notes import since
from parlour.screens.screen import Context
from parlour.storage.players import GUEST
from parlour.ui.markup import Node, h
from parlour.ui.widgets import icon

_seen: WeakKeyDictionary[Match, list[Step]] = WeakKeyDictionary()
"""Each open match's steps, as they were last looked at."""
_lucky: WeakKeyDictionary[Match, set[int]] = WeakKeyDictionary()
"""The seats that have earned something new since each match was opened."""


def entry(game: str, keepsake: str) -> str:
    """What progress calls a keepsake: its address."""
    return f"album/{game}/{keepsake}"


def collect(context: Context, match: Match) -> None:
    """Give what has been earned since the last call, or at first what the whole match has."""
    if seats := _give(context, match, _first_unseen(match)):
        _lucky.setdefault(match, set()).update(seats)
    _seen[match] = match.steps[:]


def mention(context: Context, match: Match, seat: int) -> Node | None:
    """A small link to a seat's album, if this match has added to it."""
    if seat not in _lucky.get(match, ()) or (owner := owner_of(context, match, seat)) is None:
        return None
    return h("a.mention", icon("star"), _("New in the album"), href=f"#/album/of/{owner}")


def _first_unseen(match: Match) -> int:
    """Where the turn begins that was last looked at, or that an undo went back to."""
    steps, seen = match.steps, _seen.get(match, [])
    first = min(len(steps), len(seen))
    while first and steps[first - 1] is not seen[first - 1]:
        first -= 1
    turn = steps[first - 1].before.turn if first else None
    while first and steps[first - 1].before.turn == turn:
        first -= 1
    return first


def _give(context: Context, match: Match, first: int) -> list[int]:
    """Count from that step on; return the seats that got something new."""
    game, lucky = registry.find(match.start.game), []
    counted = credit(match)
    # Anyone can lay out a position that wins at once.
    if not game.deeds or counted.why_not is Uncounted.FROM_POSITION:
        return []
    for seat in match.seating.people:
        deeds = game.deeds()(_own(match, seat, first), seat, counted.winners)
        names = {entry(game.name, it) for it in deeds}
        if names and (owner := owner_of(context, match, seat)) is not None:
            progress = context.players.progress(owner)
            if not names <= progress.done:
                progress.add(names)
                lucky.append(seat)
    return lucky


def _own(match: Match, seat: int, first: int) -> Sequence[Step]:
    """Leave out what a branch was given, and what the computer played before handing over."""
    return match.steps[max(first, match.inherited, match.notes.get(since(seat), 0)) :]


def owner_of(context: Context, match: Match, seat: int) -> str | None:
    """Whose progress a person's seat adds to, if anyone's on this device."""
    if seat in match.elsewhere:
        return None
    if not (player_id := match.seats[seat].player):
        return GUEST
    player = context.players.find(player_id)
    return player.id if player else None
