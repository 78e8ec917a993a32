"""The ghost hand's drag, as a browser plays it."""

import pytest

_WRIST_AT = """(hand, share) => {
    const [slide] = hand.getAnimations();
    slide.pause();
    slide.currentTime = share * slide.effect.getTiming().duration;
    const {x, y} = hand.getBoundingClientRect();
    return [x, y];
}"""


def test_the_hand_slides_from_the_die_to_its_square_unless_motion_is_reduced(visitor):
    page = visitor.page
    page.emulate_media(reduced_motion="no-preference")
    visitor.open("#/learn/gype/1")
    hand = page.locator(".ghost-hand.dragging > span")
    (x0, y0), (x1, y1) = (hand.evaluate(_WRIST_AT, share) for share in (0.2, 0.8))
    start, end = (visitor.target(name).bounding_box() for name in ("c2", "d3"))
    way = end["x"] - start["x"], end["y"] - start["y"]
    assert (x1 - x0, y1 - y0) == pytest.approx(way, abs=2)
    page.emulate_media(reduced_motion="reduce")
    assert not hand.evaluate("it => it.getAnimations({subtree: true}).length")
    assert page.locator(".ghost-hand > b").is_visible()
