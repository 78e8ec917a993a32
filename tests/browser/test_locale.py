"""What only a browser shows of a player's language: the order of names, and the local date."""

import pytest
from playwright.sync_api import expect

from tests.browser.snapshot import mark, outcome
from tests.browser.visitor import PHONE, Visitor
from tools.driving import in_python

LEFT_EDGES = """(row, words) => words.map(word => {
    const range = new Range(), at = row.textContent.indexOf(word);
    range.setStart(row.firstChild, at);
    range.setEnd(row.firstChild, at + word.length);
    return range.getBoundingClientRect().left;
})"""


@pytest.mark.parametrize("names", [["ليلى", "عمر", "Cy"], ["Ada\u202e", "Bo", "Cy"]])
def test_names_stand_in_the_order_of_their_faces(visitor, names):
    visitor.open(f"#/new/gype?players=3&names={','.join(names)}").go("#/games")
    row = visitor.page.locator(".company > span")
    edges = row.evaluate(LEFT_EDGES, [name[:2] for name in names])
    assert edges == sorted(edges)


def test_a_wrong_field_is_shown_and_stays_so_while_it_is_mended(visitor):
    page = visitor.page
    page.set_viewport_size(PHONE)
    visitor.open("#/setup/chabyrinthe")
    cats = page.locator('[data-edit="option cats"]')
    visitor.do("way alone", "open more", "open variants", "open deck")
    cats.fill("3 4 x")
    visitor.do("close", "play")
    expect(page.get_by_role("alert")).to_contain_text("“Cats” takes")
    expect(cats).to_have_attribute("aria-invalid", "true")
    expect(cats).to_be_focused()
    expect(cats).to_be_in_viewport()
    cats.fill("3 4 5")
    expect(cats).to_have_attribute("aria-invalid", "false")
    expect(cats).to_be_visible()


def test_the_date_is_the_devices_own_even_from_a_snapshot_made_elsewhere(
    browser, browser_context_args, site
):
    def day_in(zone, time):
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        visitor = Visitor(page, site.url).open("#/puzzles")
        started = mark(page) or outcome(page)
        asked = f"str(dates.local_day('{time}'))"
        day = in_python(page, "from parlour.core import dates", asked)
        page.close()
        assert visitor.troubles == []
        return started, day

    with browser.new_context(**browser_context_args) as context:
        assert day_in("America/Los_Angeles", "2026-12-25T06:00Z") == ("made", "2026-12-24")
        assert day_in("Pacific/Auckland", "2026-12-25T18:00Z") == ("used", "2026-12-26")
