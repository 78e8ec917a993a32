"""Every control is big enough for a finger, on every screen."""

from itertools import chain

import pytest

import parlour
from tests.browser.visitor import PHONE, TABLET
from tests.browser.walk import every_screen
from tools.players import whole_match

TURNED_PHONE = {"width": PHONE["height"], "height": PHONE["width"]}
TOO_SMALL = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body, found = new Set();
    const controls = "[data-do], a[href], button, summary, input, textarea, select";
    for (const control of root.querySelectorAll(controls)) {
        // Squares are as large as the screen allows.
        if (control.closest("[data-board]") || !control.checkVisibility()) continue;
        if (control.matches("[data-command]:not(:focus)")) continue;
        const {width, height} = (control.closest("label") ?? control).getBoundingClientRect();
        if (Math.min(width, height) < 43.5) {
            const name = it => [it.localName, ...it.classList].join(".");
            const size = `${Math.round(width)} × ${Math.round(height)}`;
            found.add(`${name(control.parentElement)} > ${name(control)} is ${size}`);
        }
    }
    return [...found];
}"""


def a_first_result(visitor):
    match = whole_match(parlour.new_game("chabyrinthe", players=3))
    last = [step.action for step in match.steps if step.mover != parlour.CHANCE][-1]
    match.undo()
    visitor.resume(match).type(last)
    visitor.page.get_by_role("link", name="New in the album").first.wait_for()
    yield "a result that adds to the album"
    visitor.page.evaluate("localStorage.clear()")
    visitor.go("#/").reload()


@pytest.mark.parametrize("size", [PHONE, TURNED_PHONE, TABLET], ids=["phone", "turned", "tablet"])
def test_every_control_is_44_px_each_way(visitor, size):
    page = visitor.page
    page.set_viewport_size(size)
    page.emulate_media(reduced_motion="reduce")
    found = {}
    for screen in chain(a_first_result(visitor.open()), every_screen(visitor)):
        for control in page.evaluate(TOO_SMALL):
            found.setdefault(control, screen)
    assert not found, "\n".join(f"{screen}: {control}" for control, screen in found.items())
