"""The dialog that makes a challenge, of a new game's choices or of a match that is over."""

from contextlib import suppress

from parlour.core.i18n import _
from parlour.errors import BadRecord
from parlour.exchange import challenge_links, collecting
from parlour.exchange.challenge import Challenge
from parlour.exchange.challenge_links import Link
from parlour.match import Match, Seat
from parlour.match.credit import credit
from parlour.screens.challenge import words
from parlour.screens.challenge.invitation import Invitation
from parlour.screens.commands import command
from parlour.screens.dialogs.rungs import Ladder
from parlour.screens.layout import Titled, tappable
from parlour.screens.screen import Dialog, Screen
from parlour.storage.challenges import Challenges
from parlour.ui import forms
from parlour.ui.markup import h
from parlour.ui.players import face
from parlour.ui.widgets import button


class Making(Dialog):
    """Asks what is forbidden, and which computer is the opponent."""

    name = "making"

    def __init__(self, screen: Screen, match: Match) -> None:
        super().__init__(screen)
        self._match, self._draft = match, Challenge.of(match)
        self._ladder = Ladder.of(self.context, self._draft.start())
        self._choosing = False
        self._dare()

    def draw(self) -> Titled:
        draft = self._draft
        if self._choosing:
            return Titled(_("The computer"), self._ladder.draw(0, Seat().on_rung(draft.rung)))
        against = h("span", words.opponent(draft))
        content = (
            h("p", words.aim(draft)),
            tappable(".button", "opponent", face(draft.rung), against) if draft.rung else None,
            forms.switch(_("No take-backs"), "strict", on=not draft.take_backs),
            forms.switch(_("No hints"), "unaided", on=not draft.hints),
            button(_("Make the link"), "make", symbol="send", style=".primary"),
        )
        return Titled(_("Make a challenge"), content)

    @command("opponent")
    def on_opponent(self) -> None:
        self._choosing = True

    @command("rung")
    def on_rung(self, _seat: int, rung: int) -> None:
        self._draft, self._choosing = self._draft._replace(rung=rung), False
        self._dare()

    @command("strict")
    def on_strict(self, on: bool) -> None:
        self._draft = self._draft._replace(take_backs=not on)

    @command("unaided")
    def on_unaided(self, on: bool) -> None:
        self._draft = self._draft._replace(hints=not on)

    @command("make")
    def on_make(self) -> None:
        draft, context, match = self._draft, self.context, self._match
        collecting.keep(context.database, draft, context.clock())
        if own := self._own_result():
            collecting.keep_result(context.database, own)
        # Whoever has played this deal can't make a first try at it.
        for seat in match.seating.people_here if match.over else ():
            Challenges(context.database.store).note_try(draft.id, match.seats[seat].player, 1)
        context.browser.history.go(f"#/challenges/{draft.id}", quietly=True)
        context.show(invitation := Invitation(context, draft.id))
        invitation.on_invite()

    def _dare(self) -> None:
        own = self._own_result()
        result = own.result() if own else None
        by, turns = (result.name, result.turns) if result and result.won else ("", 0)
        self._draft = self._draft._replace(by=by, turns=turns)

    def _own_result(self) -> Link | None:
        """The match as a result, if it was played just as the challenge will be."""
        draft, match = self._draft, self._match
        if credit(match).counts and match.start == draft.start() and draft.is_seated(match):
            with suppress(BadRecord):
                link = challenge_links.read(challenge_links.of_try(draft, match))
                link.match()
                return link
        return None
