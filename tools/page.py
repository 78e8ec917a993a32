"""Writes the ready-made screens and the art into `index.html`."""

import re
from collections.abc import Mapping

from parlour import i18n
from parlour.screens import start_up
from parlour.ui.markup import h, to_html
from tools import ROOT

_STYLESHEETS = ("theme", "controls", "screens", "prose", "play", "board", "chabyrinthe", "gype")


def render(catalogues: Mapping[str, bytes]) -> str:
    """Fill in the page's `build:` comments."""
    parts = {"screens": _screens(catalogues), "art": _art()}
    source = (ROOT / "index.html").read_text("utf-8")
    return re.sub(r"<!-- build: (\w+) -->", lambda found: parts[found[1]], source)


def stylesheet() -> str:
    """Join the stylesheets, so that the first paint waits for one request."""
    return "\n".join((ROOT / "css" / f"{name}.css").read_text("utf-8") for name in _STYLESHEETS)


def _screens(catalogues: Mapping[str, bytes]) -> str:
    nodes = [h("div", start_up.view(), id="shell")]
    try:
        for code, catalogue in {i18n.SOURCE_LANGUAGE: None, **catalogues}.items():
            i18n.use(catalogue)
            nodes.append(
                h("template", start_up.view(), lang=code, data_name=start_up.language_name())
            )
    finally:
        i18n.use(None)
    return "\n".join(map(to_html, nodes))


def _art() -> str:
    """Gather every picture. Safari ignores gradients in another file, or under `display: none`."""
    pictures = []
    for path in sorted((ROOT / "assets" / "art").glob("*.svg")):
        markup = re.sub(r"<!--.*?-->|</?svg[^>]*>", "", path.read_text("utf-8"), flags=re.DOTALL)
        pictures.append(re.sub(r"\s*\n\s*", " ", markup).replace("> <", "><"))
    return f'<svg class="sprites" aria-hidden="true"><defs>{"".join(pictures)}</defs></svg>'
