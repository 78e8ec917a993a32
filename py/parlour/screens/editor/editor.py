"""The screen on which a position is set up by hand."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from parlour.core import options
from parlour.core.fields import BadField
from parlour.core.i18n import N_, _
from parlour.errors import Refusal
from parlour.games import registry
from parlour.screens.addresses import study_address
from parlour.screens.commands import command
from parlour.screens.layout import Titled, tappable, tool
from parlour.screens.screen import Context, Dialog, Screen, part_of, table_of
from parlour.screens.setup.choices import OFF
from parlour.screens.setup.more import tapped_variant
from parlour.storage.drafts import Drafts
from parlour.ui import forms
from parlour.ui.editor import Sheet
from parlour.ui.markup import Node, h, when
from parlour.ui.players import token
from parlour.ui.widgets import aria, button, icon, sentence

_PLACES_NAMED = 4


class _Options(Dialog):
    """The game's options, and the field for pasting a position."""

    name = "options"
    screen: "Editor"

    def draw(self) -> Titled:
        draft = self.screen.draft
        table, players = table_of(draft.state.game), draft.state.options.players
        counts = {str(count): str(count) for count in table.player_counts}
        variants = (it for it in table.variants() if it.name in draft.options)
        values = {**draft.state.known_options(), **draft.state.options.as_dict()}
        line = forms.field(
            _("Paste a position"), "line", self.screen.pasted, type="text", data_enter="paste"
        )
        content = (
            forms.choice(_("Players"), "option players", str(players), counts),
            (tapped_variant(it, options.to_text(values[it.name])) for it in variants),
            h("div.with-button", line, button(_("Open"), "paste")),
        )
        return Titled(_("Options"), content)


class _GameSheet(Dialog):
    """One of the game's own sheets, which are made anew as the draft changes."""

    def __init__(self, screen: Screen, name: str, sheets: Callable[[], Sequence[Sheet]]) -> None:
        super().__init__(screen)
        self.name, self._sheets = name, sheets

    def draw(self) -> Titled:
        [sheet] = (it for it in self._sheets() if it.name == self.name)
        return Titled(sheet.title, sheet.draw())


class Editor(Screen):
    """Every change is kept at once and can be undone, so nothing needs confirming."""

    heading = N_("Set up a position")
    stays_awake = True

    def __init__(self, context: Context, game: str, query: Mapping[str, str]) -> None:
        super().__init__(context)
        self._game = game
        kind = part_of(game, registry.find(game).editor)
        self._drafts = Drafts(context.database.store, game, kind.parse)
        self.draft = kind(self._drafts.latest)
        self.pasted = query.get("position", "")
        self._asked = False
        """Whether to point out what is only missing, too: they have tried to finish."""
        if self.pasted:
            try:
                self.on_paste()
            except Refusal as refusal:
                self.alert, self.dialog = refusal, _Options(self)
            # A reload must find the changes made since, and not this line again.
            self.browser.history.go(f"#/edit/{game}", replace=True)

    def stored_elsewhere(self) -> None:
        if (latest := self._drafts.latest).position() != self.draft.state.position():
            self.draft.state = latest

    def view(self) -> Node:
        draft, fault = self.draft, self._fault()
        shown = fault if self._is_shown(fault) else None
        colour = draft.scene.seats[draft.state.seat].colour
        return h(
            "main.play.editor",
            self._bar(),
            self._movers(),
            h(f"div.felt.{colour}", h("div.rim"), draft.board(shown.places if shown else ())),
            h(
                "div.prompt" + when(faulty=shown),
                icon("oops") if shown else None,
                h("p", self._status(fault)),
                button(_("Study"), "study", style=when(primary=not fault)),
            ),
            h("div.tray", draft.palette(), role="group", aria_label=_("Pieces")),
            key="editor",
        )

    def dialogs(self) -> Sequence[Dialog]:
        sheets = (_GameSheet(self, it.name, self.draft.sheets) for it in self.draft.sheets())
        return _Options(self), *sheets

    @command("tap")
    def on_tap(self, target: str) -> None:
        with self._changing() as said:
            said.append(self.draft.tap(target))

    @command("change")
    def on_change(self, what: str, value: str = "") -> None:
        with self._changing() as said:
            said.append(self.draft.change(what, value))

    @command("mover")
    def on_mover(self, seat: int) -> None:
        with self._changing():
            self.draft.give_turn(seat)

    @command("option")
    def on_option(self, name: str, text: str) -> None:
        with self._changing():
            self.draft.choose(name, registry.read_options(self._game, {name: text})[name])

    @command("variant")
    def on_variant(self, name: str, text: str, on: bool) -> None:
        self.on_option(name, text if on else OFF)

    @command("clear")
    def on_clear(self) -> None:
        with self._changing():
            self.draft.clear()

    @command("undo")
    def on_undo(self) -> None:
        if self._drafts.can_undo:
            with self._changing() as said:
                self._drafts.undo()
                self.draft.state = self._drafts.latest
                said.append(_("Taken back."))

    @command("line")
    def on_line(self, text: str) -> None:
        self.pasted = text

    @command("paste")
    def on_paste(self, text: str = "") -> None:
        self.pasted = text or self.pasted
        with self._changing():
            self.draft.state = self._drafts.read(self.pasted)
        self.pasted, self.dialog = "", None

    @command("study")
    def on_study(self) -> None:
        if fault := self._fault():
            self._asked = True
            self.browser.announce(self._status(fault))
        else:
            self.browser.history.go(study_address(self.draft.state))

    @contextmanager
    def _changing(self) -> Iterator[list[str]]:
        """Keep a change and say how things stand, or else leave all as it was."""
        said: list[str] = []
        self.stored_elsewhere()
        before = self.draft.state
        try:
            yield said
            self._drafts.add(self.draft.state)
        except Refusal:
            self.draft.state = before
            raise
        self._asked = False
        self.browser.announce(" ".join(filter(None, [*said, self._status(self._fault())])))

    def _fault(self) -> BadField | None:
        try:
            self.draft.check()
        except BadField as fault:
            return fault
        return None

    def _is_shown(self, fault: BadField | None) -> bool:
        return fault is not None and (self._asked or fault.why not in self.draft.unfinished)

    def _status(self, fault: BadField | None) -> str:
        if not fault:
            mover = self.draft.scene.name(self.draft.state.seat)
            if self.draft.state.options.players == 1:
                return _("{player} to play.", player=mover)
            return _("{player} to play. Tap another player to change that.", player=mover)
        if not self._is_shown(fault):
            return self.draft.prompt()
        places = [self.draft.place_name(place) for place in fault.places[:_PLACES_NAMED]]
        places += ["…"] * (len(fault.places) > _PLACES_NAMED)
        return sentence(fault.reason) + (f" ({', '.join(places)})." if places else ".")

    def _bar(self) -> Node:
        return h(
            "header.bar",
            tool(_("Back"), "back", "back"),
            h("h1", self.title, tabindex=-1),
            tool(_("Undo"), "undo", "undo", enabled=self._drafts.can_undo),
            tool(_("Clear"), "clear", "bin"),
            (tool(it.title, f"open {it.name}", it.symbol) for it in self.draft.sheets()),
            tool(_("Options"), "open options", "settings"),
        )

    def _movers(self) -> Node:
        draft, scene = self.draft, self.draft.scene
        movers = (
            tappable(
                f".mover.{seat.colour}",
                f"mover {number}",
                token(seat.colour),
                h("span", h("b", scene.name(number)), h("small", draft.score(number))),
                aria_pressed=aria(number == draft.state.seat),
            )
            for number, seat in enumerate(scene.seats)
        )
        return h("div.movers", movers, role="group", aria_label=_("Who is to move?"))
