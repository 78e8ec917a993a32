"""Nothing that goes wrong loses a game."""

import json
import os
import random
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

import parlour
from parlour import record
from parlour.match import Match
from tests.browser.visitor import PREFIX, Visitor
from tools.driving import in_python
from tools.players import long_match

LINE = "line FBSTTSBF"
FILL = """() => {
    for (let size = 1 << 22, n = 0; size; size >>= 1)
        try { for (;;) localStorage.setItem("neighbour" + n++, "x".repeat(size)); } catch {}
}"""


def second_tab(visitor):
    address = visitor.page.url.removeprefix(visitor.url)
    return Visitor(visitor.page.context.new_page(), visitor.url).open(address)


def exported(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.press(button)
    return Path(download.value.path()).read_text("utf-8")


@pytest.mark.parametrize(
    "fault",
    [
        f"({FILL})()",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})",
        "Object.defineProperty(window, 'localStorage', {value: null})",
        "for (const it of ['getItem', 'setItem']) Storage.prototype[it] = () => { throw Error() }",
    ],
    ids=["full", "blocked", "missing", "throwing"],
)
def test_play_goes_on_without_storage_and_export_is_offered(visitor, fault):
    page = visitor.page
    page.add_init_script("Storage.prototype.removeItem = () => console.error('deleted');" + fault)
    visitor.open("#/new/gype").type(LINE, LINE)
    visitor.tap("b0", "b1")
    expect(page.get_by_role("alert")).to_contain_text("isn't saving")
    [game] = json.loads(exported(visitor, "Export all"))["games"]
    assert record.read(game).actions == [LINE, LINE, "b0-b1"]
    visitor.go("#/games").page.locator("a.match").tap()
    expect(page.locator("[data-action]")).to_have_count(3)


def test_a_second_tab_follows_along(visitor):
    visitor.open("#/new/gype").type(LINE)
    other = second_tab(visitor)
    other.type(LINE, "b0-b1")
    expect(visitor.page.locator("[data-action]")).to_have_count(3)
    visitor.press("Undo")
    expect(other.page.locator("[data-action]")).to_have_count(2)


def test_a_stale_tab_never_overwrites_a_newer_game(visitor):
    visitor.page.add_init_script(
        "for (const kind of ['storage', 'visibilitychange'])"
        "    addEventListener(kind, event => event.stopImmediatePropagation(), true)"
    )
    visitor.open("#/new/gype").type(LINE, LINE)
    other = second_tab(visitor)
    other.type("b0-b1", "b9-b8")
    visitor.page.wait_for_function(
        "Object.values(localStorage).some(text => text.includes('b9-b8'))"
    )
    assert len(visitor.actions) == 2
    visitor.tap("c0", "c1")
    expect(visitor.page.get_by_role("alert")).to_contain_text("another tab")
    assert visitor.actions == visitor.match.actions == [LINE, LINE, "b0-b1", "b9-b8"]


def test_a_long_game_is_saved_whole_and_follows_another_tab(visitor):
    match = long_match(parlour.new_game("gype", players=4), 1000)
    visitor.open().resume(match)
    for tab in visitor, visitor, second_tab(visitor):
        expect(tab.page.locator("[data-action]")).to_have_count(len(match.actions))
        match.play(action := match.state.actions()[0])
        tab.type(action)
        assert tab.match.actions == match.actions
    expect(visitor.page.locator("[data-action]")).to_have_count(len(match.actions))


def test_damaged_entries_stop_nothing_and_can_be_exported(visitor):
    page = visitor.open("#/new/gype").page
    entries = {
        "match:newer": '{"format": "parlour", "version": 99, "game": "go"}',
        "match:cut short": visitor.saved[:80],
        "match:deep": "[" * 100_000,
        "settings": '{"a":' * 100_000,
        "progress": "[1",
        "latest": "deep",
    }
    for key, text in entries.items():
        visitor.store(key, text)
    visitor.go("#/").reload().press("My games")
    expect(page.get_by_text("can't be opened")).to_have_count(3)
    page.get_by_role("listitem").filter(has_text="newer Parlour").get_by_role("button").tap()
    assert exported(visitor, "Export this game") == entries["match:newer"]
    page.locator("a.match").tap()
    visitor.tap("confirm")
    for key in [*entries][:3]:
        assert page.evaluate("key => localStorage[key]", PREFIX + key) == entries[key]


PLAY_ON = """actions => {
    const box = document.querySelector("[data-command]");
    setInterval(() => {
        box.focus();
        box.value = actions.shift();
        box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
        requestAnimationFrame(() => console.log(document.querySelectorAll("[data-action]").length));
    }, 25);
}"""


def test_a_tab_killed_again_and_again_loses_nothing_that_was_shown(context, site, hurry):
    hurry(context)
    whole, rng, shown = long_match(parlour.new_game("gype", players=4), 2500), random.Random(6), [0]
    first = Visitor(context.new_page(), site.url).open().resume(Match(whole.start, seed=whole.seed))
    address = first.page.url.removeprefix(site.url)
    first.page.close()
    # Each kill costs a start of the page, so the long run is left to `make test-browsers`.
    kills = int(os.environ.get("PARLOUR_KILLS", "4"))
    for kill in range(kills + 1):
        visitor = Visitor(context.new_page(), site.url).open(address)
        page, resumed = visitor.page, visitor.actions
        assert len(resumed) >= max(shown)
        assert (resumed, visitor.troubles) == (whole.actions[: len(resumed)], [])
        if kill == kills:
            break
        page.on("console", lambda message: shown.append(int(message.text)))
        page.evaluate(PLAY_ON, [it.action for it in whole.steps[len(resumed) :] if it.decided])
        # It plays on while the kill is on its way, so that falls anywhere in an action.
        page.locator("[data-action]").nth(len(resumed) + rng.randrange(8)).wait_for(
            state="attached"
        )
        with page.expect_event("crash"), suppress(Error):
            page.goto("chrome://kill")
        page.close()


def test_an_unexpected_error_gets_a_plain_message_and_details(visitor):
    page = visitor.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.open("#/new/gype").type(LINE, LINE)
    in_python(page, "from parlour.games.gype import routes; routes.Moves = None", "0")
    visitor.tap("b0")
    expect(page.get_by_role("alert")).to_have_text(
        "Parlour ran into an error. Your games are safe."
    )
    page.locator("summary").tap()
    visitor.press("Copy the details")
    expect(page.locator(".notice")).to_contain_text("Copied")
    assert "TypeError" in page.evaluate("navigator.clipboard.readText()")
    visitor.press("Carry on")
    assert visitor.actions == [LINE, LINE]
    assert visitor.troubles.pop().startswith("TypeError")


def test_storage_is_asked_to_persist_and_safari_is_warned_once(visitor):
    page = visitor.page
    page.add_init_script("""
        Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
        navigator.storage.persist = async () => window.asked = true;""")
    visitor.open("#/new/gype")
    page.wait_for_function("window.asked")
    visitor.press("How?")
    expect(page.get_by_text("Keeping your games")).to_be_visible()
    expect(visitor.reload().go("#/new/gype").page.locator(".notice")).to_have_count(0)


@pytest.mark.browser_context_args(
    user_agent="Mozilla/5.0 (X11; rv:140.0) Gecko/20100101 Firefox/140.0"
)
def test_firefox_is_asked_to_persist_only_after_an_explanation(visitor):
    page = visitor.page
    page.add_init_script("navigator.storage.persist = async () => window.asked = true")
    visitor.open("#/new/gype").type(LINE)
    expect(page.locator(".notice")).to_contain_text("It will ask you")
    assert not page.evaluate("window.asked")
    visitor.press("Keep my games")
    page.wait_for_function("window.asked")
