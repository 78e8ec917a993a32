"""The ways to the review. The play screen shows them, so this imports next to nothing."""

from urllib.parse import quote

from parlour.exchange.position_address import position_address
from parlour.game import State
from parlour.match import Match


def study_address(state: State) -> str:
    return position_address("study", state.game, state.position())


def editor_address(state: State) -> str:
    """The address at which a position can be changed by hand."""
    return position_address("edit", state.game, state.position())


def find_address(state: State) -> str:
    """The address that poses a position as “find the best turn”."""
    return position_address("find", state.game, state.position())


def review_address(match_id: str) -> str:
    return f"#/review/{quote(match_id, safe='')}"


def may_study(match: Match) -> bool:
    """Whether other moves may be tried in a match: not while it is played in earnest."""
    return match.over or (match.take_backs and match.hints)
