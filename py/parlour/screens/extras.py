"""The addresses whose screens are fetched on demand."""

from parlour.screens import sharing
from parlour.screens.honours import Honours
from parlour.screens.replay import Replay
from parlour.screens.saved import Saved
from parlour.screens.screen import Context, Screen, no_page


def screen_at(context: Context, path: list[str]) -> Screen:
    """Open an address that starts with one of `app.EXTRA_PAGES`. Raises a `Refusal`."""
    match path:
        case ["games"]:
            return Saved(context)
        case ["honours"]:
            return Honours(context)
        case ["replay", match_id, *start]:
            return Replay(context, context.shelf.open(match_id), "".join(start))
        case ["link", *_packed]:
            return sharing.open_link(context, "/" + "/".join(path))
    raise no_page(path)
