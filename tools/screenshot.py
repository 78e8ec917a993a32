"""Takes the README's picture from the built site: `python -m tools.screenshot`."""

import base64

from playwright.sync_api import Page

from tools import ROOT
from tools.driving import TABLET, chromium, serving, visit

_OPENING = """b0-b1 a8-b7 i9-h8 j1-i2 c0-c1 a5-b5 f9-f8 j4-i4
b1-c2 b7-c6 h8-g7 i2-h3 e0-d1 a3-b4 g9-h8 j5-i5"""


def _shot(page: Page) -> str:
    page.wait_for_timeout(2000)
    image = base64.b64encode(page.screenshot()).decode()
    return f'<img width="512" src="data:image/png;base64,{image}">'


def _type(page: Page, *actions: str) -> None:
    for action in actions:
        page.locator("[data-command]").fill(action)
        page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    # A touch puts the keyboard's focus ring away.
    page.locator("h1").click()


def main() -> None:
    """Photograph three screens side by side."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        page = browser.new_page(viewport=TABLET, locale="en-GB")
        visit(page, url + "#/new/chabyrinthe?seed=3")
        _type(page, "turn a2 90", "draw")
        shots = [_shot(page)]
        visit(page, url + "#/new/gype?players=4&seed=2")
        _type(page, *["line FBSTTSBF"] * 4, *_OPENING.split())
        page.locator("[data-cell=c2]").click()
        shots.append(_shot(page))
        visit(page, url + "#/")
        shots.insert(0, _shot(page))
        sheet = browser.new_page(viewport={"width": 1552, "height": 682})
        sheet.set_content(f'<body style="display:flex;gap:8px;margin:0">{"".join(shots)}')
        sheet.screenshot(path=ROOT / "docs" / "screenshot.jpg", quality=82)


if __name__ == "__main__":
    main()
