"""Opening a link from another player, and showing what is new in it."""

from parlour.core.i18n import _
from parlour.exchange import by_link, links
from parlour.exchange.merging import Arrival
from parlour.match import Step
from parlour.match.study import Study
from parlour.screens.play.play import Play
from parlour.screens.review.board import StudyBoard
from parlour.screens.review.keeper import kept_address, two_versions
from parlour.screens.screen import Context, Notice, Screen
from parlour.storage import studies
from parlour.storage.versions import Outcome
from parlour.ui.widgets import link

_TOLD = 2
"""How many of the new actions are spelt out."""


def open_link(context: Context, text: bytes | str) -> Screen:
    """Take in a link to a game or to a study. Raises `BadRecord`."""
    if studies.is_study(fields := links.find(text).fields):
        return _open_study(context, studies.read(fields))
    return _open_game(context, text)


def _open_study(context: Context, theirs: Study) -> Screen:
    # No link of ours names a player, and no other may sit as one of this device's.
    theirs.seats = tuple(seat._replace(player="") for seat in theirs.seats)
    outcome, study = studies.SavedStudies(context.database.store).take_in(theirs)
    board = StudyBoard(context, study)
    if outcome is Outcome.DIFFERENT:
        board.notify(two_versions)
    context.browser.history.go(kept_address(study.start.game, study.id), replace=True)
    return board


def _open_game(context: Context, text: bytes | str) -> Play:
    """Show what is new, and ask who is here if need be."""
    arrival = by_link.receive(context.saved_games, text)
    play = Play(context, arrival.match)
    context.browser.history.go(f"#/play/{arrival.match.id}", replace=True)
    news = arrival.match.steps[arrival.known :]
    if arrival.outcome.changes:
        play.arrive([step for step in news if step.before.turn == news[-1].before.turn])
        context.results.forget_copy(arrival.match.id)
        play.ledger.collect()
    _tell(play, arrival, news)
    if arrival.free or arrival.contested:
        play.by_link.invite(arrival.free, arrival.contested)
    return play


def _tell(play: Play, arrival: Arrival, news: list[Step]) -> None:
    match = arrival.match
    start = len(match.steps) - len(news)

    def different() -> Notice:
        words = _(
            "From action {number} on, this link differs from the game here. Both are kept.",
            number=arrival.known + 1,
        )
        return Notice(words, link(_("My games"), "#/games"))

    def missed() -> Notice:
        moves = [step._replace(events=step.events[:1]) for step in news if step.decided] or news
        words = " ".join(["…"] * (len(moves) > _TOLD) + [*map(play.describe, moves[-_TOLD:])])
        watch = link(_("Watch"), f"#/replay/{match.id}/{start}", symbol="play")
        return Notice(words, watch, passing=True)

    if arrival.outcome == Outcome.OLDER:
        play.notify(lambda: Notice(_("That link is an older one. The match stays as it was.")))
    elif arrival.outcome == Outcome.DIFFERENT:
        play.notify(different)
    elif news and arrival.outcome.changes and not match.over:
        play.notify(missed)
