"""The computer in the page: its worker, and doing without it."""

import pytest
from playwright.sync_api import expect

from parlour.games.registry import GAMES

LINE = "line FBSTTSBF"


def actions(page):
    return page.locator("[data-log] [data-action]")


@pytest.mark.parametrize("game", GAMES)
def test_one_worker_starts_only_when_needed_and_plays(visitor, game):
    page, extras = visitor.page, []
    page.on("request", lambda request: extras.extend([request] * ("extras" in request.url)))
    visitor.open(f"#/setup/{game}")
    page.get_by_role("button", name="Player 1: Red").tap()
    page.get_by_role("button", name="Minerva").tap()
    assert page.workers == extras == []
    visitor.press("Play")
    expect(page.locator(".prompt")).to_contain_text("Blue", timeout=60_000)
    visitor.press("Hint")
    expect(page.get_by_role("status")).to_contain_text("Hint:", timeout=30_000)
    expect(page.locator("[data-sketch=clue]")).to_be_attached()
    visitor.press("Hint")
    expect(page.get_by_role("status")).to_contain_text("Hint: Blue")
    before = len(visitor.actions)
    visitor.tap("confirm")
    assert len(visitor.actions) > before
    assert len(page.workers) == 1


@pytest.mark.parametrize(
    "sabotage",
    [
        "window.Worker = class extends Worker { constructor() { throw new Error('refused'); } }",
        "Worker.prototype.postMessage = () => {}",
    ],
)
def test_without_a_worker_the_page_thinks_by_itself(visitor, sabotage):
    page = visitor.page
    visitor.open("#/new/gype?bots=0,4").page.evaluate(sabotage + "; 0")
    visitor.type(LINE)
    expect(actions(page)).to_have_count(2, timeout=60_000)
    visitor.type("b0-b1")
    expect(page.locator(".prompt")).to_contain_text("Tap one of your dice", timeout=30_000)
    visitor.troubles[:] = [it for it in visitor.troubles if "refused" not in it]


def test_a_reply_after_undo_is_dropped_and_a_seat_changes_hands(visitor):
    page = visitor.open("#/new/gype?bots=0,4").page
    visitor.type(LINE)
    visitor.press("Undo")
    visitor.press("Hint")
    expect(page.get_by_role("status")).to_contain_text("Hint: Begin with", timeout=60_000)
    assert visitor.actions == []
    visitor.press("Menu")
    visitor.press("Who plays?")
    page.get_by_role("group", name="Who is player 2?").get_by_label("A person").tap()
    page.get_by_role("group", name="Who is player 1?").get_by_label("Pip").tap()
    expect(actions(page)).to_have_count(1, timeout=30_000)
