"""Opening a link from another player, and showing what is new in it."""

from parlour.core.i18n import _
from parlour.exchange import links, receiving
from parlour.match.study import Study
from parlour.screens.play.catching_up import CatchUp
from parlour.screens.review.keeper import kept_address, two_versions
from parlour.screens.review.review import Review
from parlour.screens.screen import Context, Notice, Screen
from parlour.storage import studies
from parlour.storage.versions import Outcome
from parlour.ui.widgets import link


def open_link(context: Context, text: bytes | str) -> Screen:
    """Take in a link to a game or to a study. Raises `BadRecord`."""
    if studies.is_study(fields := links.find(text).fields):
        return _open_study(context, studies.read(fields))
    return _open_game(context, text)


def _open_study(context: Context, theirs: Study) -> Screen:
    # No link of ours names a player, and no other may sit as one of this device's.
    theirs.seats = tuple(seat._replace(player="") for seat in theirs.seats)
    outcome, study = studies.SavedStudies(context.database.store).take_in(theirs)
    context.browser.history.go(kept_address(study.start.game, study.id), replace=True)
    board = Review(context, study)
    if outcome is Outcome.DIFFERENT:
        board.notify(two_versions)
    return board


def _open_game(context: Context, text: bytes | str) -> CatchUp:
    arrival = receiving.receive(context.saved_games, text)
    match, is_news = arrival.match, arrival.outcome.changes
    play = CatchUp(context, match, arrival.known if is_news else len(match.steps))
    if arrival.outcome is Outcome.OLDER:
        play.notify(lambda: Notice(_("That link is an older one. The match stays as it was.")))
    elif arrival.outcome is Outcome.DIFFERENT:
        play.notify(lambda: _difference(arrival.known + 1))
    if is_news:
        context.results.forget_copy(match.id)
    play.begin(arrival.free, arrival.contested)
    return play


def _difference(number: int) -> Notice:
    words = _(
        "From action {number} on, this link differs from the game here. Both are kept.",
        number=number,
    )
    return Notice(words, link(_("My games"), "#/games"))
