"""Choosing a player by their face, on any screen."""

from collections.abc import Iterable
from functools import cached_property

from parlour.core.i18n import _, isolated
from parlour.match import COLOURS, LONGEST_NAME, Seat
from parlour.screens.layout import Titled, tappable
from parlour.screens.long_lists import Filling
from parlour.screens.screen import Context, Dialog
from parlour.storage.players import GUEST, Player, plain
from parlour.ui.markup import Child, Node, h
from parlour.ui.pictures import PICTURES, picture_name, rarest
from parlour.ui.players import avatar, face
from parlour.ui.widgets import aria, link

_IN_VIEW = 48


def called(player: Player | None) -> str:
    """What to call a player, or for None a guest."""
    return (player.name or _("Player")) if player else _("Guest")


def portrait(player: Player | None) -> Node:
    """Draw a player's face, or for None a guest's."""
    return avatar(Seat(colour=player.colour, picture=player.picture)) if player else face(0)


def tile(drawing: Node, name: str, do: str, *, chosen: bool | None = None) -> Node:
    """A face to tap, over its name."""
    return tappable(
        ".person",
        do,
        drawing,
        h("bdi", name),
        aria_pressed=None if chosen is None else aria(chosen),
    )


def grid(
    players: Iterable[Player], do: str, chosen: str | None = None, *, before: Child = None
) -> Node:
    """Lay out the tiles in `before`, then some players' faces, which send `do` with their id."""
    tiles = (
        tile(
            portrait(it),
            called(it),
            f"{do} {it.id}",
            chosen=None if chosen is None else it.id == chosen,
        )
        for it in players
    )
    return h("div.people", before, tiles)


def newcomer(context: Context) -> Player:
    """Make up a player who isn't saved yet, with a face that stands out from the others."""
    others = context.players.everyone()
    picture = rarest(PICTURES, (it.picture for it in others))
    return Player(context.new_id(), "", picture, rarest(COLOURS, (it.colour for it in others)))


def new_player(context: Context, name: str, picture: str = "", colour: str = "") -> Player:
    """Add a player. One with no name takes their picture's."""
    usual = newcomer(context)
    picture = picture or usual.picture
    name = name.strip()[:LONGEST_NAME] or picture_name(picture)
    context.players.add(player := Player(usual.id, name, picture, colour or usual.colour))
    return player


def namesake_warning(context: Context, draft: Player) -> Node:
    """Show who else has the name of a player who is being made or renamed. Empty if nobody has."""
    players, name = context.players, plain(draft.name.strip() or picture_name(draft.picture))
    others = (it for it in players.everyone() if it.id != players.merged_into(draft.id))
    twin = next((it for it in others if plain(it.name) == name), None)
    # The element is always there, so that a screen reader hears it fill.
    words = twin and _("There is already a player called {player}.", player=isolated(twin.name))
    warning = (portrait(twin), h("span", words)) if twin else None
    return h("p.namesake", warning, role="status", key="namesake")


def whose(context: Context) -> Node:
    """Show whose lessons, puzzles and house these are. A tap asks who is playing."""
    player = context.players.current_player
    return tappable(
        ".button.whose",
        "open who",
        portrait(player),
        h("bdi", called(player)),
        aria_label=_("{player}: change player", player=called(player)),
    )


class WhoIsPlaying(Dialog):
    """Asks who is playing."""

    name = "who"

    @cached_property
    def _faces(self) -> Filling:
        return Filling(self.screen, _IN_VIEW)

    def draw(self) -> Titled:
        current = self.context.players.current
        guest = tile(portrait(None), called(None), "who", chosen=current == GUEST)
        everyone = grid(
            self._faces.of(self.context.players.everyone()), "who", current, before=guest
        )
        return Titled(
            _("Who is playing?"), (everyone, link(_("Players"), "#/players", symbol="people"))
        )
