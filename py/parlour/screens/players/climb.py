"""A player's climb up the ladder of opponents, as a picture."""

from typing import NamedTuple

from parlour.computer import ladder
from parlour.core.i18n import _
from parlour.games.registry import GAMES
from parlour.games.spec import GameSpec
from parlour.screens.dialogs.player_picker import portrait
from parlour.storage.database import Database
from parlour.storage.players import Player
from parlour.ui.canvas import Point, at
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import face, rung_name
from parlour.ui.widgets import art, picture

_LATEST = 12
"""How many results fit side by side."""
_WIDTH, _ROW, _STEP = 326, 36, 19
_LEFT, _RIGHT, _FIRST = 10, 52, 70
"""Where the ladder's rails stand, and the first result."""


class Climb(NamedTuple):
    """How someone stands against the computer in one game."""

    game: GameSpec
    latest: list[ladder.Meeting]
    beaten: set[int]
    offered: int
    shown: list[int]
    """The rungs that are drawn, from the lowest."""

    def draw(self, player: Player) -> Node:
        """The ladder is at the left. A trail of results leads from it to the player's face."""
        heights = {rung: (-0.5 - n) * _ROW for n, rung in enumerate(self.shown)}
        step = min(_ROW, _STEP * _LATEST / len(self.latest))
        points = [(_FIRST + step * n, heights[it.rung]) for n, it in enumerate(self.latest)]
        now = points[-1][0] + step + 8, heights[self.offered]
        marks = (
            _scaled(point, 22, art("mark-star") if it.score == 1 else h("circle.played", r=18))
            for point, it in zip(points, self.latest, strict=True)
        )
        drawing = h(
            "svg",
            h("rect.offered", x=_LEFT, y=now[1] - _ROW / 2, width=_WIDTH - _LEFT, height=_ROW),
            self._ladder(heights),
            h("polyline.trail", points=" ".join(f"{x:g},{y:g}" for x, y in (*points, now))),
            marks,
            _scaled(now, _ROW, h(f"g.{player.colour}", portrait(player).children)),
            viewBox=f"0 {-_ROW * len(heights) - 8} {_WIDTH} {_ROW * len(heights) + 20}",
            role="img",
            aria_label=self._words(),
        )
        caption = h("figcaption", picture("trophy", self.game.trophy()), _(self.game.title))
        return h("figure.climb", caption, drawing, key=self.game.name)

    def _ladder(self, heights: dict[int, float]) -> Child:
        rails = "".join(f"M{x} 8V{-_ROW * len(heights) - 4}" for x in (_LEFT, _RIGHT))
        rails += "".join(f"M{_LEFT} {y + _ROW / 2}H{_RIGHT}" for y in heights.values())
        rows = "".join(f"M{_RIGHT} {y}H{_WIDTH}" for y in heights.values())
        faces = (
            _scaled(((_LEFT + _RIGHT) / 2, y), _ROW, face(rung).children)
            for rung, y in heights.items()
        )
        stars = (
            _scaled((_LEFT, y + 6), 20, art("mark-star"))
            for rung, y in heights.items()
            if rung in self.beaten
        )
        return h("path.rows", d=rows), h("path.rails", d=rails), faces, stars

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
    house, found = database.house(player_id), []
    results = [
        it for it in database.results.summaries() if any(s.player == player_id for s in it.seats)
    ]
    for game in GAMES.values():
        if theirs := [it for it in results if ladder.meetings([it], game, player_id)]:
            # What is on offer depends on the board and on head starts, so go by the last game.
            last = database.results.whole(theirs[-1])
            even, little = theirs[-1].even, bool(last and game.is_little(last.state))
            offered = ladder.offered(theirs, game, [player_id], even=even, little=little)
            latest = ladder.meetings(theirs[-_LATEST:], game, player_id)[-_LATEST:]
            shown = _around(
                {offered, *(it.rung for it in latest)}, ladder.rungs(game, little=little)
            )
            found.append(Climb(game, latest, house.beaten(game.name), offered, shown))
    return found


def _around(visited: set[int], of_board: list[int]) -> list[int]:
    """Pick the rungs to draw: those of the trail, what lies between, and a little to each side."""
    rungs = sorted({*of_board, *visited})
    return rungs[max(0, rungs.index(min(visited)) - 2) : rungs.index(max(visited)) + 2]


def _scaled(point: Point, size: int, *drawings: Child) -> Node:
    return at(point, h("g", drawings, transform=f"scale({size / 100})"))
