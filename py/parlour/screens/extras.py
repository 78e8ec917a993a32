"""The addresses whose screens are fetched on demand."""

from parlour.screens import sharing
from parlour.screens.coach import Coach
from parlour.screens.daily import Daily
from parlour.screens.honours import Honours
from parlour.screens.learning import Courses, Learning
from parlour.screens.puzzles import Puzzles, Puzzling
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
            return Replay(context, context.shelf.open(match_id), "/".join(start))
        case ["coach", match_id]:
            return Coach(context, context.shelf.open(match_id))
        case ["learn"]:
            return Courses(context)
        case ["learn", game, *rest]:
            return Learning(context, game, "/".join(rest) or "1")
        case ["puzzles"]:
            return Puzzles(context)
        case ["puzzles", game, number]:
            return Puzzling(context, game, number)
        case ["daily"]:
            return Daily(context)
        case ["link", *_packed]:
            return sharing.open_link(context, "/" + "/".join(path))
    raise no_page(path)
