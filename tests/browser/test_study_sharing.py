"""A pasted position is studied, kept and sent, on the built site."""

import struct
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_sharing import HAND_OVER


def test_a_pasted_position_becomes_a_study_a_picture_and_a_link(visitor):
    page = visitor.open().page
    page.evaluate(HAND_OVER, ["paste", "Try “gype seat=1 south=Fc4 north=Hd7”!", False])
    page.locator("main.review").wait_for()
    visitor.tap("d7", "c5")
    page.locator('[data-do="open menu"]').click()
    page.locator('dialog [data-do="open share"]').click()
    with page.expect_download() as download:
        visitor.press("Save as a picture")
    picture = Path(download.value.path()).read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">II", picture[16:24]) == (1200, 1200)
    assert len(picture) > 20_000, "a blank picture is smaller"
    page.locator('[data-do="open menu"]').click()
    page.locator('dialog [data-do="open share"]').click()
    visitor.press("Send this study")
    address = page.locator("[data-link]").input_value().removeprefix(visitor.url)
    page.evaluate("localStorage.clear()")
    visitor.go(address).go("#/games")
    expect(page.locator("a.match")).to_contain_text("Study")
