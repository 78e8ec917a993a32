"""The frames that screens are drawn in."""

from typing import NamedTuple

from parlour.core.i18n import _
from parlour.ui.markup import Child, Node, h
from parlour.ui.widgets import button, icon, icon_button


class Titled(NamedTuple):
    """What a dialog shows."""

    title: str
    content: Child


def page(name: str, title: str, *content: Child) -> Node:
    """Lay out a screen that scrolls, under a bar with the way back."""
    bar = h(
        "header.bar",
        icon_button(_("Back"), "back", "back"),
        h("h1", title, tabindex=-1),
        icon_button(_("Settings"), "open settings", "settings"),
    )
    return h(f"main.page.{name}", bar, content, key=name)


def topic(title: str, text: str, more: Child = None) -> Node:
    """Lay out a short section of a page to read."""
    return h("section.card.topic", h("div.words", h("h2", title), h("p", text), more))


def tappable(style: str, do: str, *content: Child, **attributes: object) -> Node:
    """A button with any content. `style` is its classes, such as `.person`."""
    return h(f"button{style}", content, type="button", key=do, data_do=do, **attributes)


def tool(word: str, do: str, symbol: str, *, enabled: bool = True, label: str = "") -> Node:
    """A small button with its word under its picture. `label` says more, and contains the word."""
    label, disabled = label or word, None if enabled else "true"
    return button(
        word,
        do,
        symbol=symbol,
        style=".tool",
        title=label,
        aria_label=label,
        aria_disabled=disabled,
    )


def home_link() -> Node:
    """A link to the home screen, drawn as a `tool`."""
    word = _("Home")
    return h("a.button.tool", icon("home"), h("span", word), href="#/", title=word, aria_label=word)
