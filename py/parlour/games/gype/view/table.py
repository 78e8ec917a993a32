"""Table Gype's parts, gathered for the screens."""

import re
from collections.abc import Sequence

from parlour.core.i18n import N_, _, ngettext
from parlour.game import Event
from parlour.games.gype.events import Hopped, Leapt, Stepped
from parlour.games.gype.grid import CLASSIC, seating
from parlour.games.gype.rules import State
from parlour.games.gype.view import board, finale, motion, race, tray, words
from parlour.games.gype.view.controls import ALWAYS_ASK, Controls
from parlour.games.gype.view.layout import EDGES, layout_of
from parlour.match import Step
from parlour.ui import table
from parlour.ui.markup import Child, Node
from parlour.ui.table import Scene, Switch, Variant
from parlour.ui.timeline import Timeline

_LONG_CHAIN = 3


class Table(table.Table[State]):
    """A Table Gype state, laid out for players."""

    player_counts = range(2, 5)
    switches = (
        Switch(ALWAYS_ASK, N_("Ask even when the only hop left is straight back"), usually=False),
    )
    controls: Controls

    def __init__(self, state: State, scene: Scene) -> None:
        super().__init__(state, scene)
        self.controls = Controls(state, scene)

    @staticmethod
    def starting_edges(players: int) -> tuple[int, ...]:
        return tuple(EDGES[side.forward] for side in seating(players, CLASSIC))

    @staticmethod
    def variants() -> Sequence[Variant]:
        sizes = {"4": _("Little 4×4"), "6": _("Middle 6×6"), "8": _("Classic 8×8")}
        return (
            Variant("size", _("Board"), choices=sizes),
            Variant(
                "random_faces",
                _("Random draw"),
                _("Roll your dice before you line them up."),
                on="1",
            ),
            Variant(
                "chaos",
                _("Chaos rule"),
                _("No die crosses the midline until your starting row is empty."),
                on="1",
            ),
            Variant(
                "block_limit",
                _("Blocked-row rule"),
                _("If dice left at home keep you out of your goal row for 10 turns, you win."),
                on="10",
            ),
        )

    @staticmethod
    def who_starts() -> str:
        return _("Who starts?")

    @staticmethod
    def spell(typed: str) -> str:
        text = table.squeezed(typed)
        if found := re.fullmatch(r"(line|faces(?=..)|face)([a-z]+)", text):
            return f"{found[1]} {found[2].upper()}"
        if re.fullmatch(r"(roll)?[a-z][0-9].*|stop", text):
            return text.replace("roll", "roll ")
        return typed.strip()

    @staticmethod
    def describe(step: Step, scene: Scene) -> str:
        return " ".join(words.describe(event, scene) for event in step.events)

    def news(self, turn: Sequence[Step]) -> str:
        if hops := [event for step in turn for event in step.events if isinstance(event, Hopped)]:
            return words.describe(hops[0]._replace(target=hops[-1].target), self.scene)
        return super().news(turn)

    def board(self) -> Node:
        return board.draw(self.controls, self.scene)

    def figure(self, label: str | None = None) -> Node:
        return board.figure(self.controls, self.scene, label)

    def tray(self) -> Child:
        return tray.draw(self.controls, self.scene)

    def holdings(self, seat: int) -> Child:
        return race.holdings(self.state, seat, self.scene.seats[seat].colour)

    def legend(self) -> Child:
        return tray.legend(self.scene.seats[self.state.seat].colour)

    def say(self, plan: Sequence[str]) -> str:
        from parlour.games.gype.view import plans  # noqa: PLC0415 - it is fetched on demand

        return plans.say(self.state, plan)

    def outcome(self, action: str) -> Child:
        return [tray.wooden(face) for face in action.partition(" ")[2]]

    def explain_plan(self, plan: Sequence[str]) -> str:
        return words.explain_plan(self.state, plan)

    def score(self, seat: int) -> str:
        count = self.state.goal_row(seat).count(seat)
        arrived = ngettext("{n} die arrived", "{n} dice arrived", count)
        if not (rows := self.state.distance(seat)):
            return arrived
        return f"{arrived}, " + ngettext("{n} row to go", "{n} rows to go", rows)

    def verdict(self) -> tuple[str, str]:
        return words.verdict(self.state, self.scene)

    def finale(self, steps: Sequence[Step]) -> Child:
        return finale.scene(self.state, self.scene)

    def fact(self, steps: Sequence[Step], seat: int) -> str:
        return finale.fact(steps, seat)

    def notable(self, events: Sequence[Event]) -> table.Notable:
        moves = [event for event in events if isinstance(event, Stepped | Hopped | Leapt)]
        if not moves:
            return None
        if sum(isinstance(event, Hopped) for event in self.scene.recent) >= _LONG_CHAIN:
            return "amazed"
        last, layout = moves[-1], layout_of(self.state, self.scene)
        was_there, is_there = (
            layout.has_arrived(last.die, it) for it in (last.origin, last.target)
        )
        return "glad" if is_there and not was_there else None

    def animate(self, events: Sequence[Event], *, seen: bool = False) -> Timeline:
        return motion.animate(events, layout_of(self.state, self.scene), seen=seen)
