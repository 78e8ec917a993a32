"""The moves that come in a link, on a real page."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.screens.play.test_catching_up import LINE, link_from, table


@pytest.mark.needs("guards")
@pytest.mark.browser_context_args(viewport=PHONE, reduced_motion="reduce")
def test_missed_moves_outlast_a_reload_and_home_still_fits_a_phone(visitor):
    page, first, second = visitor.page, table(players=4), table(players=2)
    for match in first, first, first, second:
        match.play(LINE)
    visitor.open(link_from(first, 2)).press("I'm Gran, playing Yellow")
    page.locator(".prompt", has_text="Léa lines up").wait_for()
    page.reload()
    page.locator(".prompt", has_text="Tom lines up").wait_for()
    visitor.go(link_from(second, 0)).press("I'm Léa, playing Blue")
    page.get_by_role("button", name="Skip").dblclick()
    expect(page.locator(".prompt .name")).to_have_text("Léa")
    assert visitor.actions == [LINE]
    visitor.go("#/")
    expect(page.get_by_role("link", name="Your move")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]
