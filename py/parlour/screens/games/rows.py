"""How a saved game or study looks in a list, and the way in for more."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from operator import eq
from typing import TypeAlias

from parlour.core import lazy
from parlour.core.i18n import _, listed, ngettext
from parlour.errors import quote
from parlour.games.registry import GAMES
from parlour.record import Summary
from parlour.screens.home.home import duty
from parlour.screens.play import result
from parlour.screens.screen import still_table
from parlour.storage.documents import Damaged
from parlour.storage.studies import StudySummary
from parlour.ui.markup import Node, h
from parlour.ui.players import avatar, names_of
from parlour.ui.widgets import icon, sentence

Entry: TypeAlias = Summary | StudySummary | Damaged

# These would load the whole coach.
_kept_address: Callable[[str, str], str] = lazy.function(
    "parlour.screens.review.keeper:kept_address"
)
_study_title: Callable[[str], str] = lazy.function("parlour.screens.review.keeper:study_title")


def is_study(entry: Entry) -> bool:
    return entry.study if isinstance(entry, Damaged) else isinstance(entry, StudySummary)


def title_of(entry: Entry) -> str:
    if isinstance(entry, Damaged):
        return (
            _("A study that can't be opened") if entry.study else _("A game that can't be opened")
        )
    if isinstance(entry, StudySummary):
        return entry.name or _study_title(entry.state.game)
    return entry.name or _(GAMES[entry.state.game].title)


def row(entry: Entry, note: str, *, opens: bool = True, pictured: bool = True) -> Node:
    """Draw an entry's board, players and standing, over a last line."""
    title = h("b", h("bdi", title_of(entry)))
    if isinstance(entry, Damaged):
        words = h("span", title, h("small", sentence(entry.reason)))
        return h("div.match", h("span.thumbnail", icon("oops")), words)
    if isinstance(entry, StudySummary):
        return _study_row(entry, title, note, opens=opens)
    table = still_table(entry)
    status = (
        result.verdict(table)[0]
        if entry.over
        else _("{player} to play.", player=table.scene.name(entry.state.seat))
    )
    mark = h("strong.duty", needed) if (needed := duty(entry)) else None
    players = h("span.company", map(avatar, entry.seats), h("span", listed(names_of(entry.seats))))
    content = (
        h("span.thumbnail", table.figure() if pictured else None),
        h("span", title, players, h("small", mark or status), h("small", note)),
    )
    return h("a.match", content, href=f"#/play/{entry.id}") if opens else h("div.match", content)


def _study_row(entry: StudySummary, title: Node, note: str, *, opens: bool) -> Node:
    table = still_table(entry)
    facts = (
        entry.name and _study_title(entry.state.game),
        entry.side_lines and ngettext("{n} side line", "{n} side lines", entry.side_lines),
        entry.notes and ngettext("{n} note", "{n} notes", entry.notes),
    )
    words = h(
        "span", title, h("small", " · ".join(str(it) for it in facts if it)), h("small", note)
    )
    content = h("span.thumbnail", table.figure()), words
    address = _kept_address(entry.state.game, entry.id)
    return h("a.match", content, href=address) if opens else h("div.match", content)


def version_label(own: Sequence[str], others: Sequence[Sequence[str]], number: int) -> Node:
    """Tell one version from its relatives, by the first action or note that none of them has."""
    label = _("Version {number} of {count}", number=number, count=len(others) + 1)
    shared = max(len([*takewhile(bool, map(eq, own, other))]) for other in others)
    if own[shared:]:
        label = _("{version}: the one with “{mark}”", version=label, mark=quote(own[shared]))
    return h("p.version", icon("copy"), h("span", label))


def file_picker() -> Node:
    """The button that imports files."""
    chooser = h("input", type="file", multiple=True)
    return h("label.button.picker", icon("upload"), h("span", _("Import")), chooser)
