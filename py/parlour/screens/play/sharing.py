"""Sending a match to another player by link, and opening what comes back."""

from parlour.core.i18n import _, listed
from parlour.exchange import by_link
from parlour.exchange.merging import Outcome
from parlour.match import Match, Step
from parlour.screens.play.play import Play
from parlour.screens.screen import Context, Dialog, Notice, copying_words
from parlour.ui import qr
from parlour.ui.markup import h
from parlour.ui.players import names_of
from parlour.ui.widgets import button, link

_TOLD = 2
"""How many of the new actions are spelt out."""


def dialog(match: Match, url: str, *, can_share: bool, copied: bool | None) -> Dialog:
    """Offer a link in every way that this device can."""
    code = qr.draw(url, _("The link, as a QR code")) if len(url) <= qr.LONGEST else None
    buttons = (
        button(_("Share"), "share", symbol="send", style=".primary") if can_share else None,
        button(_("Copy the link"), "copy", symbol="copy", style="" if can_share else ".primary"),
    )
    here = [name for n, name in enumerate(names_of(match.seats)) if n not in match.elsewhere]
    change = button(_("Who plays?"), "open seats")
    content = (
        h("p", _("The whole game is in this link. Its moves can no longer be taken back.")),
        h("div.actions", buttons),
        None if copied is None else h("p.copied", copying_words(copied)),
        code or h("small", _("This game is now too long for a QR code.")),
        h("input", type="text", readonly=True, value=url, aria_label=_("The link"), data_link=True),
        h(
            "div.with-button",
            h("p", _("This device plays: {players}.", players=listed(here))),
            change,
        )
        if match.elsewhere and here
        else None,
    )
    return Dialog(_("Send to the other player"), content)


def open_link(context: Context, text: str) -> Play:
    """Take in a link, and show what is new. Raises `BadRecord`."""
    arrival = by_link.receive(context.shelf, text)
    match = arrival.match
    play = Play(context, match)
    context.browser.go(f"#/play/{match.id}", replace=True)
    news = _since(match, arrival.known)
    if arrival.changes:
        play.begin([step for step in news if step.before.turn == news[-1].before.turn])
    if play.notice and play.notice.urgent:
        return play
    if arrival.outcome == Outcome.OLDER:
        play.notice = Notice(_("That link is an older one. The match stays as it was."))
    elif arrival.outcome == Outcome.DIFFERENT:
        words = _(
            "From action {number} on, this link differs from the game here. Both are kept.",
            number=arrival.known + 1,
        )
        play.notice = Notice(words, link(_("My games"), "#/games"))
    elif news and arrival.changes and not match.over:
        moves = [step._replace(events=step.events[:1]) for step in news if step.decided] or news
        words = " ".join(["…"] * (len(moves) > _TOLD) + [*map(play.describe, moves[-_TOLD:])])
        start = len(match.steps) - len(news)
        watch = link(_("Watch"), f"#/replay/{match.id}/{start}", symbol="play")
        play.notice = Notice(words, watch, passing=True)
    return play


def _since(match: Match, known: int) -> list[Step]:
    """The steps that this device hasn't seen: for a new match, since its own seat last played."""
    if not known and match.elsewhere:
        ours = (n for n, it in enumerate(match.steps, 1) if it.before.seat not in match.elsewhere)
        known = max(ours, default=0)
    return match.steps[known:]
