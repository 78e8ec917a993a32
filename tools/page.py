"""Writes the ready-made screens and the art into `index.html`."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from parlour.core import i18n
from parlour.screens.home import before_python
from parlour.ui.markup import Child, Node, h, to_html
from tools import ROOT

_FIRST_STYLES = (
    "theme",
    "controls",
    "screens",
    "start-up",
    "prose",
    "saved",
    "play",
    "exercise",
    "board",
)
_LAST_STYLES = ("cramped", "forced-colours", "print")
"""Any other stylesheet comes between these, by its name."""
_PAINT = re.compile(r"<(linearGradient|radialGradient|pattern)\b.*?</\1>")


def render(
    catalogues: Mapping[str, bytes], config: Mapping[str, object], modules: Sequence[str]
) -> str:
    """Fill in the page's `build:` sections, given PyScript's configuration and the modules.

    The first of those is PyScript's own.
    """
    head = (
        h("meta", name="generator", content="Parlour"),
        h("meta", name="worker", content="py/worker.py"),
        h("link", rel="stylesheet", href="css/parlour.css"),
        (h("link", rel="modulepreload", href=it) for it in ("assets/interpreter.js", *modules)),
        h("link", rel="manifest", href="manifest.webmanifest"),
        h("link", rel="apple-touch-icon", href="assets/icon.png"),
    )
    # PyScript loads every plugin for MicroPython too, unless that has a configuration of its own.
    configs = (h(tag, json.dumps(config), hidden=True) for tag in ("py-config", "mpy-config"))
    entry_point = h("script", (ROOT / "py/main.py").read_text("utf-8"), type="py")
    scripts = (h("script", type="module", src=it) for it in ("assets/interpreter.js", modules[0]))
    parts = {
        "head": _markup(head),
        "screens": _markup(_screens(catalogues)),
        "art": art(),
        "runtime": _markup([configs, entry_point, scripts]),
    }
    source = (ROOT / "index.html").read_text("utf-8")
    return re.sub(r"(?s)<!-- build: (\w+) -->.*?<!-- end -->", lambda it: parts[it[1]], source)


def catalogue_path(code: str) -> str:
    """Name a language's catalogue as the page does, until it is relinked."""
    return f"assets/translations/{code}.po"


def relink(text: str, addresses: Mapping[str, str]) -> str:
    """Point each quoted source path at its built file."""
    for source, built in addresses.items():
        text = text.replace(f'"{source}"', f'"./{built}"')
    return text


def stylesheet() -> str:
    """Join the stylesheets, without comments, so that the first paint waits for one request."""
    sheets = {path.stem: path for path in sorted((ROOT / "css").glob("*.css"))}
    others = (name for name in sheets if name not in _FIRST_STYLES + _LAST_STYLES)
    order = (*_FIRST_STYLES, *others, *_LAST_STYLES)
    joined = "\n".join(sheets[name].read_text("utf-8") for name in order)
    return re.sub(r"(?ms)/\*.*?\*/|^ +", "", joined)


def _markup(nodes: Child) -> str:
    return "\n".join(map(to_html, h("all", nodes).children))


def _screens(catalogues: Mapping[str, bytes]) -> Child:
    """Draw the home screen in English, and list each language's words for the shell to put in."""
    names, texts, notices = {}, {}, []
    try:
        for code, catalogue in {i18n.SOURCE_LANGUAGE: None, **catalogues}.items():
            i18n.use(catalogue)
            names[code] = before_python.language_name()
            texts[code] = list(_texts(h("div", before_python.view())))
            notices.append(h("p", before_python.without_scripts(), lang=code))
    finally:
        i18n.use(None)
    translated = [row for row in zip(*texts.values(), strict=True) if len(set(row)) > 1]
    templates = (
        h(
            "template",
            json.dumps([row[column] for row in translated], ensure_ascii=False),
            lang=code,
            data_language=name,
            data_catalogue=catalogue_path(code) if code in catalogues else None,
        )
        for column, (code, name) in enumerate(names.items())
    )
    home = h("div", before_python.view(), id="shell")
    return h("noscript", h("div.card.no-script", notices)), home, templates


def _texts(node: Node | str) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    else:
        yield from map(str, node.attributes.values())
        for child in node.children:
            yield from _texts(child)


def art() -> str:
    """Gather every picture. They are hidden, which spares every start the styling of them.

    But browsers ignore a hidden gradient or pattern, and Safari one in another file.
    """
    pictures = []
    for path in sorted((ROOT / "assets" / "art").glob("*.svg")):
        markup = re.sub(r"<!--.*?-->|</?svg[^>]*>", "", path.read_text("utf-8"), flags=re.DOTALL)
        pictures.append(re.sub(r"\s*\n\s*", " ", markup).replace("> <", "><"))
    whole = "".join(pictures)
    paints, shapes = "".join(it[0] for it in _PAINT.finditer(whole)), _PAINT.sub("", whole)
    parts = f'<defs>{paints}</defs><defs display="none">{shapes}</defs>'
    return f'<svg class="sprites" aria-hidden="true">{parts}</svg>'
