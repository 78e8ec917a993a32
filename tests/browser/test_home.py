"""The home screen's pictures come late, and move nothing."""

import pytest
from playwright.sync_api import expect

import parlour
from parlour import record
from parlour.match import Match
from tests.browser.fit import misfits
from tests.browser.visitor import PHONE, PREFIX, Visitor

PLACES = """() => [...document.querySelectorAll(".home :is(a, button)")]
    .filter(it => !it.matches(".whose, [data-offline]"))
    .map(it => JSON.stringify(it.getBoundingClientRect()))"""
OVERFLOW = "document.documentElement.scrollHeight - innerHeight"
SIZES = PHONE, {"width": 640, "height": 360}, {"width": 1180, "height": 820}


def measure(page):
    places = []
    for size in SIZES:
        page.set_viewport_size(size)
        assert misfits(page) == []
        assert page.evaluate(OVERFLOW) == 0
        places.append(page.evaluate(PLACES))
    return places


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it", "nl", "pl"])
def test_home_fits_and_nothing_moves_from_the_first_paint_to_the_pictures(visitor, language):
    page, held = visitor.prefer({"language": language}).page, []
    match = Match(parlour.new_game("gype"), seed=1)
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108 - a builtin won't do
    for key, text in {f"match:{match.id}": record.dumps(match), "latest": match.id}.items():
        page.add_init_script(f"if (origin !== 'null') localStorage['{PREFIX}{key}'] = {text!r}")
    with page.expect_request("**/*.wasm"):
        page.goto(visitor.url, wait_until="domcontentloaded")
    before = measure(page)
    held[0].continue_()
    expect(visitor.ready().page.locator(".showcase .board")).to_have_count(2)
    expect(page.locator("[data-house]")).to_be_visible()
    assert measure(page) == before


def test_todays_puzzle_opens_from_its_picture_and_back_comes_home(visitor):
    page = visitor.open().page
    visitor.press("Today's puzzle")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    page.go_back()
    visitor.press("My house")
    expect(page.locator(".home")).to_be_hidden()
    expect(page.locator("[data-house]")).to_be_visible()


@pytest.mark.browser_context_args(service_workers="block")
def test_home_works_and_says_nothing_when_its_pictures_cannot_be_fetched(page, site, give_snapshot):
    give_snapshot(page.context, site)
    page.route("**/extras-*", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        visitor = Visitor(page, site.url).open()
    visitor.press("Settings")
    page.keyboard.press("Escape")
    expect(page.locator(".inset > .icon")).to_have_count(3)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("link", name="Chabyrinthe").tap()
    visitor.press("Play")
    expect(visitor.target("pile")).to_be_visible()
    assert all("Failed to load resource" in it for it in visitor.troubles)
