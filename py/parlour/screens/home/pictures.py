"""The home screen's pictures that are fetched on demand: the house, and today's two boards."""

from functools import partial
from itertools import takewhile

from parlour.core import lazy
from parlour.core.i18n import _
from parlour.games import exercises
from parlour.screens.home.tiles import Pictures, Shown
from parlour.screens.house.picture import picture
from parlour.screens.learn import daily
from parlour.screens.screen import Context, still_table
from parlour.screens.slices import in_slices
from parlour.storage.progress import Tick


def draw(context: Context) -> Pictures:
    """Draw them for the current player, and the day that it is for them."""
    house = picture(context.database.house(context.players.current).keepsakes())
    day = daily.today(context)
    context.browser.once_shown(partial(_get_ready, context, context.browser.history.address))
    return Pictures(Shown(house), _puzzle(context, day), _deal(context, day))


def _get_ready(context: Context, here: str) -> None:
    """While the player stays here, do what My games and the honours would wait for."""
    browser, steps = context.browser, context.results.prepare()
    lazy.load("parlour.screens.games.saved_games")
    # A browser takes 20 ms over its first date.
    browser.language.date(context.clock())
    in_slices(
        browser, takewhile(lambda _step: browser.history.address == here, steps), lambda: None
    )


def _puzzle(context: Context, day: int) -> Shown:
    game, number = exercises.puzzle_of_the_day(day)
    match = exercises.begin(exercises.puzzles_of(game)[number - 1])
    solved = context.progress.ticks(game).get(number) in {Tick.UNAIDED, Tick.REVEALED}
    return Shown(still_table(match).figure(), _("Solved!") if solved else "")


def _deal(context: Context, day: int) -> Shown:
    tried = daily.own_try(context, day)
    return Shown(daily.board(context, day), _("Done") if tried and tried.over else "")
