"""Takes the manual's pictures from the built site: `python -m tools.screenshot`."""

import base64
from itertools import count

from playwright.sync_api import Browser, Page

import parlour
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from tools import ROOT
from tools.driving import TABLET, chromium, resume, serving, visit

_PICTURES = ROOT / "docs" / "pictures"
_WIDTH, _HEIGHT, _GAP = 384, 512, 8
_OPENING = """b0-b1 a8-b7 i9-h8 j1-i2 c0-c1 a5-b5 f9-f8 j4-i4
b1-c2 b7-c6 h8-g7 i2-h3 e0-d1 a3-b4 g9-h8 j5-i5"""


def _shot(page: Page) -> bytes:
    page.wait_for_timeout(2000)
    return page.screenshot()


def _screen(page: Page, address: str) -> bytes:
    visit(page, address)
    return _shot(page)


def _type(page: Page, *actions: str) -> None:
    for action in actions:
        page.locator("[data-command]").fill(action)
        page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    # A touch puts the keyboard's focus ring away.
    page.locator("h1").click()


def _finish(page: Page, game: str, seed: int) -> None:
    """Play a game of Ada's against the computer, whose last move she makes in the page."""
    seats = [Seat("Ada"), Seat(colour="blue", bot=2)]
    for deal in count(100 * seed):
        match = Match(parlour.new_game(game), seed=deal, seats=seats)
        bot = parlour.bot(game, 2, deal)
        while not match.over:
            match.play(bot.choose(match.state))
        if (last := match.steps[-1]).mover == 0:
            break
    resume(page, Match(match.start, seed=deal, seats=seats, actions=match.actions[:-1]))
    page.locator("[data-command]").fill(last.action)
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-adopt]")


def _moment(page: Page) -> bytes:
    visit(page, page.url.replace("/play/", "/coach/"))
    page.wait_for_selector("[data-moment][aria-pressed=true]")
    return _shot(page)


def _save(browser: Browser, name: str, *shots: bytes) -> None:
    """Put screens side by side in one small picture."""
    images = "".join(
        f'<img width="{_WIDTH}" src="data:image/png;base64,{base64.b64encode(shot).decode()}">'
        for shot in shots
    )
    width = len(shots) * (_WIDTH + _GAP) - _GAP
    sheet = browser.new_page(viewport={"width": width, "height": _HEIGHT})
    sheet.set_content(f'<body style="display:flex;gap:{_GAP}px;margin:0">{images}')
    sheet.screenshot(path=_PICTURES / f"{name}.jpg", quality=75)


def main() -> None:
    """Write every picture in `docs/pictures`."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        page = browser.new_page(viewport=TABLET, locale="en-GB")
        lesson = _screen(page, url + "#/learn/gype/2")
        _save(browser, "learning", lesson, _screen(page, url + "#/puzzles"))

        question = _screen(page, url + "#/setup/chabyrinthe")
        page.click("[data-way=computer]")
        _save(browser, "starting", question, _shot(page))

        results, moments = list[bytes](), list[bytes]()
        for seed, game in enumerate([*GAMES] * 4):
            _finish(page, game, seed)
            results.append(_shot(page))
            page.locator("[data-adopt]").first.click()
            if len(moments) < len(GAMES):
                moments.append(_moment(page))
        _save(browser, "review", *moments)
        _save(browser, "house", results[0], _screen(page, url + "#/house"))

        visit(page, url + "#/new/chabyrinthe?seed=3")
        _type(page, "turn a2 90", "draw")
        cats = _shot(page)
        visit(page, url + "#/new/gype?players=4&seed=2")
        _type(page, *["line FBSTTSBF"] * 4, *_OPENING.split())
        page.locator("[data-cell=c2]").click()
        dice = _shot(page)
        _save(browser, "overview", _screen(page, url + "#/"), cats, dice)

        visit(page, url + "#/new/chabyrinthe?seed=3&names=Ada,Tom")
        page.locator("[data-cell=c2]").click()
        _save(browser, "moving", _shot(page), dice)

        side = _screen(page, url + "#/new/chabyrinthe?seed=5&names=Ada,Tom&seating=side")
        face = _screen(page, url + "#/new/chabyrinthe?seed=5&names=Ada,Tom&seating=face")
        _save(browser, "seating", side, face)


if __name__ == "__main__":
    main()
