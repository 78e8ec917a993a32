"""Languages: each is fetched only when it is wanted."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from tools import ROOT

WORDS = """() => [...document.querySelectorAll(".home > :not(footer)")]
    .map(part => part.cloneNode(true))
    .map(part => (part.querySelectorAll("svg, .whose, [hidden]").forEach(it => it.remove()), part))
    .map(part => part.outerHTML.match(/(?<=>)[^<]+|(?<=(aria-label|title)=")[^"]+/g))"""


def catalogues_asked_for(page):
    asked = []
    page.on("request", lambda it: asked.extend(re.findall(r"language-(\w+)", it.url)))
    return asked


@pytest.mark.browser_context_args(locale="de-AT")
def test_the_browsers_language_alone_is_fetched_and_home_speaks_it_before_python(newcomer):
    page, held = newcomer.page, []
    asked = catalogues_asked_for(page)
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108 - a builtin won't do
    with page.expect_response("**/language-*"), page.expect_request("**/*.wasm"):
        page.goto(newcomer.url, wait_until="domcontentloaded")
    expect(page.get_by_text("Zwei Spiele für den ganzen Tisch")).to_be_visible()
    before = page.evaluate(WORDS)
    held[0].continue_()
    assert newcomer.ready().page.evaluate(WORDS) == before
    assert asked == ["de"]


@pytest.mark.browser_context_args(locale="de-AT", service_workers="block")
def test_a_language_that_cannot_be_fetched_changes_nothing(page, site, give_snapshot):
    give_snapshot(page.context, site)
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
