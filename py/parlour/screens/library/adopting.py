"""Taking over what was played elsewhere: under the first release, or on another device."""

from contextlib import suppress

from parlour.match import Match
from parlour.screens.album.collecting import collect
from parlour.screens.screen import Context
from parlour.storage.adoption import adopt
from parlour.storage.shelf import NotSaved


def catch_up(context: Context) -> None:
    """Make players and results of the first release's games. A full storage puts that off."""
    if context.household.needs_adopting:
        with suppress(NotSaved):
            adopt(context.household)


def count(context: Context, match: Match) -> None:
    """Credit a match that has come in by file or by link."""
    context.results.note(match)
    collect(context, match)
