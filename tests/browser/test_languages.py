"""Languages: each is fetched only when it is wanted, and fits on a phone."""

import re

import pytest
from playwright.sync_api import expect

from parlour.screens.routes import ROUTES
from tests.browser.fit import MISFITS
from tests.browser.visitor import PHONE, Visitor
from tests.browser.walk import every_screen
from tools import ROOT, translations
from tools.driving import in_python

LANGUAGES = [*translations.catalogues(), "en"]

# The settings dialog would close what is open, so the test asks the app itself.
SWITCH = """
import gc, js
from parlour.screens.app import App
gc.unfreeze()
[app] = (it for it in gc.get_objects() if isinstance(it, App))
gc.freeze()
js.speak = app.on_language
"""
IN_EACH_LANGUAGE = f"""async languages => {{
    const found = {{}};
    for (const code of languages) {{
        speak(code);
        while (document.documentElement.lang !== code) await new Promise(setTimeout);
        found[code] = await ({MISFITS})();
    }}
    return [found, document.querySelector("dialog[open]")?.classList[1]];
}}"""
WORDS = """() => [...document.querySelectorAll(".home > :not(footer):not([hidden])")]
    .map(part => part.outerHTML.match(/(?<=>)[^<]+|(?<=(aria-label|title)=")[^"]+/g))"""


def dialogs_in_the_source():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "py").rglob("*.py"))
    return set(re.findall(r'(?:"open |\bSheet\("|\.dialog\b[\w., ]* = [\w.(), ]*")(\w+)"', source))


def catalogues_asked_for(page):
    asked = []
    page.on("request", lambda it: asked.extend(re.findall(r"language-(\w+)", it.url)))
    return asked


@pytest.mark.browser_context_args(viewport=PHONE, reduced_motion="reduce")
def test_text_fits_on_every_screen_of_a_phone_in_every_language(visitor):
    page, addresses, dialogs, faults = visitor.page, set(), set(), []
    page.on("framenavigated", lambda frame: addresses.add(frame.url.removeprefix(visitor.url)))
    in_python(visitor.open().page, SWITCH, "None")
    for screen in every_screen(visitor):
        found, dialog = page.evaluate(IN_EACH_LANGUAGE, LANGUAGES)
        dialogs.add(dialog)
        faults += (f"{screen} ({code}): {fault}" for code in found for fault in found[code])
    walked = [it for it in ROUTES if any(it.arguments(at) is not None for at in addresses)]
    assert [it.pattern for it in ROUTES if it not in walked] == [], "add these to the walk"
    assert dialogs - {None} == dialogs_in_the_source(), "add what is missing to the walk"
    assert not faults, "\n".join(faults)


@pytest.mark.browser_context_args(locale="de-AT")
def test_the_browsers_language_alone_is_fetched_and_home_speaks_it_before_python(visitor):
    page, held = visitor.page, []
    asked = catalogues_asked_for(page)
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108 - a builtin won't do
    with page.expect_response("**/language-*"), page.expect_request("**/*.wasm"):
        page.goto(visitor.url, wait_until="domcontentloaded")
    expect(page.get_by_text("Zwei Spiele für den ganzen Tisch")).to_be_visible()
    before = page.evaluate(WORDS)
    held[0].continue_()
    assert visitor.ready().page.evaluate(WORDS) == before
    assert asked == ["de"]


@pytest.mark.browser_context_args(locale="de-AT", service_workers="block")
def test_a_language_that_cannot_be_fetched_changes_nothing(page, site):
    page.route("**/language-*", lambda route: route.abort())
    visitor = Visitor(page, site.url).open()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    [dutch] = (ROOT / "dist").glob("language-nl-*")
    for answer in ({"status": 404}, {"body": "<p>Log in"}, {"body": dutch.read_bytes()[:-99]}):
        page.route("**/language-*", lambda route, _request, it=answer: route.fulfill(**it))
        visitor.press("Settings")
        expect(page.get_by_label("English")).to_be_checked()
        page.get_by_label("Nederlands").tap()
        expect(page.get_by_role("alert")).to_contain_text("language couldn't be downloaded")
    assert page.evaluate("localStorage.getItem(parlour.prefix + 'settings')") is None

    page.unroute_all()
    held = []
    page.route("**/language-fr-*", lambda route: held.append(route))  # noqa: PLW0108 - as above
    visitor.press("Settings")
    page.get_by_label("Français").tap()
    page.get_by_label("Nederlands").tap()
    expect(page.get_by_role("dialog", name="Instellingen")).to_be_visible()
    held[0].continue_()
    page.evaluate("""async () => {
        const kept = await caches.open(parlour.prefix + "languages");
        while ((await kept.keys()).length < 2);
    }""")
    expect(page.get_by_label("Nederlands")).to_be_checked()
