"""The new-game screen: who plays, who starts, and which variants."""

import os
from contextlib import suppress
from typing import TypeVar

from parlour.computer import my_match
from parlour.core import options
from parlour.core.i18n import _
from parlour.errors import BadOption
from parlour.games import registry
from parlour.games.head_starts import STEPS
from parlour.match import COLOURS, Seat
from parlour.screens.commands import command
from parlour.screens.layout import page
from parlour.screens.screen import Context, Screen, table_of
from parlour.screens.setup import choosing, seats, variants
from parlour.screens.setup.choices import OFF, Choices
from parlour.screens.setup.new_match import new_match
from parlour.screens.setup.seat_choices import MY_MATCH, SeatChoices
from parlour.storage import known_deals
from parlour.storage.players import plain
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.widgets import button, cover_art, link

_Each = TypeVar("_Each")
_SHORT_SEEDS = 1_000_000
"""A seed that is shown is short enough to copy from a blackboard."""


class Setup(Screen):
    """Starts from the choices that were made last time."""

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = registry.find(game)
        self._table = table_of(game)
        self._choices = Choices(self.settings, game)
        self._seat_choices = SeatChoices(context.players, self.settings.get("seats", []))
        self._head_starts = self._remembered_head_starts()
        """Each one's step, under the key that `_holders` gives them."""
        first = self.settings.get(f"{game}.first", 0)
        self._first = int(first) if 0 <= first < self._choices.players else 0
        self._seed: dict[str, str] = {}
        """Once an address has been shown, Play deals as it does."""
        self._named = True
        self._wrong = ""
        """The field that the alert is about."""

    @property
    def title(self) -> str:
        return _(self._game.title)

    def stored_elsewhere(self) -> None:
        self._seat_choices.catch_up()

    def view(self) -> Node:
        playing = self._playing()
        room = button(_("Same deal for everyone"), "room", symbol="code", style=".room")
        wrong = self._wrong if isinstance(self.alert, BadOption) else ""
        rules = variants.card(self._table.variants(), self._choices, wrong)
        choices = self._lid(), self._players(playing), h("div", self._order(playing), rules), room
        play = h(
            "footer",
            button(_("Rules"), "rules", symbol="book"),
            button(_("Play"), "play", symbol="play", style=".primary.large"),
        )
        return page("setup", self.title, h("div.choices", choices), play)

    @command("option")
    def on_option(self, name: str, value: str) -> None:
        self._choices.texts[name] = value
        if self._first >= self._choices.players:
            self._first = 0

    @command("variant")
    def on_variant(self, name: str, value_on: str, on: bool) -> None:
        self._choices.texts[name] = value_on if on else OFF

    @command("count")
    def on_count(self, name: str, thing: str, count: str) -> None:
        self._choices.texts[name] = options.to_text(self._choices.counts(name) | {thing: count})

    @command("choose")
    def on_choose(self, number: int) -> None:
        self.dialog = choosing.Sitters(self, self._playing, number)

    @command("seat")
    def on_seat(self, number: int, player_id: str) -> None:
        if player := self.context.players.find(player_id):
            self._seat_choices.seat_player(number, player)
            self._filled(number)

    @command("level")
    def on_level(self, number: int, level: int) -> None:
        """Seat the computer, or for 0 a guest."""
        self._seat_choices.seat_other(number, Seat(bot=level))
        self._filled(number)

    @command("match")
    def on_match(self, number: int) -> None:
        self._seat_choices.seat_other(number, MY_MATCH)
        self._filled(number)

    @command("name")
    def on_name(self, number: int, name: str) -> None:
        self._seat_choices.rename(number, name)

    @command("colour")
    def on_colour(self, number: int) -> None:
        self._seat_choices.recolour(number, self._choices.players)

    @command("head-start")
    def on_head_start(self, number: int, step: int) -> None:
        self._head_starts[_holders(self._playing())[number]] = step

    @command("first")
    def on_first(self, number: int) -> None:
        self._first = number

    @command("sitting")
    def on_sitting(self, way: str) -> None:
        self.settings.set("seating", way if way == seats.FACE_TO_FACE else "")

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
        self._choices.reset()
        self._head_starts = {}

    @command("room")
    def on_room(self) -> None:
        self._seed = self._seed or {"seed": str(int.from_bytes(os.urandom(8)) % _SHORT_SEEDS)}
        self.with_extras(self._show_address)

    @command("named")
    def on_named(self, on: bool) -> None:
        self._named = on
        self.on_room()

    @command("play")
    def on_play(self) -> None:
        label = self.context.new_label()
        match = new_match(self._game.name, self._query(), self._seated(), label=label)
        self._remember()
        self.settings.set(f"{self._game.name}.played", True)
        known_deals.mark(self.context.database, match)
        self.context.start(match)

    @command("rules")
    def on_rules(self) -> None:
        self._remember()
        self.browser.history.go(f"#/rules/{self._game.name}")

    def _playing(self) -> list[Seat]:
        return self._seat_choices.playing(self._choices.players)

    def _filled(self, number: int) -> None:
        """A head start was meant for whoever sat there before."""
        self._head_starts.pop(_unnamed(number), None)
        self.dialog = None

    def _remembered_head_starts(self) -> dict[str, object]:
        """Earlier releases kept a guest's by the seat's number: it goes to whoever sat there."""
        stored: dict[str, object] = {**self.settings.get(f"{self._game.name}.head_starts", {})}
        seated = self._seat_choices.playing(len(COLOURS))
        for number, holder in enumerate(_holders(seated)):
            if (step := stored.pop(str(number), None)) and not seated[number].player:
                stored.setdefault(holder, step)
        return stored

    def _steps(self, playing: list[Seat]) -> list[int]:
        if len(playing) == 1:
            return [0]
        kept = map(self._head_starts.get, _holders(playing))
        return [next((step for step in range(len(STEPS)) if step == it), 0) for it in kept]

    def _in_turn(self, each: list[_Each]) -> list[_Each]:
        return each[self._first :] + each[: self._first]

    def _seated(self) -> list[Seat]:
        """The seats as the match will have them."""
        playing = self._in_turn(self._playing())
        people = [seat.player for seat in playing if not seat.bot]
        game, results = self._game.name, self.context.results
        return [
            my_match.seat_for(results.summaries(), registry.find(game), people, seat.colour)
            if seat.strength
            else seat._replace(name=seat.name.strip())
            for seat in playing
        ]

    def _query(self) -> dict[str, str]:
        """Spell what is chosen. Raises `BadOption`, in the words of the form."""
        try:
            query = self._choices.query(self._in_turn(self._steps(self._playing()))) | self._seed
            new_match(self._game.name, query)
        except BadOption as error:
            self._wrong = name = str(error.details.get("name", ""))
            self.browser.focus("[aria-invalid=true]")
            label = variants.labels(self._table.variants()).get(name, name)
            raise error.labelled(label) from error
        return query

    def _show_address(self) -> None:
        from parlour.screens.setup import room  # noqa: PLC0415 - fetched on demand

        game, query, seated = self._game.name, self._query(), self._seated()
        address = room.address(game, query, seated, named=self._named)
        named = self._named if any(seat.name for seat in self._playing()) else None
        self.dialog = room.RoomDialog(self, address, named=named)
        self._remember()

    def _remember(self) -> None:
        self._choices.remember()
        self.settings.set(f"{self._game.name}.first", self._first)
        self.settings.set(f"{self._game.name}.head_starts", self._head_starts)
        self.settings.set("seats", self._seat_choices.stored())

    def _lid(self) -> Node:
        name = self._game.name
        known = self.settings.get(f"{name}.played", False) or self.context.progress.has_learned(
            name
        )
        lessons = link(_("New to it? Learn by playing"), f"#/learn/{name}", symbol="learn")
        words = h("p", _(self._game.blurb)), lessons if self._game.lessons and not known else None
        return h("div.card.lid", cover_art(self._game.cover()), h("div", words))

    def _players(self, playing: list[Seat]) -> Node:
        counts = {str(n): _("Solo") if n == 1 else str(n) for n in self._table.player_counts}
        return h(
            "section.card",
            forms.choice(_("Players"), "option players", str(len(playing)), counts),
            seats.rows(playing, self._given(self._steps(playing))),
        )

    def _given(self, steps: list[int]) -> list[seats.HeadStart]:
        """Say what each seat's head start gives, if there can be any."""
        if not self._game.head_starts or len(steps) == 1:
            return []
        words = [""] * len(steps)
        # An option that is half typed is refused by Play, not here.
        with suppress(BadOption):
            if any(steps):
                start = registry.new_game(self._game.name, **self._choices.game_options(steps))
                say = self._game.head_starts().words
                words = [say(start, seat) for seat in range(len(steps))]
        return [*map(seats.HeadStart, steps, words)]

    def _order(self, playing: list[Seat]) -> Node | None:
        face_to_face = self.settings.get("seating", "") == seats.FACE_TO_FACE
        starters = seats.starters(self._table.who_starts(), playing, self._first)
        sitting = seats.sitting(playing, face_to_face=face_to_face)
        return h("section.card", sitting, starters, key="company") if starters else None


def _holders(playing: list[Seat]) -> list[str]:
    """Say whose each seat's head start is: a player's by id, a guest's by name, else the seat's."""
    holders: list[str] = []
    for number, seat in enumerate(playing):
        name = plain(seat.name)
        holder = seat.player or (f"guest:{name}" if name else _unnamed(number))
        holders.append(f"{holder}:{number}" if holder in holders else holder)
    return holders


def _unnamed(number: int) -> str:
    return f"seat:{number}"
