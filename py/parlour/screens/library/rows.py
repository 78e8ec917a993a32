"""How a saved game looks in a list, and the way in for more."""

from parlour.core.i18n import _, listed
from parlour.games.registry import GAMES
from parlour.record import Summary
from parlour.screens.play import result
from parlour.screens.screen import still_table
from parlour.storage.shelf import Damaged
from parlour.ui.markup import Node, h
from parlour.ui.players import avatar, names_of
from parlour.ui.widgets import icon, sentence


def title_of(entry: Summary | Damaged) -> str:
    """What to call an entry."""
    if isinstance(entry, Damaged):
        return _("A game that can't be opened")
    return entry.name or _(GAMES[entry.state.game].title)


def row(entry: Summary | Damaged, note: str, *, opens: bool = True) -> Node:
    """Draw an entry's board, players and standing, over a last line."""
    title = h("b", h("bdi", title_of(entry)))
    if isinstance(entry, Damaged):
        words = h("span", title, h("small", sentence(entry.reason)))
        return h("div.match", h("span.thumbnail", icon("oops")), words)
    table = still_table(entry.state, entry.seats)
    status = (
        result.verdict(table)[0]
        if entry.over
        else _("{player} to play.", player=table.scene.name(entry.state.seat))
    )
    players = h("span.company", map(avatar, entry.seats), h("span", listed(names_of(entry.seats))))
    content = (
        h("span.thumbnail", table.figure()),
        h("span", title, players, h("small", status), h("small", note)),
    )
    return h("a.match", content, href=f"#/play/{entry.id}") if opens else h("div.match", content)


def file_picker() -> Node:
    """The button that imports files."""
    chooser = h("input", type="file", multiple=True)
    return h("label.button.picker", icon("upload"), h("span", _("Import")), chooser)
