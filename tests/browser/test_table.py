"""Layout, motion, sound and language on the play screen."""

import pytest
from playwright.sync_api import expect

import parlour
from parlour.match import Seat, usual_seats
from tests.browser.visitor import PHONE
from tools.players import long_match

NAMES = ("Marie-Françoise", "Jean-Christophe", "Grand-mère Éléonore", "Anne-Frédérique de la Tour")
SIZES = ((360, 640), (768, 1024), (1024, 768), (1440, 900), (640, 360))
MISFITS = """() => {
    const misfits = [], root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) misfits.push("scrolls");
    const board = document.querySelector("[data-board]").getBoundingClientRect();
    const parts = ".play > :not(dialog) :is(button, a), .player, .prompt";
    for (const part of document.querySelectorAll(parts)) {
        if (!part.checkVisibility()) continue;
        const {left, top, right, bottom, width, height} = part.getBoundingClientRect();
        const faults = {
            "off the screen": left < 0 || top < 0 || right > innerWidth || bottom > innerHeight,
            "over the board": left < board.right && right > board.left
                && top < board.bottom && bottom > board.top,
            small: part.matches("button, a") && Math.min(width, height) < 44,
            spills: part.matches(".prompt") && part.scrollHeight > part.clientHeight,
        };
        for (const fault in faults)
            if (faults[fault]) misfits.push(`${fault}: ${part.ariaLabel || part.textContent}`);
    }
    return misfits;
}"""


def set_font_size(tools, pixels):
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels}})


def in_hand():
    match = long_match(parlour.new_game("chabyrinthe", players=4, size=5), 700)
    while "draw" not in match.state.actions():
        match.play(match.state.actions()[0])
    match.play("draw")
    return match, ["top-b"]


def choosing_a_path():
    match = long_match(parlour.new_game("gype", players=4), 100)
    while True:
        leaps = [it for it in match.state.actions() if "/" in it and match.state.play(it).rolling]
        if leaps:
            return match, [leaps[0][:2], leaps[0][3:5]]
        match.play(match.state.actions()[0])


@pytest.mark.browser_context_args(locale="fr-FR")
@pytest.mark.parametrize("moment", [in_hand, choosing_a_path])
def test_the_play_screen_fits_and_survives_turning_in_mid_move(visitor, moment):
    match, taps = moment()
    match = match.copy(
        seating=match.seating._replace(
            seats=tuple(
                Seat(name, seat.colour) for name, seat in zip(NAMES, usual_seats(4), strict=True)
            )
        )
    )
    page = visitor.open().resume(match).page
    visitor.tap(*taps)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISFITS) == [], (width, height)
        board = page.locator("[data-board]").bounding_box()
        assert board["width"] == pytest.approx(board["height"])
        assert board["width"] >= (0.9 * width if width < height else 0.8 * height)
    visitor.tap("confirm")
    assert len(visitor.actions) > len(match.actions)


def test_at_twice_the_font_size_four_players_leave_the_prompt_above_the_fold(visitor):
    page = visitor.page
    page.set_viewport_size(PHONE)
    set_font_size(page.context.new_cdp_session(page), 32)
    visitor.open("#/new/chabyrinthe?players=4")
    expect(page.locator("html")).to_have_css("font-size", "32px")
    expect(page.locator("[data-board]")).to_be_in_viewport(ratio=1)
    expect(page.locator(".prompt")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_a_push_slides_unless_motion_is_reduced(visitor, motion, moving):
    page = visitor.page
    page.emulate_media(reduced_motion=motion)
    page.add_init_script("""
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (...all) {
            moved.push(this.dataset.piece);
            return animate.apply(this, all);
        };""")
    visitor.open("#/new/chabyrinthe?seed=3").tap("pile", "pile")
    page.evaluate("moved.length = 0")
    visitor.tap("left-2")
    assert page.evaluate("moved") == (
        ["card-4", "card-5", "card-6", "card-7", "ghost-0"] if moving else []
    )


def test_taps_make_sound_and_the_screen_stays_awake_during_a_match(visitor):
    page = visitor.page
    page.add_init_script("""
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
        addEventListener("pointerup", () => window.tapped = true, true);
        navigator.wakeLock.request = async () => {
            if (!window.tapped) throw new DOMException("As Safari does", "NotAllowedError");
            return window.lock = {released: false, release() { this.released = true; }};
        };""")
    visitor.open("#/new/chabyrinthe").tap("b2")
    page.wait_for_function("notes > 0 && window.lock && !lock.released")
    visitor.press("Home")
    page.wait_for_function("lock.released")


@pytest.mark.browser_context_args(locale="fr-CA", viewport=PHONE)
def test_the_language_comes_from_the_browser_and_a_choice_is_remembered(visitor):
    page = visitor.open("#/new/gype").page
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    visitor.press("Menu")
    visitor.press("Réglages")
    page.get_by_label("English").tap()
    page.get_by_label("Dark").tap()
    visitor.reload().press("I'm finished")
    expect(page.locator("html[lang=en][data-theme=dark]")).to_be_attached()


def test_the_rules_are_reached_in_mid_game_and_back_returns(visitor):
    page = visitor.open("#/new/chabyrinthe?seed=3").page
    visitor.tap("pile", "pile")
    visitor.press("Menu")
    visitor.press("Rules")
    expect(page.get_by_text("these are assumed")).to_be_attached()
    visitor.press("Back")
    expect(visitor.target("hand")).to_be_visible()


@pytest.mark.browser_context_args(locale="de-DE", viewport={"width": 1180, "height": 820})
def test_the_side_panel_shows_the_latest_line_and_cuts_none_in_two(visitor):
    page = visitor.open("#/new/chabyrinthe?seed=1").page
    visitor.type("turn a1 90", "draw")
    lines = page.locator(".recent > p")
    expect(lines).to_have_count(3)
    expect(lines.first).to_be_in_viewport(ratio=0.99)
    panel = page.locator(".recent").bounding_box()
    assert all(line.bounding_box()["y"] >= panel["y"] for line in lines.all())
    visitor.do("open menu", "open menu-more", "open moves")
    expect(lines.first).to_have_text(page.locator("[data-log] span").last.text_content())
