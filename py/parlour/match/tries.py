"""A try at a challenge is an ordinary match. Its id and two notes say that it is one."""

from parlour.match.match import Match

NUMBER = "try"
"""The note that counts a player's tries at one challenge, from 1."""
TOOK_BACK = "took_back"
"""The note that a move was taken back, which `Match.relaxed` tells only across chance."""
RESULT = "result-"
"""Begins the id under which a result in a challenge's table is reviewed."""


def prefix(challenge_id: str) -> str:
    """How the id of every try at a challenge begins."""
    return f"try-{challenge_id}-"


def is_try(match: Match) -> bool:
    return NUMBER in match.marks.other


def challenge_id(match: Match) -> str:
    """Name the challenge at which a match is a try, if any."""
    return match.id.removeprefix("try-").partition("-")[0] if is_try(match) else ""


def note_undo(match: Match) -> None:
    """Call before an undo. Reopening a match that was finished early takes no move back."""
    if is_try(match) and match.can_undo and not match.finished_early:
        match.note(TOOK_BACK, 1)
