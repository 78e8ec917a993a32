"""Keeps the document in step with a tree of nodes, touching only what changed."""

import js

from parlour.ui.markup import Node, Soon
from parlour.web.bridge import Js, after_paint

_SVG = "http://www.w3.org/2000/svg"
_VERBATIM = frozenset({"bdi", "code", "pre"})
"""Names, notation and reports, which a browser's translator must leave alone."""
_FOLLOW = "data-follow"
"""Whenever a list's value for this changes, it scrolls to its `aria-current` item."""
_document = js.document
_create_html = _document.createElement
_create_svg = _document.createElementNS
_create_text = _document.createTextNode


class Mounted:
    """A node, and the element that shows it."""

    __slots__ = ("children", "element", "in_svg", "node")

    def __init__(self, node: Node | str, *, in_svg: bool = False) -> None:
        self.node = node
        self.children: list[Mounted] = []
        if isinstance(node, str):
            self.in_svg = in_svg
            self.element: Js = _create_text(node)
            return
        self.in_svg = in_svg = in_svg or node.tag == "svg"
        self.element = _create_svg(_SVG, node.tag) if in_svg else _create_html(node.tag)
        set_attribute = self.element.setAttribute
        for name, value in node.attributes.items():
            set_attribute("data-open" if name == "open" else name, value)
        if _FOLLOW in node.attributes:
            _follow(self.element)
        if node.tag in _VERBATIM:
            set_attribute("translate", "no")
        if node.children:
            self.children = [Mounted(child, in_svg=in_svg) for child in node.children]
            self.element.append(*[child.element for child in self.children])

    def patch(self, node: Node | str, *, hurried: bool = False) -> None:
        """Show `node`, which is of the same kind as the one shown now.

        When `hurried`, whatever is `Soon` stays as it is until the next patch.
        """
        if hurried and isinstance(node, Soon):
            return
        old, self.node = self.node, node
        if isinstance(node, str) or isinstance(old, str):
            if node != old:
                self.element.data = node
            return
        if node.attributes != old.attributes:
            for name in old.attributes.keys() | node.attributes.keys():
                if (value := node.attributes.get(name)) != old.attributes.get(name):
                    self._set(name, value)
        if node.children != old.children:
            if str in map(type, old.children) and self._rewritten(node.children):
                self._reclaim()
            self._patch_children(node.children, hurried=hurried)

    def _set(self, name: str, value: str | None) -> None:
        element = self.element
        if name == "open" and element.localName == "details":
            # Only the player folds it again.
            element.open = element.open or value is not None
        elif name == "open":
            # A dialog is opened by `showModal`, once it is in the document.
            element.toggleAttribute("data-open", value is not None)
        elif name == "checked":
            element.checked = value is not None
        elif name == "value":
            # Writing the same text again would move the caret.
            if element.value != value:
                element.value = value
        elif value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, value)
            if name == _FOLLOW:
                _follow(element)

    def _patch_children(self, nodes: list[Node | str], *, hurried: bool) -> None:
        """Reuse children of the same kind, in order; never move one, which would drop its focus."""
        old, new = self.children, []
        wanted = None
        index = 0
        for node in nodes:
            if index < len(old) and old[index].node is node:
                new.append(old[index])
                index += 1
                continue
            kind = _kind(node)
            while index < len(old) and (found := _kind(old[index].node)) != kind:
                wanted = wanted or set(map(_kind, nodes))
                if found in wanted:
                    break
                old[index].element.remove()
                index += 1
            if index < len(old) and _kind(old[index].node) == kind:
                child = old[index]
                child.patch(node, hurried=hurried)
                index += 1
            else:
                child = Mounted(node, in_svg=self.in_svg)
                if index < len(old):
                    old[index].element.before(child.element)
                else:
                    self.element.append(child.element)
            new.append(child)
        for child in old[index:]:
            child.element.remove()
        self.children = new

    def _rewritten(self, nodes: list[Node | str]) -> bool:
        """Whether a translator has swapped our text for its own, where `nodes` change something."""
        if _outline(nodes) == _outline([child.node for child in self.children]):
            return False
        return not all(it.element.isConnected for it in self.children if isinstance(it.node, str))

    def _reclaim(self) -> None:
        """Put our own children back, moving none that is in its place."""
        ours = [child.element for child in self.children]
        for found in [*self.element.childNodes]:
            if found not in ours:
                found.remove()
        for index, child in enumerate(self.children):
            if isinstance(child.node, str):
                child.element.data = child.node
            if (found := self.element.childNodes.item(index)) != child.element:
                self.element.insertBefore(child.element, found)


def _follow(rows: Js) -> None:
    """Bring a list's current item into view. `scrollIntoView` would scroll the board away too."""

    def scroll() -> None:
        if not (item := rows.querySelector("[aria-current]")):
            return
        # Where only the current item is a tab stop, the focus goes along.
        if rows.contains(focused := _document.activeElement) and focused.tabIndex < 0:
            item.focus()
        box, frame = item.getBoundingClientRect(), rows.getBoundingClientRect()
        if box.top < frame.top or box.bottom > frame.bottom:
            rows.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2

    after_paint(scroll)


def _outline(nodes: list[Node | str]) -> list[object]:
    return [node if isinstance(node, str) else _kind(node) for node in nodes]


def _kind(node: Node | str) -> object:
    return "" if isinstance(node, str) else (node.tag, node.key)


def show_dialogs() -> None:
    """Open and close dialogs as their nodes ask."""
    if dialog := _document.querySelector("dialog[open]:not([data-open])"):
        dialog.close()
    if dialog := _document.querySelector("dialog[data-open]:not([open])"):
        dialog.showModal()
        if last := dialog.querySelector("[data-log] > :last-child > :last-child"):
            last.scrollIntoView()
