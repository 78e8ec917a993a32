"""The browser as people set it: large text, zoom, a translator, forced colours and paper."""

import base64

import pytest
from playwright.sync_api import expect

import parlour
from parlour.match import Match, Seat
from tests.browser.fit import misfits
from tests.browser.visitor import PHONE

ABOVE_THE_KEYBOARD = {"width": 360, "height": 330}

TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) all.push(texts.currentNode);
    for (const text of all.filter(it => !it.parentElement.closest("font, [translate=no]"))) {
        const font = document.createElement("font");
        font.append(`«${text.data}»`);
        text.replaceWith(font);
    }
}"""
"""What Chrome's translator does to a page."""
COVERED = """box => [...document.querySelectorAll("button, a, [data-board]")].filter(control => {
    const [a, b] = [box, control].map(it => it.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}).map(control => control.outerHTML.slice(0, 80))"""
SHADES = """async png => {
    const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt());
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const diagonal = Array.from({length: 60}, (_, n) => pen.getImageData(n + 3, n + 3, 1, 1));
    return [...new Set(diagonal.map(pixel => pixel.data[1]))];
}"""


def elodies_match(game):
    seats = [Seat("Élodie", "red"), Seat("Åsa", "blue")]
    return Match(parlour.new_game(game), seats=seats, seed=3)


def test_accents_fit_and_each_kind_of_misfit_would_be_found(visitor):
    page = visitor.page
    page.set_viewport_size(PHONE)
    visitor.open().resume(elodies_match("chabyrinthe"))
    assert misfits(page) == []
    for selector, style, fault in (
        (".player .name", "line-height: 0.9", "loses its top"),
        (".prompt span", "white-space: nowrap; letter-spacing: 1em", "doesn't fit in div.prompt"),
        (".prompt .name", "margin-bottom: -1.2em", "overlaps"),
    ):
        page.locator(selector).first.evaluate("(it, style) => it.style.cssText = style", style)
        assert fault in " ".join(misfits(page))


def test_each_lessons_dot_can_be_tapped_on_a_phone(visitor):
    page = visitor.page
    page.set_viewport_size(PHONE)
    dots = visitor.open("#/learn/gype").page.locator(".dots button")
    dots.last.tap()
    expect(dots.last).to_have_attribute("aria-current", "step")
    assert misfits(page) == []


def test_the_box_for_typed_moves_covers_nothing_to_press(visitor):
    page, box = visitor.open().page, visitor.page.locator("[data-command]")
    for address in ("#/new/gype", "#/puzzles/gype/1"):
        visitor.go(address)
        for size in (PHONE, {"width": 640, "height": 360}, ABOVE_THE_KEYBOARD):
            page.set_viewport_size(size)
            page.keyboard.press("/")
            expect(box).to_be_in_viewport(ratio=0.9)
            assert box.evaluate(COVERED) == []
            page.keyboard.press("Escape")


def test_a_translated_page_keeps_up_with_the_game(visitor):
    page = visitor.page
    page.emulate_media(reduced_motion="reduce")
    visitor.open().resume(elodies_match("gype"))
    for action in ("line FBSTTSBF", "line FBSTTSBF", "b0-b1"):
        page.evaluate(TRANSLATE)
        visitor.type(action)
    page.evaluate(TRANSLATE)
    assert page.locator(".player .name").all_inner_texts() == ["Élodie", "Åsa"]
    assert page.locator("[data-board] font, code font").count() == 0
    translated = page.locator("#app").text_content()
    assert "«" in translated
    fresh = visitor.reload().page.locator("#app").text_content()
    assert translated.replace("«", "").replace("»", "") == fresh


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_qr_code_stays_black_on_white_and_prints_whole(visitor, theme):
    page = visitor.page
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    visitor.prefer({"theme": theme}).open("#/new/gype")
    visitor.type("line FBSTTSBF")
    visitor.do("open menu", "open menu-more", "send", "stay 0", "send")

    def shades():
        picture = base64.b64encode(page.locator(".qr").screenshot()).decode()
        return page.evaluate(SHADES, picture)

    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert shades() == [255, 0]
    page.emulate_media(forced_colors="active")
    assert shades() == [255, 0]
    page.emulate_media(forced_colors="none", media="print")
    assert shades() == [255, 0]
    expect(page.locator("dialog[open] h2")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("[data-board]")).to_be_hidden()
