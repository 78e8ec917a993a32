"""HTML and SVG as plain values, which the page patches in and the build writes out."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeAlias, Union

_VOID_TAGS = frozenset({"br", "hr", "img", "input"})

Child: TypeAlias = Union["Node", str, Iterable["Child"], None]


class Node:
    """An element. Never changed once made, so a cached one is skipped when patching."""

    __slots__ = ("attributes", "children", "key", "tag")

    def __init__(
        self, tag: str, attributes: dict[str, str], children: list["Node | str"], key: object
    ) -> None:
        self.tag = tag
        self.attributes = attributes
        self.children = children
        self.key = key


class Soon(Node):
    """An element that is drawn only once it is looked into.

    After a tap, the page paints the rest first. So the buttons that play a move can't be in one.

    >>> to_html(Soon("p", lambda: h("p", "Your turn")))
    '<p>Your turn</p>'
    """

    def __init__(self, tag: str, draw: Callable[[], Node]) -> None:
        self.tag, self.key, self._draw = tag, None, draw

    @cached_property
    def _drawn(self) -> Node:
        return self._draw()

    @cached_property
    def attributes(self) -> dict[str, str]:  # type: ignore[override]
        return self._drawn.attributes

    @cached_property
    def children(self) -> list[Node | str]:  # type: ignore[override]
        return self._drawn.children


def h(selector: str, /, *children: Child, key: object = None, **attributes: object) -> Node:
    """Make an element from `tag.class.class`. Text always stays text.

    Children may be nested lists, or None. An attribute that is None or False is left out, and
    underscores in its name become hyphens. An element is reused only while its `key` is the same.

    >>> to_html(h("p.note", "1 < 2", data_cell="b2", hidden=False))
    '<p class="note" data-cell="b2">1 &lt; 2</p>'
    """
    tag, _dot, classes = selector.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            written[name.replace("_", "-")] = "" if value is True else str(value)
    flat: list[Node | str] = []
    _flatten(children, flat)
    return Node(tag, written, flat, key)


def when(**classes: object) -> str:
    """Add to a selector the classes whose condition holds.

    >>> "g" + when(last_move=True, chosen=None)
    'g.last-move'
    """
    return "".join("." + name.replace("_", "-") for name, holds in classes.items() if holds)


def marked(node: Node, command: str) -> Node:
    """Copy a tree, with `data-pointed` on whatever sends that command, and nothing left `Soon`."""
    children = [it if isinstance(it, str) else marked(it, command) for it in node.children]
    if node.attributes.get("data-do") == command:
        return Node(node.tag, node.attributes | {"data-pointed": ""}, children, node.key)
    same = children == node.children and not isinstance(node, Soon)
    return node if same else Node(node.tag, node.attributes, children, node.key)


def to_html(node: Node | str) -> str:
    if isinstance(node, str):
        return _escape(node)
    attributes = "".join(f' {name}="{_escape(value)}"' for name, value in node.attributes.items())
    if node.tag == "script":
        return f"<script{attributes}>{''.join(map(str, node.children))}</script>"
    if node.tag in _VOID_TAGS:
        return f"<{node.tag}{attributes}>"
    return f"<{node.tag}{attributes}>{''.join(map(to_html, node.children))}</{node.tag}>"


def _flatten(children: Iterable[Child], flat: list[Node | str]) -> None:
    for child in children:
        if isinstance(child, (Node, str)):
            flat.append(child)
        elif child is not None:
            _flatten(child, flat)


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
