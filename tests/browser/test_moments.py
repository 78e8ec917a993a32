"""What moves can be skipped, and nothing moves for nobody."""

import re

import pytest
from playwright.sync_api import expect

import parlour
from parlour.match import Match
from tools.page import stylesheet

_RUNNING = "document.getAnimations().filter(it => it.playState === 'running').length"
_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_nothing_animates_after_an_idle_minute_or_while_hidden(visitor):
    page = visitor.page
    page.clock.install()
    visitor.open()
    page.evaluate("document.body.style.animation = 'ghost-ring 1s infinite'")
    page.wait_for_function(f"() => {_RUNNING} > 0")
    page.clock.fast_forward(40_000)
    page.keyboard.press("Shift")
    page.clock.fast_forward(40_000)
    expect(page.locator("html[data-resting]")).to_have_count(0)
    page.clock.fast_forward(21_000)
    expect(page.locator("html[data-resting]")).to_have_count(1)
    assert page.evaluate(_RUNNING) == 0

    page.keyboard.press("Shift")
    assert page.evaluate(_RUNNING) > 0
    page.evaluate(_SET_HIDDEN, True)
    assert page.evaluate(_RUNNING) == 0
    page.evaluate(_SET_HIDDEN, False)
    assert page.evaluate(_RUNNING) > 0


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_dice_bow_until_a_tap_unless_motion_is_reduced(visitor, motion):
    page = visitor.page
    page.emulate_media(reduced_motion=motion)
    start = "gype south=Fb9,Fc9,Fd9,Fe9,Ff9,Fg9,Fh9,Fi8 north=Fc4"
    visitor.open().resume(Match(parlour.from_position(start)))
    visitor.tap("i8", "i9")
    expect(page.locator("[data-result] h2")).to_be_focused()
    # Held still, they could never end by themselves.
    bowing = "document.querySelector('.finale').getAnimations({subtree: true})"
    page.evaluate(f"{bowing}.forEach(it => it.pause())")
    assert page.evaluate(f"{bowing}.length") == (0 if motion == "reduce" else 9)
    page.locator("[data-result] .finale").tap()
    page.wait_for_function(f"() => {bowing}.length === 0")
    expect(page.locator("[data-result]")).to_be_visible()


def test_no_animation_is_endless():
    assert not re.search(r"animation[^;]*\binfinite\b", stylesheet())


def test_the_cats_blink_for_a_while_after_a_stir(visitor):
    page = visitor.page
    page.clock.install()
    visitor.open("#/new/chabyrinthe?seed=1")
    page.clock.run_for(12_000)
    page.evaluate("""() => {
        window.cues = 0;
        new MutationObserver(() => cues++)
            .observe(document.documentElement, {attributeFilter: ["data-blink"]});
    }""")
    page.clock.run_for(12_000)
    assert page.evaluate("cues") == 0
    page.keyboard.press("Shift")
    page.clock.run_for(3000)
    expect(page.locator(".lids").first).to_have_css("animation-name", "blink")


def test_the_sound_is_switched_off_between_moves(visitor):
    page = visitor.page
    page.add_init_script(
        "AudioContext = class extends AudioContext { constructor() { window.sound = super() } }"
    )
    visitor.open("#/new/chabyrinthe?seed=1")
    for action in ("draw", "not a move"):
        visitor.type(action)
        page.wait_for_function("() => window.sound?.state === 'running'", polling=50)
        page.wait_for_function("() => sound.state === 'suspended'", polling=50)
