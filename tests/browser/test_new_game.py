"""The new-game screen is short to get through, and fits a phone."""

import pytest

from parlour.games.registry import GAMES
from tests.browser.inspector import Inspector
from tests.browser.visitor import PHONE
from tools import translations

_CROWDING = """async languages => {
    const found = [];
    for (const code of languages) {
        speak(code);
        while (document.documentElement.lang !== code) await new Promise(setTimeout);
        await document.fonts.ready;
        const dialog = document.querySelector("dialog[open]");
        const controls = (dialog ?? document).querySelectorAll("main a, button, input");
        const count = [...controls].filter(it => it.checkVisibility()).length;
        const box = dialog?.querySelector(".content") ?? document.documentElement;
        const over = box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth;
        if (count > 14 || over > 0) found.push(`${code}: ${count} controls, ${over} px too much`);
    }
    return found;
}"""


def views(visitor, game):
    """Go through every view, each at its fullest."""
    page = visitor.page

    def tick_all():
        for switch in page.locator("dialog[open] [role=switch]:not([data-edit*=team])").all():
            switch.tap()

    yield "the question"
    for way in page.locator("[data-way]").all():
        way.tap()
        yield way.get_attribute("data-way")
    visitor.do("way computer", "choose 1")
    yield "the computers"
    visitor.do("close", "way together", "option players 3", "option players 4")
    for _player in range(7):
        visitor.do("choose 0", "new-player", "join")
    visitor.do("choose 0", "new-player")
    yield "a new player"
    visitor.do("close", "choose 1")
    yield "the faces"
    visitor.do("open gifts")
    yield "the head starts"
    visitor.do("head-start 1 3")
    yield "a chip"
    visitor.do("open more")
    yield "More"
    page.locator('[data-edit="sitting"][value="face"]').tap()
    visitor.do("open house-rules")
    tick_all()
    yield "house rules"
    visitor.do("close", "open more", "open variants")
    tick_all()
    yield "variants"
    if game == "chabyrinthe":
        visitor.do("open deck")
        yield "the deck"
    visitor.do("close")
    yield "everything switched on"
    visitor.do("way apart")
    yield "everything switched on, far away"


@pytest.mark.parametrize("game", GAMES)
def test_no_view_has_over_fourteen_controls_or_scrolls_in_any_language(visitor, game):
    page = visitor.open(f"#/setup/{game}").page
    Inspector(page)
    languages = [*translations.catalogues(), "en"]
    faults = {view: page.evaluate(_CROWDING, languages) for view in views(visitor, game)}
    assert not any(faults.values()), "\n".join(f"{view}: {it}" for view, it in faults.items() if it)


@pytest.mark.browser_context_args(viewport=PHONE)
def test_three_taps_lead_from_home_to_playing_the_computer(visitor):
    page = visitor.open().page
    for control in (".cover.gype", "[data-way=computer]", "[data-start]"):
        page.locator(control).tap()
    page.locator("[data-board]").wait_for()
    assert [seat.bot for seat in visitor.match.seats] == [0, 1]
