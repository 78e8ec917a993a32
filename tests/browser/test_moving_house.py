from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.screens.house.furnished import store_house


def test_a_cat_answers_and_is_moved_by_taps_a_drag_and_keys(visitor):
    page = visitor.open().page
    store_house(visitor, 1)
    visitor.go("#/house").reload()
    cat = page.locator("[data-house] [data-keepsake='cat/minou/0']")
    visitor.tap("0-2-2")
    expect(page.locator(".name-tag")).to_contain_text("MinouChabyrinthe")
    visitor.tap("0-0-1")
    expect(cat).to_have_attribute("data-piece", "0-0-1")
    visitor.drag("0-0-1", "0-4-2")
    expect(cat).to_have_attribute("data-piece", "0-4-2")
    visitor.target("0-4-2").focus()
    for key in ("Enter", "ArrowUp", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(cat).to_have_attribute("data-piece", "0-3-1")
    page.wait_for_function("() => !document.getAnimations().some(it => it.playState == 'running')")
    visitor.reload()
    expect(cat).to_have_attribute("data-piece", "0-3-1")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_on_a_phone_a_big_house_slides_and_a_finger_fits_every_spot(visitor):
    page = visitor.open().page
    page.set_viewport_size(PHONE)
    store_house(visitor, 20)
    visitor.go("#/house").reload()
    spots = page.locator("[data-house] [data-do]")
    expect(spots).to_have_count(60)
    widths = spots.evaluate_all("all => all.map(it => it.getBoundingClientRect().width)")
    assert min(widths) >= 44
    carried = page.locator("[data-piece='0-2-2']").get_attribute("data-keepsake")
    visitor.drag("0-2-2", "0-0-1")
    expect(page.locator("[data-piece='0-0-1']")).to_have_attribute("data-keepsake", carried)
    visitor.drag("0-4-0", "0-0-0")
    page.wait_for_function("() => document.querySelector('.grounds').scrollLeft > 0")
