"""Judges the screen that is showing, in every way that all screens are judged."""

from tests.browser.fit import MISFITS, misfits
from tests.browser.visitor import PHONE, TABLET
from tools import ROOT, translations
from tools.driving import in_python

_TURNED_PHONE = {"width": PHONE["height"], "height": PHONE["width"]}
_ZOOMED = {"width": 180, "height": 320}
"""What a phone has left at 200% zoom."""
_LANGUAGES = [*translations.catalogues(), "en"]

# The settings dialog would close what is open, so the test asks the app itself.
_SWITCH = """
import gc, js
from parlour.screens.app import App
gc.unfreeze()
[app] = (it for it in gc.get_objects() if isinstance(it, App))
gc.freeze()
js.speak = app.on_language
"""
_IN_EACH_LANGUAGE = f"""async languages => {{
    const found = {{}};
    for (const code of languages) {{
        speak(code);
        while (document.documentElement.lang !== code) await new Promise(setTimeout);
        found[code] = await ({MISFITS})();
    }}
    return found;
}}"""
_TOO_SMALL = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body, found = new Set();
    const controls = "[data-do], a[href], button, summary, input, textarea, select";
    for (const control of root.querySelectorAll(controls)) {
        // Squares are as large as the screen allows.
        if (control.closest("[data-board]") || !control.checkVisibility()) continue;
        if (control.matches("[data-command]:not(:focus)")) continue;
        const {width, height} = (control.closest("label") ?? control).getBoundingClientRect();
        if (Math.min(width, height) < 43.5) {
            const name = it => [it.localName, ...it.classList].join(".");
            const size = `${Math.round(width)} × ${Math.round(height)}`;
            found.add(`${name(control.parentElement)} > ${name(control)} is ${size}`);
        }
    }
    return [...found];
}"""
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
AUDIT = """async () => {
    await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
    const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    // Describing what passed would take much of the time.
    const only = {runOnly: {type: "tag", values}, resultTypes: ["violations"], selectors: false};
    // Nothing behind a dialog can be reached, and the stock of art is never shown.
    const shown = document.querySelector("dialog:modal") ?? {exclude: [".sprites"]};
    const {violations} = await axe.run(shown, only);
    return violations.flatMap(found => found.nodes.map(node => `${found.id}: ${node.html}`));
}"""
_IS_SET = """([theme, pixels]) => document.documentElement.dataset.theme === theme
    && getComputedStyle(document.documentElement).fontSize === `${pixels}px`"""


class Inspector:
    def __init__(self, page):
        self._page, self._tools = page, page.context.new_cdp_session(page)
        page.evaluate(AXE)
        in_python(page, _SWITCH, "None")
        self._set_up(PHONE, "dark")

    def faults(self):
        """Describe what is wrong, and leave the screen on a phone, in English."""
        return [f"({how}) {fault}" for how, faults in self._findings() for fault in faults]

    def _findings(self):
        page = self._page
        yield "phone", page.evaluate(_TOO_SMALL)
        yield "phone, dark", page.evaluate(AUDIT)
        yield from page.evaluate(_IN_EACH_LANGUAGE, _LANGUAGES).items()
        self._set_up(TABLET, "light")
        yield "tablet", page.evaluate(_TOO_SMALL)
        yield "tablet, light", page.evaluate(AUDIT)
        page.set_viewport_size(_TURNED_PHONE)
        yield "turned phone", page.evaluate(_TOO_SMALL)
        page.set_viewport_size(_ZOOMED)
        yield "zoomed", misfits(page)
        self._set_up(PHONE, "dark", font=32)
        yield "large text", misfits(page)
        self._set_up(PHONE, "dark")

    def _set_up(self, size, theme, font=16):
        self._page.set_viewport_size(size)
        self._page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        self._tools.send("Page.setFontSizes", {"fontSizes": {"standard": font, "fixed": font}})
        self._page.wait_for_function(_IS_SET, arg=[theme, font])
