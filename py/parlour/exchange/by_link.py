"""Playing by link: which seats each device plays, and how far back it may go."""

from parlour.exchange import links
from parlour.match import Match


def send(match: Match) -> str:
    """Return a match's link's address. What other seats' devices get can't be taken back."""
    if match.elsewhere:
        match.seal()
    return links.address(match)
