"""Small pieces of interface that every screen and game shares.

`do` is a command for the current screen: see `screens.commands`.
"""

from functools import cache

from parlour.ui.markup import Child, Node, h


def sentence(clause: object) -> str:
    """Start a clause, such as a refusal, with a capital."""
    text = str(clause)
    return text[:1].upper() + text[1:]


def aria(state: object) -> str:
    """Spell a state as ARIA attributes do."""
    return "true" if state else "false"


@cache
def art(name: str) -> Node:
    """Draw one of the pictures in `assets/art`, centred on the origin."""
    return h("use", href=f"#{name}")


def picture(selector: str, *children: Child, size: int = 100, label: str | None = None) -> Node:
    """Frame art that is centred on the origin. Without a label it is only decoration."""
    return h(
        f"svg.{selector}",
        *children,
        viewBox=f"{-size / 2:g} {-size / 2:g} {size} {size}",
        role="img" if label else None,
        aria_label=label,
        aria_hidden=None if label else "true",
    )


@cache
def icon(name: str) -> Node:
    """Draw an icon in the colour of the text."""
    return picture("icon", art(f"icon-{name}"), size=24)


def button(label: str, do: str, *, symbol: str = "", style: str = "", **attributes: object) -> Node:
    """A button with words. `style` is more of a selector, such as `.primary`."""
    content = icon(symbol) if symbol else None, h("span", label)
    return h(f"button.button{style}", content, type="button", key=do, data_do=do, **attributes)


def icon_button(label: str, do: str, symbol: str, *, style: str = "", enabled: bool = True) -> Node:
    """A round button. Disabled, it keeps the focus, and a tap on it is told why not."""
    return h(
        f"button.button.round{style}",
        icon(symbol),
        type="button",
        key=do,
        data_do=do,
        title=label,
        aria_label=label,
        aria_disabled=None if enabled else "true",
    )


def repeating(control: Node) -> Node:
    """Mark a control that is tapped over and over, so that a quick second tap on it counts."""
    attributes = control.attributes | {"data-repeats": ""}
    return Node(control.tag, attributes, control.children, control.key)


def link(label: str, address: str, *, symbol: str = "", style: str = "") -> Node:
    """A link that looks like a button."""
    return h(f"a.button{style}", icon(symbol) if symbol else None, h("span", label), href=address)


def unseen(text: str) -> Node:
    """Words for screen readers only."""
    return h("span.unseen", text)


def cover(game: str, drawing: Node, title: str, note: str, address: str) -> Node:
    """A game's illustrated card."""
    words = h("span.words", h("b", title), h("small", note))
    play = h("span.button.round.primary", icon("play"))
    return h(f"a.card.cover.{game}", cover_art(drawing), words, play, href=address)


def cover_art(drawing: Node) -> Node:
    """A game's picture, cropped to fill its box."""
    fill = {"viewBox": "0 0 600 400", "preserveAspectRatio": "xMidYMid slice"}
    return h("svg", drawing, aria_hidden="true", **fill)


def empty(drawing: Node, text: str, way_on: Child = None) -> Node:
    """What stands in for a list that has nothing in it yet."""
    return h("div.card.empty", picture("mascot", drawing), h("p", text), way_on)


def card_link(thumbnail: Child, title: str, note: str, address: str, **attributes: object) -> Node:
    """A wide link with a small picture."""
    words = h("span", h("b", title), h("small", note))
    content = h("span.thumbnail", thumbnail), words, icon("play")
    return h("a.card.wide", content, href=address, **attributes)
