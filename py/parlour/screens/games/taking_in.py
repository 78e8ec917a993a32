"""What My games does with whatever is picked, dropped or pasted."""

from parlour.core import lazy
from parlour.core.i18n import _
from parlour.errors import BadPosition
from parlour.exchange import challenge_links, links, positions
from parlour.exchange.importing import Import
from parlour.screens.screen import Incoming, Notice, Screen
from parlour.ui.widgets import link

_open_challenge = lazy.function("parlour.screens.challenge.table:open_links")
_open_link = lazy.function("parlour.screens.games.open_link:open_link")


def take_in(screen: Screen, *contents: Incoming) -> Import | None:
    """Go to where a link or a position leads, or else give the import to run. Raises `Refusal`."""
    context = screen.context
    # Searching a large file for links is slow, and one that begins like this holds none.
    if any(isinstance(it, bytes) and it.startswith(b'{"format":"parlour') for it in contents):
        return Import(context.database, contents)
    if all(isinstance(it, bytes | str) and challenge_links.is_in(it) for it in contents):
        context.show(_open_challenge(context, *contents))
        return None
    match contents:
        case [bytes() | str() as content] if links.is_link(content):
            context.show(_open_link(context, content))
            return None
        case [bytes() | str() as content] if address := _address_in(screen, content):
            screen.browser.history.go(address)
            return None
    return Import(context.database, contents)


def _address_in(screen: Screen, content: bytes | str) -> str | None:
    try:
        return positions.address_in(content)
    except BadPosition as refusal:
        if address := positions.mending_address(refusal):
            offer = link(_("Set up a position"), address)
            screen.notice = Notice(_("You can mend it on the board."), offer, passing=True)
        raise
