"""A still of the last table, which the shell shows while Python starts."""

from parlour.screens.play.play import Play
from parlour.screens.screen import Screen
from parlour.storage.still import keep_still
from parlour.ui.markup import Node

_UNSEEN = frozenset({"dialog", "input"})
_FOR_USE = ("data-", "aria-label", "role", "tabindex", "title")
"""Attributes that a still goes without, so that nobody takes it for the table itself."""


class Stills:
    """Pictures the match that was on the table last."""

    def __init__(self) -> None:
        self._match_id = ""

    def follow(self, screen: Screen) -> None:
        """Note which match was on the table last."""
        if isinstance(screen, Play):
            self._match_id = screen.match.id

    def take(self, screen: Screen, edition: str) -> None:
        """Picture that match as it would open. `edition` names the build and the language."""
        self.follow(screen)
        database, match_id = screen.context.database, self._match_id
        keep_still(database, match_id, edition, lambda: _flat(_drawn(screen, match_id)))


class _Posed(Play):
    """A table that is only looked at."""

    def ask(self, *_question: object, **_when: object) -> None:
        """No computer plays here."""


def _drawn(screen: Screen, match_id: str) -> Node:
    """Lay the table afresh: the open one may show a choice or a hint, which won't come back."""
    context = screen.context
    if isinstance(screen, Play) and not context.saved_games.moved_on(screen.match):
        return _Posed(context, screen.match).view()
    return _Posed(context, context.saved_games.open(match_id)).view()


def _flat(node: Node | str) -> object:
    """Write an element as `[tag, attributes, children]`, and text as itself."""
    if isinstance(node, str):
        return node
    looks = {name: it for name, it in node.attributes.items() if not name.startswith(_FOR_USE)}
    seen = (it for it in node.children if isinstance(it, str) or it.tag not in _UNSEEN)
    return [node.tag, looks, [*map(_flat, seen)]]
