"""A player's climb up the ladder of opponents, as a picture."""

from typing import NamedTuple

from parlour.computer import ladder
from parlour.core.i18n import _
from parlour.games.registry import GAMES
from parlour.games.spec import GameSpec
from parlour.match.seat import RUNGS, Seat
from parlour.screens.dialogs.player_picker import portrait
from parlour.storage.database import Database
from parlour.storage.players import Player
from parlour.ui.canvas import Point, at
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import head_of, rung_name
from parlour.ui.widgets import art, picture

_LATEST = 12
"""How many results fit side by side."""
_WIDTH, _ROW, _LADDER, _STEP = 320, 36, 50, 19


class Climb(NamedTuple):
    """How someone stands against the computer in one game."""

    game: GameSpec
    latest: list[ladder.Meeting]
    beaten: set[int]
    offered: int

    def draw(self, player: Player) -> Node:
        """The ladder is at the left. A trail of results leads from it to the player's face."""
        # The ladder grows with the player, and always shows what comes next.
        top = min(len(RUNGS), 1 + max(self.offered, *self.beaten, *(it.rung for it in self.latest)))
        step = min(_ROW, _STEP * _LATEST / len(self.latest))
        rungs = [*(it.rung for it in self.latest), self.offered]
        points = [(_LADDER + 16 + step * n, _height(rung)) for n, rung in enumerate(rungs)]
        points[-1] = points[-1][0] + 6, points[-1][1]
        band = h("rect.offered", y=-_ROW * self.offered, width=_WIDTH, height=_ROW, rx=8)
        trail = h("polyline.trail", points=" ".join(f"{x:g},{y:g}" for x, y in points))
        marks = (
            _scaled(point, 22, art("mark-star"))
            if it.score == 1
            else at(point, h("circle.played", r=4))
            for point, it in zip(points, self.latest, strict=False)
        )
        face = h(f"g.{player.colour}", portrait(player).children)
        drawing = h(
            "svg",
            (band, self._ladder(top), trail, marks, _scaled(points[-1], _ROW, face)),
            viewBox=f"0 {-_ROW * top - 8} {_WIDTH} {_ROW * top + 18}",
            role="img",
            aria_label=self._words(),
        )
        caption = h("figcaption", picture("trophy", self.game.trophy()), _(self.game.title))
        return h("figure.climb", caption, drawing, key=self.game.name)

    def _ladder(self, top: int) -> Child:
        rungs = range(1, top + 1)
        rails = "".join(f"M{x} 8V{-_ROW * top - 4}" for x in (4, _LADDER - 4))
        rails += "".join(f"M4 {_height(it) + _ROW / 2}H{_LADDER - 4}" for it in rungs)
        rows = "".join(f"M{_LADDER} {_height(it)}H{_WIDTH - 4}" for it in rungs)
        faces = (
            _scaled(
                (_LADDER / 2, _height(it)),
                _ROW,
                art(head_of(Seat().on_rung(it))),
                art("mark-starred") if it in self.beaten else None,
            )
            for it in rungs
        )
        return h("path.rows", d=rows), h("path.rails", d=rails), faces

    def _words(self) -> str:
        won = sum(it.score == 1 for it in self.latest)
        names = ", ".join(map(rung_name, sorted(self.beaten)))
        sentences = (
            _("Recent wins: {won} of {played}.", won=won, played=len(self.latest)),
            _("Beaten: {names}.", names=names) if names else "",
            _("Next opponent: {name}.", name=rung_name(self.offered)),
        )
        return " ".join(filter(None, sentences))


def climbs(database: Database, player_id: str) -> list[Climb]:
    """Find a player's climb in each game that they have played against the computer."""
    results, house, found = database.results.summaries(), database.house(player_id), []
    for game in GAMES.values():
        if theirs := [it for it in results if ladder.meetings([it], game, player_id)]:
            # What is on offer depends on the board and on head starts, so go by the last game.
            even, little = game.is_even(theirs[-1].state), game.is_little(theirs[-1].state)
            offered = ladder.offered(theirs, game, [player_id], even=even, little=little)
            latest = ladder.meetings(theirs[-_LATEST:], game, player_id)[-_LATEST:]
            found.append(Climb(game, latest, house.beaten(game.name), offered))
    return found


def _height(rung: int) -> float:
    return (0.5 - rung) * _ROW


def _scaled(point: Point, size: int, *drawings: Child) -> Node:
    return at(point, h("g", drawings, transform=f"scale({size / 100})"))
