import pytest
from playwright.sync_api import expect

import parlour
from parlour.games import exercises
from parlour.games.registry import GAMES
from tests.browser.visitor import PHONE
from tools import ROOT
from tools.players import long_match, whole_match

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
SEND = "Send to the other player"
AUDIT = """async () => {
    await Promise.allSettled(document.getAnimations().map(animation => animation.finished));
    const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run({runOnly: {type: "tag", values}});
    return violations.flatMap(found => found.nodes.map(node => `${found.id}: ${node.html}`));
}"""


def every_screen(visitor):
    """Show each screen and dialog in turn, and name it."""
    page = visitor.page
    for address in (
        "#/games",
        "#/honours",
        "#/learn",
        "#/puzzles",
        "#/daily",
        "#/about",
        "#/install",
        "#/nowhere",
    ):
        yield visitor.go(address) and address
    for game in GAMES:
        yield visitor.go(f"#/rules/{game}") and f"{game} rules"
        visitor.go(f"#/setup/{game}").page.locator("summary").tap()
        yield f"{game} set-up"
        visitor.resume(whole_match(parlour.new_game(game, players=3)))
        yield f"{game} result"
        visitor.press("Replay")
        page.get_by_role("slider").wait_for()
        yield f"{game} replay"
        yield visitor.go(f"#/learn/{game}") and f"{game} lesson"
        visitor.go(f"#/puzzles/{game}/1").type(*exercises.puzzles_of(game)[0].answer)
        yield f"{game} puzzle"
        visitor.resume(long_match(parlour.new_game(game, players=4), 40))
        page.locator("[data-board] [data-drag], [data-cell=b2]").first.tap()
        yield f"{game} play"
        visitor.press("What the pieces do")
        yield f"{game} legend"
        page.keyboard.press("Escape")
    for item in ("Moves", "Who plays?", "Settings", "Finish now", "Type a move", SEND):
        visitor.press("Menu")
        yield "menu"
        visitor.press(item)
        yield item
        page.keyboard.press("Escape")
    for step in ("Menu", SEND, "Make the link"):
        visitor.press(step)
    page.locator(".qr").wait_for()
    yield "the link"
    visitor.go("#/new/gype")
    visitor.type("roll z9")
    yield "alert"
    visitor.resume(whole_match(parlour.new_game("chabyrinthe", size=3))).press("Coach")
    page.locator(".chart").wait_for(timeout=90_000)
    yield "coach"
    for address in ("#/", "#/honours", "#/games"):
        yield visitor.go(address) and address
    page.get_by_role("button", name="More for").first.tap()
    yield "a saved game"
    visitor.press("Delete")
    page.locator("[type=file]").set_input_files(ROOT / "tests/data/formats/collection-v1.json")
    page.locator(".notice").wait_for()
    yield "imported"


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

    visitor.play_whole_game(game, reach)
    expect(page.locator("[data-result] h2")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text(
        page.locator("[data-result] h2").inner_text()
    )


def test_the_focus_shows_for_keys_and_cells_say_what_is_on_them(visitor):
    page = visitor.open("#/new/gype").page
    page.keyboard.press("ArrowRight")
    book = page.get_by_role("gridcell", name="c0, Book, Red")
    expect(book).to_be_focused()
    expect(book).not_to_have_css("stroke", "none")
    book.tap()
    expect(book).to_have_css("stroke", "none")
