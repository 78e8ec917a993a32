"""The addresses whose screens are fetched on demand."""

from parlour.screens.learn.daily import Daily
from parlour.screens.learn.lessons import Courses, LessonAttempt
from parlour.screens.learn.puzzles import PuzzleAttempt, PuzzleList
from parlour.screens.library.honours import Honours
from parlour.screens.library.saved import Saved
from parlour.screens.play import sharing
from parlour.screens.screen import Context, Screen, no_page
from parlour.screens.study.coach import Coach
from parlour.screens.study.replay import Replay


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
            return LessonAttempt(context, game, "/".join(rest) or "1")
        case ["puzzles"]:
            return PuzzleList(context)
        case ["puzzles", game, number]:
            return PuzzleAttempt(context, game, number)
        case ["daily"]:
            return Daily(context)
        case ["link", *_packed]:
            return sharing.open_link(context, "/" + "/".join(path))
    raise no_page(path)
