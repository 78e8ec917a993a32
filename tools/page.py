"""Writes the ready-made screens and the art into `index.html`."""

import json
import re
from collections.abc import Mapping, Sequence

from parlour.core import i18n
from parlour.screens.home import before_python
from parlour.ui.markup import Child, h, to_html
from tools import ROOT

_FIRST_STYLES = (
    "theme",
    "controls",
    "screens",
    "start-up",
    "prose",
    "saved",
    "play",
    "study",
    "board",
)
_LAST_STYLES = ("cramped", "forced-colours", "print")
"""Any other stylesheet comes between these, by its name."""


def render(
    catalogues: Mapping[str, bytes], config: Mapping[str, object], pyscript: Sequence[str]
) -> str:
    """Fill in the page's `build:` sections, given PyScript's configuration and files."""
    head = (
        h("meta", name="generator", content="Parlour"),
        h("meta", name="worker", content="py/worker.py"),
        h("link", rel="stylesheet", href="css/parlour.css"),
        (h("link", rel="modulepreload", href=it) for it in ("assets/interpreter.js", *pyscript)),
        h("link", rel="manifest", href="manifest.webmanifest"),
        h("link", rel="apple-touch-icon", href="assets/icon.png"),
    )
    # PyScript loads every plugin for MicroPython too, unless that has a configuration of its own.
    configs = (h(tag, json.dumps(config), hidden=True) for tag in ("py-config", "mpy-config"))
    entry_point = h("script", (ROOT / "py/main.py").read_text("utf-8"), type="py")
    scripts = (h("script", type="module", src=it) for it in ("assets/interpreter.js", pyscript[0]))
    parts = {
        "head": _markup(head),
        "screens": _markup(_screens(catalogues)),
        "art": art(),
        "runtime": _markup([configs, entry_point, scripts]),
    }
    source = (ROOT / "index.html").read_text("utf-8")
    return re.sub(r"(?s)<!-- build: (\w+) -->.*?<!-- end -->", lambda it: parts[it[1]], source)


def relink(text: str, addresses: Mapping[str, str]) -> str:
    """Point each quoted source path at its built file."""
    for source, built in addresses.items():
        text = text.replace(f'"{source}"', f'"./{built}"')
    return text


def stylesheet() -> str:
    """Join the stylesheets, so that the first paint waits for one request."""
    sheets = {path.stem: path for path in sorted((ROOT / "css").glob("*.css"))}
    others = (name for name in sheets if name not in _FIRST_STYLES + _LAST_STYLES)
    order = (*_FIRST_STYLES, *others, *_LAST_STYLES)
    return "\n".join(sheets[name].read_text("utf-8") for name in order)


def _markup(nodes: Child) -> str:
    return "\n".join(map(to_html, h("all", nodes).children))


def _screens(catalogues: Mapping[str, bytes]) -> Child:
    english, templates, notices = before_python.view(), [], []
    try:
        for code, catalogue in {i18n.SOURCE_LANGUAGE: None, **catalogues}.items():
            i18n.use(catalogue)
            templates.append(
                h(
                    "template",
                    before_python.view(),
                    lang=code,
                    data_language=before_python.language_name(),
                )
            )
            notices.append(h("p", before_python.without_scripts(), lang=code))
    finally:
        i18n.use(None)
    return h("noscript", h("div.card.no-script", notices)), h("div", english, id="shell"), templates


def art() -> str:
    """Gather every picture. Safari ignores gradients in another file, or under `display: none`."""
    pictures = []
    for path in sorted((ROOT / "assets" / "art").glob("*.svg")):
        markup = re.sub(r"<!--.*?-->|</?svg[^>]*>", "", path.read_text("utf-8"), flags=re.DOTALL)
        pictures.append(re.sub(r"\s*\n\s*", " ", markup).replace("> <", "><"))
    return f'<svg class="sprites" aria-hidden="true"><defs>{"".join(pictures)}</defs></svg>'
