"""What studying does to a match."""

from parlour.match import Match
from parlour.screens import known_deals
from parlour.screens.screen import Context


def begin_review(context: Context, match: Match) -> None:
    """Keep the marks that `Match.review` leaves, and who now knows the deal. Raises `Refusal`."""
    revision = match.revision
    match.review()
    if match.revision != revision:
        context.saved_games.save(match, playing=False)
    known_deals.remember(context, match, match.seating.people_here)
