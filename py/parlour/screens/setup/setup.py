"""The new-game screen: who plays, who starts, and which variants."""

from parlour.core import options
from parlour.core.i18n import _
from parlour.games import registry
from parlour.match import COLOURS, LONGEST_NAME, Seat
from parlour.screens.commands import command
from parlour.screens.layout import page
from parlour.screens.screen import Context, Screen, table_of
from parlour.screens.setup import seats
from parlour.screens.setup.new_match import new_match
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Variant
from parlour.ui.widgets import button, cover_art, link


class Setup(Screen):
    """Starts from the choices that were made last time."""

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = registry.find(game)
        self._table = table_of(game)
        usual = registry.new_game(game).options.as_dict()
        self._usual = {name: options.to_text(value) for name, value in usual.items()}
        last: dict[str, object] = self.settings.get(f"{game}.options", {})
        self._texts = {name: str(last.get(name, text)) for name, text in self._usual.items()}
        if self._texts["players"] not in map(str, self._table.player_counts):
            self._texts["players"] = self._usual["players"]
        self._seats = seats.remembered(self.settings.get("seats", []))
        self._take_backs = self.settings.get("take_backs", True)
        first = self.settings.get(f"{game}.first", 0)
        self._first = int(first) if 0 <= first < len(self._playing) else 0

    @property
    def title(self) -> str:
        return _(self._game.title)

    @property
    def _playing(self) -> list[Seat]:
        taken = self._seats[: int(self._texts["players"])]
        return [seat._replace(name="") if seat.bot else seat for seat in taken]

    def view(self) -> Node:
        choices = self._lid(), self._players(), h("div", self._company(), self._rules())
        play = h(
            "footer",
            button(_("Rules"), "rules", symbol="book"),
            button(_("Play"), "play", symbol="play", style=".primary.large"),
        )
        return page("setup", self.title, h("div.choices", choices), play)

    @command("option")
    def on_option(self, name: str, value: str) -> None:
        self._texts[name] = value
        if self._first >= len(self._playing):
            self._first = 0

    @command("variant")
    def on_variant(self, name: str, value_on: str, on: bool) -> None:
        self._texts[name] = value_on if on else "0"

    @command("count")
    def on_count(self, name: str, thing: str, count: str) -> None:
        self._texts[name] = options.to_text(self._counts(name) | {thing: count})

    @command("name")
    def on_name(self, number: int, name: str) -> None:
        self._seats[number] = self._seats[number]._replace(name=name[:LONGEST_NAME])

    @command("colour")
    def on_colour(self, number: int) -> None:
        """Take the next colour, and give ours to whoever had it."""
        old = self._seats[number].colour
        new = COLOURS[(COLOURS.index(old) + 1) % len(COLOURS)]
        swap = {old: new, new: old}
        self._seats = [
            seat._replace(colour=swap.get(seat.colour, seat.colour)) for seat in self._seats
        ]

    @command("level")
    def on_level(self, number: int, level: int) -> None:
        self._seats[number] = self._seats[number]._replace(bot=level)

    @command("first")
    def on_first(self, number: int) -> None:
        self._first = number

    @command("sitting")
    def on_sitting(self, way: str) -> None:
        self.settings.set("seating", way if way == seats.FACE_TO_FACE else "")

    @command("strict")
    def on_strict(self, on: bool) -> None:
        self._take_backs = not on

    @command("reset")
    def on_reset(self) -> None:
        self._texts = self._usual | {"players": self._texts["players"]}
        self._take_backs = True

    @command("play")
    def on_play(self) -> None:
        named = [seat._replace(name=seat.name.strip()) for seat in self._playing]
        match = new_match(
            self._game.name,
            self._texts,
            named[self._first :] + named[: self._first],
            take_backs=self._take_backs,
            label=self.context.new_label(),
        )
        self._remember()
        self.settings.set(f"{self._game.name}.played", True)
        self.context.start(match)

    @command("rules")
    def on_rules(self) -> None:
        self._remember()
        self.browser.go(f"#/rules/{self._game.name}")

    def _remember(self) -> None:
        self.settings.set(f"{self._game.name}.options", self._texts)
        self.settings.set(f"{self._game.name}.first", self._first)
        self.settings.set("seats", [seat._asdict() for seat in self._seats])
        self.settings.set("take_backs", self._take_backs)

    def _lid(self) -> Node:
        name = self._game.name
        known = (
            self.settings.get(f"{name}.played", False)
            or f"learn/{name}" in self.context.progress.done
        )
        lessons = link(_("New to it? Learn by playing"), f"#/learn/{name}", symbol="learn")
        words = h("p", _(self._game.blurb)), lessons if self._game.lessons and not known else None
        return h("div.card.lid", cover_art(self._game.cover()), h("div", words))

    def _players(self) -> Node:
        counts = {str(n): _("Solo") if n == 1 else str(n) for n in self._table.player_counts}
        return h(
            "section.card",
            forms.choice(_("Players"), "option players", self._texts["players"], counts),
            seats.rows(self._playing),
        )

    def _company(self) -> Node | None:
        face_to_face = self.settings.get("seating", "") == seats.FACE_TO_FACE
        starters = seats.starters(self._table.who_starts(), self._playing, self._first)
        sitting = seats.sitting(self._playing, face_to_face=face_to_face)
        return h("section.card", sitting, starters, key="company") if starters else None

    def _rules(self) -> Node:
        variants = self._table.variants()
        more = h(
            "details",
            h("summary", _("More options")),
            forms.switch(
                _("No take-backs"),
                "strict",
                on=not self._take_backs,
                note=_("A move that is made stays made."),
            ),
            (self._variant(variant) for variant in variants if variant.rare),
            button(_("Back to the usual rules"), "reset"),
        )
        common = (self._variant(variant) for variant in variants if not variant.rare)
        return h("section.card", common, more, key="rules")

    def _counts(self, name: str) -> dict[str, str]:
        pairs = (item.partition(":") for item in self._texts[name].split(","))
        return {thing: count for thing, _colon, count in pairs}

    def _variant(self, variant: Variant) -> Child:
        name, value = variant.name, self._texts[variant.name]
        if variant.choices:
            return forms.choice(variant.label, f"option {name}", value, variant.choices)
        if variant.on:
            return forms.switch(
                variant.label, f"variant {name} {variant.on}", on=value != "0", note=variant.note
            )
        if not variant.counted:
            return forms.field(
                variant.label, f"option {name}", value, note=variant.note, type="text"
            )
        counts = (
            forms.field(
                label,
                f"count {name} {thing}",
                self._counts(name).get(thing, "0"),
                type="number",
                min=0,
                inputmode="numeric",
            )
            for thing, label in variant.counted.items()
        )
        return h(
            "fieldset.counts",
            h("legend", variant.label),
            h("small", variant.note),
            h("div", counts),
        )
