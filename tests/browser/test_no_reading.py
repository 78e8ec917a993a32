"""A child who can't read: the ghost hand, and the voice."""

import pytest
from playwright.sync_api import expect

from parlour.games.registry import GAMES
from tests.browser.visitor import PHONE

# Every letter that is drawn, now or later, becomes another. The page keeps its own text nodes.
_NONSENSE = """() => {
    const garble = () => {
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            const text = texts.currentNode, nonsense = text.data.replace(/\\p{L}/gu, "x");
            if (text.data !== nonsense) text.data = nonsense;
        }
    };
    const changes = {subtree: true, childList: true, characterData: true};
    new MutationObserver(garble).observe(document.body, changes);
    garble();
}"""
# Long waits end only when the test says so. Short ones, and the page's clock, are left alone.
_PATIENCE = """{
    const waits = new Map(), {setTimeout: set, clearTimeout: clear} = window;
    window.setTimeout = (then, delay, ...rest) => {
        const id = set(() => { waits.delete(id); then(...rest); }, delay);
        if (delay >= 7000 && delay < 15000) waits.set(id, then);
        return id;
    };
    window.clearTimeout = id => { waits.delete(id); clear(id); };
    window.dawdle = () => { for (const [id, then] of [...waits]) { clearTimeout(id); then(); } };
}"""
_PAINTED = "async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); }"
_FINGERTIP = """until => {
    if (document.querySelector(until)) return "done";
    if (!document.querySelector(".ghost-hand")) dawdle();
    const ring = document.querySelector(".ghost-hand")?.getBoundingClientRect();
    return ring && [ring.x + ring.width / 2, ring.y + ring.height / 2];
}"""
_SPEECH = """{
    const synthesis = Object.assign(new EventTarget(), {
        voices: [], said: [], queue: [],
        getVoices() { return this.voices; },
        speak(it) { this.queue.push(it); this.said.push([it.voice.voiceURI, it.text]); },
        cancel() { this.queue = []; },
        load(voices) { this.voices = voices; this.dispatchEvent(new Event("voiceschanged")); },
    });
    Object.defineProperty(synthesis, "speaking", {get: () => synthesis.queue.length > 0});
    Object.defineProperty(window, "speechSynthesis", {value: synthesis});
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
}"""


def copy_the_hand(page, until, most):
    """Tap the glass wherever the hand does, until a picture appears."""
    for _tap in range(most):
        point = page.wait_for_function(_FINGERTIP, arg=until).json_value()
        if point == "done":
            return
        page.touchscreen.tap(*point)
        page.evaluate(_PAINTED)
    pytest.fail("the hand led nowhere")


def without_words(visitor, address):
    visitor.page.add_init_script(_PATIENCE)
    page = visitor.without_pauses().open(address).page
    page.evaluate(_NONSENSE)
    assert {letter for letter in page.inner_text("#app") if letter.isalpha()} == {"x"}
    return page


@pytest.mark.browser_context_args(viewport=PHONE, reduced_motion="reduce")
def test_three_lessons_of_each_game_with_every_word_made_nonsense(visitor):
    page = without_words(visitor, "#/learn")
    for game in GAMES:
        visitor.go("#/learn")
        page.locator(f".cover.{game} > svg").tap()
        copy_the_hand(page, until=".dots .done:nth-child(3)", most=40)
        expect(page.locator(".dots .done")).to_have_count(3)


@pytest.mark.browser_context_args(viewport=PHONE, reduced_motion="reduce")
@pytest.mark.parametrize("game", GAMES)
def test_from_home_to_the_end_of_a_little_game_with_every_word_made_nonsense(visitor, game):
    page = without_words(visitor, "")
    if game != next(iter(GAMES)):
        # The hand shows the first game. The other is chosen by its picture.
        page.locator(f".cover.{game} > svg").tap()
        page.locator("[data-start]").wait_for()
        page.evaluate(_PAINTED)
    copy_the_hand(page, until="[data-result]", most=300)
    match = visitor.match
    assert (match.state.game, [seat.bot for seat in match.seats]) == (game, [0, 1])
    assert GAMES[game].little.items() <= match.state.options.as_dict().items()
    assert match.state.winners


def test_the_hand_keeps_to_its_target_takes_no_taps_and_can_be_still(visitor):
    visitor.page.add_init_script(_PATIENCE)
    page = visitor.open("#/learn/gype/1").page
    hand, moving = page.locator(".ghost-hand"), "it => it.getAnimations({subtree: true}).length"
    assert hand.evaluate(moving)
    page.emulate_media(reduced_motion="reduce")
    assert not hand.evaluate(moving)
    page.set_viewport_size({"width": 640, "height": 360})
    page.evaluate(_PAINTED)
    assert hand.bounding_box() == pytest.approx(visitor.target("c2").bounding_box(), abs=1)
    visitor.tap("c2", "d3")
    expect(page.locator(".task.solved")).to_be_visible()
    visitor.go("#/new/gype?bots=0,0").press("Menu")
    visitor.press("More")
    visitor.press("Turn the board")
    copy_the_hand(page, until="[data-log] [data-action*='-']", most=8)


def test_reading_aloud_waits_for_a_voice_of_the_device_and_talks_over_nothing(visitor):
    visitor.page.add_init_script(_SPEECH)
    page = visitor.open("#/learn/gype/1").page
    remote = {
        "voiceURI": "remote",
        "lang": "en-GB",
        "localService": False,
        "default": True,
        "name": "",
    }
    own = remote | {"voiceURI": "own", "lang": "eng_GBR", "localService": True, "default": False}
    american = own | {"voiceURI": "american", "lang": "en-US", "default": True}
    page.evaluate("it => speechSynthesis.load(it)", [remote])
    visitor.press("Read aloud")
    expect(page.locator(".task")).to_contain_text("no voice of its own")
    page.evaluate("it => speechSynthesis.load(it)", [remote, american, own])
    expect(page.locator(".task")).not_to_contain_text("no voice")
    announced = page.inner_text("#announcer")
    visitor.tap("a1")
    expect(page.locator(".alert")).to_be_visible()
    assert not page.get_by_role("alert").count()
    visitor.tap("c2", "d3")
    page.wait_for_function("() => speechSynthesis.said.length > 2")
    assert page.evaluate("speechSynthesis.said") == [
        ["own", "The Flame goes any way. Reach the star!"],
        ["own", "Tap one of your dice first."],
        ["own", "Well done!"],
    ]
    assert page.evaluate("speechSynthesis.queue.length") == 1
    assert page.inner_text("#announcer") == announced
