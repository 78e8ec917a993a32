"""A challenge's own page, which asks who is playing, and the list of challenges."""

from collections.abc import Iterator
from contextlib import suppress

from parlour.core.i18n import N_, _, ngettext
from parlour.errors import BadRecord
from parlour.exchange import challenge_links, collecting
from parlour.exchange.challenge import Challenge
from parlour.match import Seat, tries
from parlour.record import Summary
from parlour.screens.challenge import words
from parlour.screens.challenge.sending import SendChallenge
from parlour.screens.commands import command
from parlour.screens.dialogs import player_picker
from parlour.screens.layout import page
from parlour.screens.players.dialogs import NewPlayer
from parlour.screens.screen import Context, Screen
from parlour.storage import known_deals
from parlour.storage.challenges import Challenges
from parlour.ui.markup import Node, h
from parlour.ui.widgets import art, button, card_link, empty, icon, link


class Invitation(Screen):
    """Nobody is chosen beforehand: a shared tablet passes from child to child."""

    heading = N_("Challenge")

    def __init__(self, context: Context, challenge_id: str) -> None:
        super().__init__(context)
        self._challenge = collecting.stored(context.database, challenge_id)

    def view(self) -> Node:
        challenge = self._challenge
        about = h("div", h("b", words.aim(challenge)), h("small", words.game_and_terms(challenge)))
        new = player_picker.tile(h("span.plus", icon("plus")), _("New player"), "new")
        faces = player_picker.grid(self.context.players.everyone(), "choose", before=new)
        return page(
            "challenge",
            self.title,
            h("section.card.deal", h("figure", words.board(challenge)), about),
            h("section.card", h("h2", _("Who is playing?")), faces),
            h(
                "div.actions",
                button(_("Send the challenge"), "invite", symbol="send"),
                link(_("All results"), f"#/challenges/{challenge.id}/results", symbol="list"),
            ),
        )

    @command("invite")
    def on_invite(self) -> None:
        challenge = self._challenge
        message = f"{words.title(challenge)}. {words.aim(challenge)}"
        self.dialog = SendChallenge(self, challenge_links.of_challenge(challenge), message)

    @command("new")
    def on_new(self) -> None:
        self.dialog = _Newcomer(self, player_picker.newcomer(self.context))

    @command("choose")
    def on_choose(self, player_id: str) -> None:
        if not (player := self.context.players.find(player_id)):
            return
        self.context.players.choose(player.id)
        if begun := _tries_of(self.context, self._challenge, player.id):
            self.browser.history.go(f"#/play/{begun[-1].id}")
        else:
            # Back then leads here, for the next child.
            self.browser.history.go(self.browser.history.address, quietly=True)
            begin_try(self.context, self._challenge, player.seat())


class _Newcomer(NewPlayer):
    """Goes straight on to the game."""

    screen: Invitation

    @command("add")
    def on_add(self, _typed: str = "") -> None:
        super().on_add()
        self.screen.on_choose(self.draft.id)


class ChallengeList(Screen):
    """Every challenge that was made or opened here."""

    heading = N_("Challenges")

    def view(self) -> Node:
        how = _("No challenges yet. Make one from More on the new-game screen.")
        return page("challenge", self.title, [*self._cards()] or empty(art("logo"), how))

    def _cards(self) -> Iterator[Node]:
        database = self.context.database
        kept = Challenges(database.store)
        for challenge_id in kept.ids():
            with suppress(BadRecord):
                challenge = collecting.stored(database, challenge_id)
                collecting.take_in_own(database, challenge)
                count = ngettext("{n} result", "{n} results", len(kept.results(challenge_id)))
                date = self.browser.language.date(kept.added(challenge_id))
                note = f"{words.terms(challenge)} · {count} · {date}"
                address = f"#/challenges/{challenge_id}"
                yield card_link(words.board(challenge), words.title(challenge), note, address)


def begin_try(context: Context, challenge: Challenge, person: Seat) -> None:
    """Start somebody's next try."""
    kept = Challenges(context.database.store)
    saved = _tries_of(context, challenge, person.player)
    numbers = (it.marks.other.get(tries.NUMBER, 1) for it in saved)
    number = 1 + max([kept.tries(challenge.id, person.player), *numbers])
    label = context.new_label(prefix=tries.prefix(challenge.id), name=words.title(challenge))
    match = challenge.match(person.on_rung(0), number, label)
    known_deals.mark(context.database, match)
    kept.note_try(challenge.id, person.player, number)
    context.start(match)


def _tries_of(context: Context, challenge: Challenge, player_id: str) -> list[Summary]:
    merged_into = context.players.merged_into
    return [
        it
        for it in collecting.own_tries(context.database, challenge.id)
        if merged_into(player_id) in (merged_into(seat.player) for seat in it.seats if not seat.bot)
    ]
