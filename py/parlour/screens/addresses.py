"""The ways to the study board. The play screen shows them, so this imports next to nothing."""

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


def match_study_address(match: Match, at: int | None = None) -> str:
    """The address of the study board with a saved match as its main line, after `at` actions."""
    address = f"#/study/{match.start.game}?match={quote(match.id, safe='')}"
    return address if at is None else f"{address}&at={at}"


def may_study(match: Match) -> bool:
    """Whether the study board may show a match: not while it is played in earnest."""
    return match.over or (match.take_backs and match.hints)
