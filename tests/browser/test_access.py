import pytest
from playwright.sync_api import expect

from parlour.games.registry import GAMES
from tests.browser.visitor import PHONE
from tests.browser.walk import every_screen
from tools import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
AUDIT = """async () => {
    await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
    const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run({runOnly: {type: "tag", values}});
    return violations.flatMap(found => found.nodes.map(node => `${found.id}: ${node.html}`));
}"""


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_any_screen(visitor, theme):
    page = visitor.page
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    if theme == "dark":
        page.set_viewport_size(PHONE)
    visitor.open().page.evaluate(AXE)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    found = {
        name: violations for name in every_screen(visitor) if (violations := page.evaluate(AUDIT))
    }
    assert found == {}


def test_axe_would_find_something(visitor):
    page = visitor.open().page
    page.evaluate(AXE)
    page.evaluate("document.body.append(document.createElement('button'))")
    assert any(found.startswith("button-name") for found in page.evaluate(AUDIT))


SHORT_GAMES = {"chabyrinthe": {"seed": 4}, "gype": {"seed": 5, "dice": [4, 4]}}
"""These end soon, and still have every kind of action."""
WHERE = """name => {
    const goal = document.querySelector(`[data-do="tap ${name}"]`), here = document.activeElement;
    if (goal === here) return "Enter";
    if (!goal.dataset.place || !here.dataset.place) {
        const ahead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
        return ahead ? "Tab" : "Shift+Tab";
    }
    const [x, y] = here.dataset.place.split(" ").map(Number);
    const [toX, toY] = goal.dataset.place.split(" ").map(Number);
    const across = document.querySelector(`[data-place="${x + Math.sign(toX - x)} ${y}"]`);
    if (x !== toX && across) return toX > x ? "ArrowRight" : "ArrowLeft";
    return toY > y ? "ArrowDown" : "ArrowUp";
}"""


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_alone(visitor, game):
    page = visitor.page
    page.emulate_media(reduced_motion="reduce")

    def reach(target):
        for _key in range(40):
            page.keyboard.press(key := page.evaluate(WHERE, target))
            if key == "Enter":
                return
        pytest.fail(f"the keys never reached {target}")

    visitor.play_whole_game(game, reach, **SHORT_GAMES[game])
    expect(page.locator("[data-result] h2")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text(
        page.locator("[data-result] h2").inner_text()
    )


def test_the_focus_shows_for_keys_and_cells_say_what_is_on_them(visitor):
    page = visitor.open("#/new/gype").page
    page.keyboard.press("ArrowRight")
    book = page.get_by_role("gridcell", name="c0, Book, Red")
    expect(book).to_be_focused()
    # Dark and light together, since no one colour shows on every die.
    expect(book).to_have_css("stroke", "rgb(18, 13, 36)")
    expect(book).to_have_css("outline", "rgb(255, 255, 255) solid 7px")
    book.tap()
    expect(book).to_have_css("stroke", "none")
