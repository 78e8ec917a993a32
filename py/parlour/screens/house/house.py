"""The screen on which a player visits their cats, and moves things about."""

from parlour.core import dates
from parlour.core.i18n import N_, _
from parlour.games import registry
from parlour.screens.commands import command
from parlour.screens.dialogs.player_picker import called, portrait
from parlour.screens.house import antics
from parlour.screens.house.picture import frame
from parlour.screens.house.plan import COLUMNS, HEIGHT, ROOMS, ROWS, WIDTH, Plan, Spot, corner
from parlour.screens.layout import page
from parlour.screens.play import adopting
from parlour.screens.screen import Context, Screen
from parlour.storage.house import Keepsake
from parlour.storage.players import GUEST
from parlour.ui import keepsakes
from parlour.ui.canvas import target
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import picture

_SETTLING = 400
"""Milliseconds after arriving, when the cats look up."""


class HouseScreen(Screen):
    """Shows the current player's house, or after `of/ID` that player's."""

    heading = N_("House")

    def __init__(self, context: Context, rest: str = "") -> None:
        super().__init__(context)
        first, _slash, after = rest.partition("/")
        self._visited = after.partition("/")[0] if first == "of" else None
        self.parts = (adopting.Adopting(self),)
        self.refresh()
        self.wait(_SETTLING, lambda: self.perform(antics.welcome(self._plan)))

    @property
    def task(self) -> str:
        if not self._chosen:
            return ""
        keepsake = self._plan.at[self._chosen]
        return f"{keepsakes.title(keepsake.name)}. {_origin(keepsake)}"

    def refresh(self) -> None:
        players = self.context.players
        self._owner = players.find(players.current if self._visited is None else self._visited)
        self._owner_id = self._owner.id if self._owner else GUEST
        self._house = self.context.database.house(self._owner_id)
        self._waiting = self._house.waiting()
        self._plan = Plan(self._house.keepsakes())
        self._spots = {it.name: it for it in self._plan.spots}
        self._chosen: Spot | None = None

    def stored_elsewhere(self) -> None:
        self.refresh()

    def view(self) -> Node:
        rows: dict[int, list[Node]] = {}
        for spot in self._spots.values():
            rows.setdefault(_grid_place(spot)[1], []).append(self._target(spot))
        house = frame(
            self._plan,
            (h("g", rows[it], role="row") for it in sorted(rows)),
            chosen=self._chosen,
            role="grid",
            aria_label=self.title,
            data_board="house",
        )
        whose = h("p.whose.visited", portrait(self._owner), h("bdi", called(self._owner)))
        scene = h("div.scene", h("div.grounds", house), whose)
        return page("at-home", self.title, scene, h("div.name-tag", self._tag()))

    @command("tap")
    def on_tap(self, name: str) -> None:
        spot = self._spots.get(name)
        if spot in self._plan.at:
            self._chosen = None if spot == self._chosen else spot
            self.perform(antics.answer(self._plan, spot))
            if self._chosen:
                self.browser.announce(self.task)
        elif spot and self._chosen:
            self._move(self._chosen, spot, carried=False)

    @command("lift")
    def on_lift(self, name: str) -> None:
        spot = self._spots.get(name)
        self._chosen = spot if spot in self._plan.at else None

    @command("drop")
    def on_drop(self, source: str, destination: str) -> None:
        start, end = self._spots.get(source), self._spots.get(destination)
        self._chosen = None
        if start in self._plan.at and end and end != start:
            self._move(start, end, carried=True)

    @command("cancel")
    def on_cancel(self) -> None:
        self._chosen = None

    def _move(self, start: Spot, end: Spot, *, carried: bool) -> None:
        """Whatever stands at the end changes places with it."""
        at = self._plan.at
        # These would jump back if their first spot came free.
        places = {it: spot for spot, it in at.items() if it in self._plan.displaced}
        places |= {at[old]: new for old, new in ((start, end), (end, start)) if old in at}
        for keepsake, spot in places.items():
            self._house.move(keepsake.name, *spot.place)
        self.refresh()
        self.perform(antics.arrival(self._plan, end, None if carried else start))
        self.browser.announce(self._label(end))

    def _label(self, spot: Spot) -> str:
        keepsake = self._plan.at.get(spot)
        thing = keepsakes.title(keepsake.name) if keepsake else _("Free place")
        return _("{thing}, room {number}", thing=thing, number=spot.room + 1)

    def _target(self, spot: Spot) -> Node:
        (left, top), width, height = corner(spot.room), WIDTH / COLUMNS, HEIGHT / ROWS
        return target(
            spot.name,
            (left + spot.column * width, top + spot.row * height, width, height),
            _grid_place(spot),
            self._label(spot),
            data_drag=spot in self._plan.at,
            aria_selected="true" if spot == self._chosen else None,
        )

    def _tag(self) -> Child:
        if self._waiting and not self._chosen:
            return adopting.offer(self._owner_id, self._waiting[0])
        if not self._chosen:
            empty = _("Finish a game, and something will move in.")
            return h("p", _("Tap something, or drag it.") if self._plan.at else empty)
        keepsake = self._plan.at[self._chosen]
        words = h("p", h("b", keepsakes.title(keepsake.name)), h("small", _origin(keepsake)))
        return picture("portrait", keepsakes.portrait(keepsake.name)), words


def _grid_place(spot: Spot) -> tuple[int, int]:
    wing, floor = ROOMS[spot.room]
    return wing * COLUMNS + spot.column, spot.row - floor * ROWS


def _origin(keepsake: Keepsake) -> str:
    if keepsake.visiting:
        return _("A friend who is visiting")
    game = registry.GAMES.get(keepsake.game)
    day = keepsake.date and dates.written(dates.local_day(keepsake.date))
    return " · ".join(filter(None, [game and _(game.title), day]))
