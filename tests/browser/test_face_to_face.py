"""Strips round the board, as a browser lays them out."""

import pytest
from playwright.sync_api import expect

from parlour.games.registry import GAMES
from tests.browser.fit import misfits
from tests.browser.inspector import AUDIT, AXE
from tests.browser.test_access import WHERE
from tests.browser.test_table import MISFITS, SIZES, choosing_a_path, in_hand, set_font_size
from tests.browser.visitor import PHONE

ANGLE = """it => {
    const {a, b} = new DOMMatrix(getComputedStyle(it).transform);
    return (Math.round(Math.atan2(b, a) * 180 / Math.PI) + 360) % 360;
}"""
SPILT = """() => [...document.querySelectorAll("[data-seat] :is(button, .name, .prompt)")]
    .filter(part => {
        const a = part.getBoundingClientRect(), own = part.closest("[data-seat]");
        return [...document.querySelectorAll("[data-seat]")].some(strip => {
            const b = strip.getBoundingClientRect();
            const depths = [a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top];
            return strip !== own && Math.min(...depths) > 1;
        });
    }).map(part => part.ariaLabel || part.textContent)"""
COVERED = """() => {
    const a = document.querySelector("[data-command]").getBoundingClientRect();
    return [...document.querySelectorAll("[data-seat], [data-board]")]
        .map(it => it.getBoundingClientRect())
        .filter(b => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top)
        .length;
}"""


def edge_of(strip, board):
    """Count quarter turns clockwise from below the board."""
    beyond = (
        strip["y"] >= board["y"] + board["height"],
        strip["x"] + strip["width"] <= board["x"],
        strip["y"] + strip["height"] <= board["y"],
        strip["x"] >= board["x"] + board["width"],
    )
    return beyond.index(True)


@pytest.mark.browser_context_args(locale="fr-FR")
def test_each_strip_fits_on_its_own_edge_and_is_turned_to_it(visitor):
    page = visitor.open().page

    faults = {}

    def check(edges):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            board = page.locator("[data-board]").bounding_box()
            strips = page.locator("[data-seat]").all()
            assert [edge_of(it.bounding_box(), board) for it in strips] == edges
            assert [it.evaluate(ANGLE) for it in strips] == [90 * edge for edge in edges]
            if found := page.evaluate(MISFITS) + page.evaluate(SPILT):
                faults[page.title(), len(edges), width] = found
            assert board["width"] >= (
                0.8 if edges[3:] and min(width, height) < 600 else 0.69
            ) * min(width, height)

    visitor.go("#/new/chabyrinthe?seating=face").tap("pile", "pile")
    check([0, 2])
    visitor.go("#/new/gype?players=3")
    check([0, 1, 2])
    for moment in (in_hand, choosing_a_path):
        match, taps = moment()
        visitor.resume(match).tap(*taps)
        check([0, 1, 2, 3])
    assert not faults, str(faults)


def test_the_board_stays_still_and_a_dialog_turns_to_whoever_opened_it(visitor):
    page = visitor.page
    page.emulate_media(reduced_motion="reduce")
    visitor.open("#/new/gype?players=4&seating=face")
    board = page.locator("[data-board]").bounding_box()
    for seat in range(4):
        strip = page.locator(f'[data-seat="{seat}"]')
        strip.get_by_role("button", name="I'm finished").tap()
        strip.get_by_role("button", name="Menu").tap()
        menu = page.get_by_role("dialog")
        expect(menu).to_be_in_viewport(ratio=1)
        assert menu.evaluate(ANGLE) == 90 * seat
        menu.get_by_role("button", name="Close").tap()
        assert page.locator("[data-board]").bounding_box() == board


@pytest.mark.parametrize(("game", "theme"), [*zip(GAMES, ["light", "dark"], strict=True)])
def test_axe_finds_nothing_and_large_text_fits(visitor, game, theme):
    page = visitor.page
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    visitor.open(f"#/new/{game}?players=4&seating=face").page.evaluate(AXE)
    assert page.evaluate(AUDIT) == []
    page.set_viewport_size(PHONE)
    assert page.evaluate(AUDIT) == []
    for step in ("Menu", "More", "Finish now", "Finish now"):
        visitor.press(step)
        assert page.evaluate(AUDIT) == [], step
    expect(page.locator("[data-result]")).to_be_in_viewport(ratio=1)
    visitor.go(f"#/new/{game}?players=4")
    set_font_size(page.context.new_cdp_session(page), 32)
    expect(page.locator("html")).to_have_css("font-size", "32px")
    # The check for misfits reads text the right way up.
    page.locator('[data-seat="2"]').evaluate("it => it.style.transform = 'none'")
    assert misfits(page) + page.evaluate(SPILT) == []


@pytest.mark.parametrize("players", [2, 4])
def test_the_box_for_a_typed_move_covers_nothing(visitor, players):
    page = visitor.open(f"#/new/gype?players={players}&seating=face").page
    page.keyboard.press("/")
    expect(page.locator("[data-command]")).to_be_focused()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("[data-command]")).to_be_in_viewport(ratio=1)
        assert page.evaluate(COVERED) == 0, (width, height)


def test_people_swap_edges_and_keep_them_in_the_rematch(visitor):
    page = visitor.page
    page.emulate_media(reduced_motion="reduce")
    visitor.open("#/new/gype?seating=face")
    red = page.get_by_role("group", name="Red")
    red.get_by_role("button", name="Menu").tap()
    visitor.press("More")
    visitor.press("Swap places")
    expect(page.locator(".edge-2").get_by_role("group", name="Red")).to_be_visible()
    for step in ("Menu", "More", "Finish now", "Finish now", "Rematch"):
        visitor.press(step)
    expect(red).to_have_attribute("data-seat", "1")
    assert red.evaluate(ANGLE) == 180


def test_the_keys_and_the_screen_reader_follow_the_turn_from_strip_to_strip(visitor):
    page = visitor.open("#/new/gype?seating=face").page
    for mover, following in (("Red", "Blue"), ("Blue", "Red")):
        expect(page.get_by_role("group", name=mover)).to_have_attribute("aria-current", "true")
        for _key in range(12):
            page.keyboard.press(key := page.evaluate(WHERE, "confirm"))
            if key == "Enter":
                break
        expect(page.get_by_role("status")).to_contain_text(f"{following} to play.")
        expect(page.locator("[data-board] :focus")).to_be_attached()
