"""Coming back to a saved game: its board shows before Python runs."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, PREFIX

pytestmark = pytest.mark.browser_context_args(service_workers="block")

NAME = "<img src=x>Zoé"
BOXES = """() => [...document.querySelectorAll(".play, .play :not(dialog, dialog *, input)")]
    .map(it => [it.tagName, it.getAttribute("class"), it.getBoundingClientRect().toJSON()])"""


def leave_a_game(visitor, game="gype"):
    """Return its address, with the page gone and Python held back from then on."""
    page = visitor.open(f"#/new/{game}?players=2&seed=1&names={NAME},Tom").page
    address, held = page.url, []
    visitor.do("open menu")
    page.goto("about:blank")
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108 - a builtin won't do
    return address, held


def come_back(page, address):
    page.goto("about:blank")
    page.goto(address, wait_until="domcontentloaded")
    return page.locator("#still .board")


def wake(visitor, held):
    while not held:
        visitor.page.wait_for_timeout(20)
    held.pop().continue_()
    visitor.ready()


@pytest.mark.parametrize("game", ["gype", "chabyrinthe"])
def test_the_board_shows_first_refuses_a_tap_and_does_not_jump(visitor, game):
    page = visitor.page
    page.set_viewport_size(PHONE)
    address, held = leave_a_game(visitor, game)
    expect(come_back(page, address)).to_be_visible()
    expect(page.locator("#still .players")).to_contain_text(NAME)
    expect(page.locator("#still :is(img, [data-do], [data-board])")).to_have_count(0)
    label = page.get_by_text("Setting the table…")
    page.evaluate("document.fonts.ready")
    boxes, before = page.evaluate(BOXES), label.bounding_box()

    page.touchscreen.tap(180, 300)
    assert label.bounding_box()["y"] < before["y"] - 100
    wake(visitor, held)
    expect(page.locator(".notice")).to_contain_text("The table is ready now. Try again.")
    assert page.evaluate(BOXES) == boxes


def test_a_still_is_shown_only_while_it_is_true(visitor):
    page = visitor.page
    address, _held = leave_a_game(visitor)
    board = come_back(page, visitor.url)
    expect(board).to_have_count(0)
    page.locator('[href="#/continue"]').tap()
    expect(board).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="Table Gype")).to_be_visible()
    expect(come_back(page, visitor.url + "#/play/other")).to_have_count(0)

    match = "match:" + address.rpartition("/")[2]
    kept = page.evaluate("({...localStorage})")
    still = kept[PREFIX + "still"]
    changes = [
        (match, kept[PREFIX + match] + " "),
        ("settings", json.dumps({"seating": "face"})),
        ("still", still.replace("interpreter-", "interpreter-0", 1)),
        ("still", still.replace('["en ', '["fr ', 1)),
        ("still", still[:-20]),
    ]
    for key, text in changes:
        visitor.store(key, text)
        expect(come_back(page, address)).to_have_count(0)
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.evaluate("kept => { localStorage.clear(); Object.assign(localStorage, kept) }", kept)
    expect(come_back(page, address)).to_be_visible()
