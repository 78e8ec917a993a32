"""Reads `house_art.svg`. Unlike `assets/art` it is no part of the page, so it comes on demand."""

import re
from functools import cache

from parlour.core import data
from parlour.ui.markup import Node, h

_TAG = re.compile(r"<(/?)(\w+)([^>]*?)(/?)>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


def drawing(name: str) -> Node:
    """Find a drawing by its id."""
    return _drawings()[name]


@cache
def _drawings() -> dict[str, Node]:
    open_tags = [h("file")]
    for closing, tag, attributes, empty in _TAG.findall(data.text(__name__, "house_art.svg")):
        if closing:
            open_tags.pop()
            continue
        node = Node(tag, dict(_ATTRIBUTE.findall(attributes)), [], None)
        open_tags[-1].children.append(node)
        if not empty:
            open_tags.append(node)
    (svg,) = (it for it in open_tags[0].children if isinstance(it, Node))
    outline = {name: value for name, value in svg.attributes.items() if name != "xmlns"}
    # A drawing may be shown many times, so it gives up its id.
    return {
        it.attributes.pop("id"): Node("g", outline | it.attributes, it.children, None)
        for it in svg.children
        if isinstance(it, Node)
    }
