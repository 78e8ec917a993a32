"""Writes a board as one SVG document, with just the art and the styles that it uses."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256

from parlour.core.i18n import _
from parlour.exchange.picture_materials import materials
from parlour.game import State
from parlour.games.registry import find
from parlour.match import Seat, usual_seats
from parlour.ui.markup import h, to_html
from parlour.ui.table import Scene

_TAG = re.compile(r"<(/?)[^>]*?(/?)>")
_ID = re.compile(r'( id=")([\w-]+)')
_REFERENCE = re.compile(r'(href="#|url\(#)([\w-]+)')
_CLASSES = re.compile(r' class="([^"]*)"')
_CLASS_SELECTOR = re.compile(r"\.([\w-]+)")
_AT_RULE = re.compile(r"@[^{]*\{(?:[^{}]|\{[^{}]*\})*\}")
_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_OUTER_COMMA = re.compile(r",(?![^(]*\))")


def svg(
    state: State, *, size: int = 400, seats: Sequence[Seat] | None = None, turned: int = 0
) -> str:
    """Draw a state's board, `size` pixels wide, in the colours of `seats` if they are given.

    `turned` is in quarter turns clockwise.

    >>> import parlour
    >>> svg(parlour.new_game("gype"))[:39]
    '<svg xmlns="http://www.w3.org/2000/svg"'
    """
    game = find(state.game)
    table = game.table()
    switches = frozenset(switch.name for switch in table.switches if switch.usually)
    scene = Scene(
        tuple(seats or usual_seats(state.options.players)), switches=switches, turned=turned
    )
    figure = table(state, scene).figure()
    board = to_html(h("g", figure.children, **{"class": figure.attributes.get("class")}))
    drawn = f"<defs>{_art_for(board)}</defs>{board}"
    # A notebook puts many pictures in one page, where ids and classes are shared.
    prefix = f"p{sha256(drawn.encode()).hexdigest()[:6]}-"
    frame = h(
        f"svg.{prefix}root",
        h("title", _(game.title)),
        h("desc", state.position()),
        h("style", _styles_for(drawn, prefix)),
        viewBox=figure.attributes["viewBox"],
        width=size,
        height=size,
        role="img",
    )
    inside = to_html(frame).removeprefix("<svg").removesuffix("</svg>")
    return f'<svg xmlns="http://www.w3.org/2000/svg"{inside}{_prefixed(drawn, prefix)}</svg>'


@cache
def _art() -> dict[str, str]:
    """Every element that has an id, by that id."""
    art, elements, starts = materials()["art"], {}, []
    for tag in _TAG.finditer(art):
        closes, empty = tag.groups()
        if not closes:
            starts.append(tag)
        if closes or empty:
            start = starts.pop()
            if named := _ID.search(start[0]):
                elements[named[2]] = art[start.start() : tag.end()]
    return elements


def _art_for(board: str) -> str:
    """Gather what the board refers to, and what that refers to in turn."""
    used = [board]
    for markup in used:
        for _lead, name in _REFERENCE.findall(markup):
            if _art()[name] not in used:
                used.append(_art()[name])
    # An element may come as a part of another.
    return "".join(it for it in used[1:] if sum(it in other for other in used) == 1)


def _rules() -> Iterator[tuple[str, str]]:
    for selectors, body in _RULE.findall(_AT_RULE.sub("", materials()["styles"])):
        for selector in _OUTER_COMMA.split(selectors):
            yield selector.strip(), body.strip()


def _styles_for(drawn: str, prefix: str) -> str:
    """Keep the rules whose classes are all in the picture, and the theme's colours that it uses."""
    classes = {name for names in _CLASSES.findall(drawn) for name in names.split()}
    rules, theme = "font-family: var(--display); }", ""
    for selector, body in _rules():
        wanted = {*_CLASS_SELECTOR.findall(selector)}
        if selector == ":root":
            theme += body
        elif wanted and wanted <= classes:
            rules += _CLASS_SELECTOR.sub(rf".{prefix}\1", selector) + f" {{ {body} }}"
    used = {*re.findall(r"var\((--[\w-]+)", drawn + rules)}
    values = (it.strip() for it in theme.split(";"))
    kept = "".join(f"{it}; " for it in values if it.partition(":")[0] in used)
    return f".{prefix}root {{ {kept}{rules}"


def _prefixed(drawn: str, prefix: str) -> str:
    for names in (_ID, _REFERENCE):
        drawn = names.sub(rf"\1{prefix}\2", drawn)
    return _CLASSES.sub(
        lambda found: f' class="{" ".join(prefix + it for it in found[1].split())}"', drawn
    )
