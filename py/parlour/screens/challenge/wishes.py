"""What the buttons in `play/challenging.py` do."""

from parlour.errors import BadRecord
from parlour.exchange import challenge_links, collecting
from parlour.exchange.challenge import Challenge
from parlour.match import Match, tries
from parlour.screens.challenge import words
from parlour.screens.challenge.invitation import begin_try
from parlour.screens.challenge.making import Making
from parlour.screens.challenge.sending import SendResult
from parlour.screens.screen import Context, Screen


def make(screen: Screen, match: Match) -> None:
    screen.dialog = Making(screen, match)


def send(screen: Screen, match: Match) -> None:
    link = challenge_links.read(challenge_links.of_try(_challenge(screen.context, match), match))
    screen.dialog = SendResult(screen, link.digits, words.told(link.challenge, link.result()))


def table(screen: Screen, match: Match) -> None:
    screen.browser.history.go(f"#/challenges/{_challenge(screen.context, match).id}/results")


def again(screen: Screen, match: Match) -> None:
    challenge = _challenge(screen.context, match)
    begin_try(screen.context, challenge, match.seats[challenge.seat])


def _challenge(context: Context, match: Match) -> Challenge:
    """A try may have come in a file without its challenge, or have outlived it."""
    try:
        return collecting.stored(context.database, tries.challenge_id(match))
    except BadRecord:
        collecting.keep(context.database, challenge := Challenge.of(match), context.clock())
        return challenge
