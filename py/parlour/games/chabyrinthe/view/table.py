"""Chabyrinthe's parts, gathered for the screens."""

import re
from collections.abc import Mapping, Sequence

from parlour.core.i18n import N_, _, ngettext
from parlour.game import Event
from parlour.games.chabyrinthe.events import CatWon
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import board, finale, motion, pieces, tray, words
from parlour.games.chabyrinthe.view.controls import Controls
from parlour.match import Step
from parlour.ui import table
from parlour.ui.markup import Child, Node
from parlour.ui.table import Scene, Switch, Variant
from parlour.ui.timeline import Timeline
from parlour.ui.widgets import picture, sentence


class Table(table.Table[State]):
    """A Chabyrinthe state, laid out for players."""

    player_counts = range(1, 5)
    switches = (Switch(board.TINT, N_("Tint the gutters that each cat can reach"), usually=True),)
    controls: Controls

    def __init__(self, state: State, scene: Scene) -> None:
        super().__init__(state, scene)
        self.controls = Controls(state, scene)

    @staticmethod
    def variants() -> Sequence[Variant]:
        sizes = {"3": _("Kitten 3×3"), "4": _("Classic 4×4"), "5": _("Big tom 5×5")}
        shapes = {shape: sentence(_(name)) for shape, name in words.SHAPE_NAMES.items()}
        return (
            Variant("size", _("Rooftops"), choices=sizes),
            Variant(
                "two_pushes", _("Two pushes"), _("Both actions of a turn may be pushes."), on="1"
            ),
            Variant("team", _("Team"), _("All win together, in as few turns as you can."), on="1"),
            Variant(
                "gutters",
                _("Gutter cards"),
                _("If you own the box, count your own cards."),
                counted=shapes,
            ),
            Variant("cats", _("Cats"), _("Each cat's points, with commas between.")),
        )

    @staticmethod
    def who_starts() -> str:
        return _("Who last saw a black cat?")

    @staticmethod
    def spell(typed: str) -> str:
        text = table.squeezed(typed)
        if found := re.fullmatch(r"turn([a-z][0-9])([0-9]+)", text):
            return f"turn {found[1]} {found[2]}"
        if found := re.fullmatch(r"push(top|right|bottom|left)-?(\w)([nesw-]+)", text):
            return f"push {found[1]}-{found[2]} {found[3].upper()}"
        return text if text == "draw" else " ".join(typed.lower().split())

    @staticmethod
    def describe(step: Step, scene: Scene) -> str:
        assert isinstance(step.after, State)
        return " ".join(words.describe(event, step.after, scene) for event in step.events)

    def news(self, turn: Sequence[Step]) -> str:
        cats = (event for step in turn for event in step.events if isinstance(event, CatWon))
        won = " ".join(words.describe(event, self.state, self.scene) for event in cats)
        return won or super().news(turn)

    def board(self) -> Node:
        return board.draw(self.controls, self.scene)

    def figure(self, label: str | None = None) -> Node:
        return board.figure(self.controls, self.scene, label)

    def tray(self) -> Child:
        return tray.draw(self.controls, self.scene)

    def gauge(self) -> Child:
        return tray.gauge(self.state)

    def holdings(self, seat: int) -> Child:
        return tray.holdings(self.state, seat)

    def legend(self) -> Child:
        return tray.legend()

    def say(self, plan: Sequence[str]) -> str:
        from parlour.games.chabyrinthe.view import plans  # noqa: PLC0415 - it is fetched on demand

        return plans.say(self.state, plan)

    def outcome(self, action: str) -> Child:
        kind, value = action.split()
        if kind == "card":
            return picture("sample.chabyrinthe", pieces.sample(value))
        cat = next(it for it in self.state.hidden_cats if self.state.options.cats[it] == int(value))
        return picture("sample.chabyrinthe", pieces.cat(cat, int(value)))

    def explain_plan(self, plan: Sequence[str]) -> str:
        return words.explain_plan(self.state, plan)

    def score(self, seat: int) -> str:
        return words.points(self.state.scores[seat])

    def verdict(self) -> tuple[str, str]:
        return words.verdict(self.state, self.scene)

    def finale(self, steps: Sequence[Step]) -> Child:
        return finale.scene(self.state, self.scene)

    def fact(self, steps: Sequence[Step], seat: int) -> str:
        return finale.fact(steps, seat)

    def remark(self, notes: Mapping[str, int]) -> str:
        if par := notes.get(words.PAR):
            return ngettext("The computer took {n} turn.", "The computer took {n} turns.", par)
        return ""

    def praise(self, notes: Mapping[str, int]) -> str:
        par = notes.get(words.PAR, 0)
        if self.state.turn > par:
            return ""
        return _("You beat it!") if self.state.turn < par else _("You matched it!")

    def notable(self, events: Sequence[Event]) -> table.Notable:
        cats = sum(isinstance(event, CatWon) for event in events)
        return "amazed" if cats > 1 else "glad" if cats else None

    def animate(self, events: Sequence[Event], *, seen: bool = False) -> Timeline:
        return motion.animate(events, self.state, seen=seen)
