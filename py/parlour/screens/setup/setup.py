"""The new-game screen: one question in pictures, and then only what its answer needs."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from parlour.core import options
from parlour.core.i18n import _
from parlour.errors import BadOption
from parlour.games import registry
from parlour.match import Match, Seat
from parlour.screens.aids.hesitation import Hesitation
from parlour.screens.commands import command
from parlour.screens.layout import page
from parlour.screens.play.challenging import Challenging
from parlour.screens.play.table_layout import FACE
from parlour.screens.screen import Context, Dialog, Screen, table_of
from parlour.screens.setup import chips, choosing, more, seats, ways
from parlour.screens.setup.choices import OFF
from parlour.screens.setup.plan import Plan
from parlour.screens.setup.seat_choices import ON_OFFER
from parlour.storage import known_deals
from parlour.ui.markup import Node, h
from parlour.ui.widgets import button, icon_button, link

_Made = TypeVar("_Made")
_SPARE_CONTROLS = 9
"""Of fourteen, what Back, the two boards, More and Play leave for the ways, faces and chips."""


class Setup(Screen):
    """Starts from the choices that were made last time."""

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._plan = plan = Plan(context, game)
        self._game, self._choices, self._seats = plan.game, plan.choices, plan.seats
        self.parts = (Challenging(self, lambda: self._checked(plan.match)),)
        self._hesitation = Hesitation(context)

    @property
    def title(self) -> str:
        return _(self._game.title)

    @property
    def pointed(self) -> str:
        return self._hesitation.shows("play" if self._plan.way else "way computer")

    def stored_elsewhere(self) -> None:
        self._plan.catch_up()

    def dialogs(self) -> Sequence[Dialog]:
        return [
            it(self, self._plan) for it in (more.More, more.Variants, more.HouseRules, more.Deck)
        ]

    def run(self, name: str, words: Sequence[str]) -> None:
        self._hesitation.wait()
        super().run(name, words)

    def view(self) -> Node:
        plan = self._plan
        if not plan.way:
            name = self._game.name
            played = self.settings.get(f"{name}.played", False)
            return unanswered(name, known=played or self.context.progress.has_learned(name))
        faces = seats.faces(plan)
        return h(
            "main.page.setup.answered",
            h(
                "header.bar",
                icon_button(_("Back"), "back", "back"),
                h("h1", self.title, tabindex=-1),
            ),
            ways.draw(plan.ways, plan.way),
            h("section.card.party", h("div.line-up", faces), seats.sizes(plan)),
            chips.draw(plan, _SPARE_CONTROLS - len(plan.ways) - len(faces)),
            h("footer", button(_("More"), "open more", symbol="more"), _play(".primary.large")),
            key="setup",
        )

    @command("way")
    def on_way(self, way: ways.Way) -> None:
        if way == "apart" != self._plan.way:
            self._choices.choose_board(little=True)
        self._seats.way = way
        if way == "together" and not self._plan.shares_device:
            for number, seat in enumerate(self._plan.playing):
                if seat.bot:
                    self._seats.seat_other(number, Seat())

    @command("away")
    def on_away(self, number: int, away: bool) -> None:
        self._plan.place(number, away=away)

    @command("board")
    def on_board(self, board: Literal["little", "classic"]) -> None:
        self._choices.choose_board(little=board == "little")

    @command("option")
    def on_option(self, name: str, value: str) -> None:
        self._choices.texts[name] = value

    @command("usual")
    def on_usual(self, name: str) -> None:
        self._choices.restore(name)

    @command("variant")
    def on_variant(self, name: str, value_on: str, on: bool) -> None:
        self._choices.texts[name] = value_on if on else OFF

    @command("count")
    def on_count(self, name: str, thing: str, count: str) -> None:
        self._choices.texts[name] = options.to_text(self._choices.counts(name) | {thing: count})

    @command("choose")
    def on_choose(self, number: int) -> None:
        asking = choosing.Opponents if self._seats.is_opponent(number) else choosing.Sitters
        self.dialog = asking(self, self._plan, number)

    @command("remove")
    def on_remove(self, number: int) -> None:
        self._plan.remove(number)
        self.dialog = None

    @command("seat")
    def on_seat(self, number: int, player_id: str) -> None:
        if player := self.context.players.find(player_id):
            self._seats.seat_player(number, player)
            self._filled(number)

    @command("rung")
    def on_rung(self, number: int, rung: int) -> None:
        """Seat the computer, or for 0 a guest."""
        self._seats.seat_other(number, self._computer(number, rung) if rung else Seat())
        self._filled(number)

    @command("name")
    def on_name(self, number: int, name: str) -> None:
        self._seats.rename(number, name)

    @command("colour")
    def on_colour(self, number: int) -> None:
        self._seats.recolour(number, self._plan.count)

    @command("head-start")
    def on_head_start(self, number: int, step: int) -> None:
        self._plan.give(number, step)
        self.dialog = None

    @command("first")
    def on_first(self, number: int) -> None:
        self._plan.first = number

    @command("sitting")
    def on_sitting(self, way: str) -> None:
        self.settings.set("seating", way if way == FACE else "")

    @command("strict")
    def on_strict(self, on: bool) -> None:
        self._choices.table_rules["take_backs"] = not on

    @command("unaided")
    def on_unaided(self, on: bool) -> None:
        self._choices.table_rules["hints"] = not on

    @command("series")
    def on_series(self, on: bool) -> None:
        self._choices.table_rules["series"] = on

    @command("reset")
    def on_reset(self) -> None:
        self._plan.reset()

    @command("play")
    def on_play(self) -> None:
        match = self._checked(self._plan.match)
        self._plan.remember()
        self.settings.set(f"{self._game.name}.played", True)
        known_deals.mark(self.context.database, match)
        self._follow_the_table(match)
        self.context.start(match)

    @command("rules")
    def on_rules(self) -> None:
        self._plan.remember()
        self.browser.history.go(f"#/rules/{self._game.name}")

    def _follow_the_table(self, match: Match) -> None:
        """Let the home screen show someone who is playing, whose house this game fills."""
        here = [it for seat in match.seating.people_here if (it := match.seats[seat].player)]
        if here and self.context.players.current not in here:
            self.context.players.choose(here[0])

    def _computer(self, number: int, rung: int) -> Seat:
        """The rung on offer goes on following the player, the board and the head start."""
        suits = self._seats.is_opponent(number) and rung == self._plan.ladder.offered
        return ON_OFFER if suits else Seat().on_rung(rung)

    def _filled(self, number: int) -> None:
        if not self._seats.is_opponent(number):
            self._plan.refilled(number)
        self.dialog = None

    def _checked(self, make: Callable[[], _Made]) -> _Made:
        """Raises `BadOption` in the words of the form, and shows the field that is wrong."""
        try:
            return make()
        except BadOption as error:
            name = str(error.details.get("name", ""))
            self.dialog = more.showing(self, self._plan, wrong=name)
            self.browser.focus("[aria-invalid=true]")
            label = more.labels(self._plan.table.variants()).get(name, name)
            raise error.labelled(label) from error


def unanswered(game: str, *, known: bool) -> Node:
    """Ask the question. Offer the lessons to someone new to the game, and to others its rules."""
    spec = registry.find(game)
    way_in = (
        button(_("Rules"), "rules", symbol="book")
        if known or not spec.lessons
        else link(_("New to it? Learn by playing"), f"#/learn/{game}", symbol="learn")
    )
    question = ways.draw(ways.offered(table_of(game).player_counts), None)
    return page("setup", _(spec.title), question, h("footer", way_in, _play(".large")))


def _play(style: str) -> Node:
    return button(_("Play"), "play", symbol="play", style=style, data_start=True)
