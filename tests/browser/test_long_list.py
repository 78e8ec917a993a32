"""A large import, and scrolling through what it brought."""

from playwright.sync_api import expect

from tests.exchange.test_large_import import GAMES, file
from tools.driving import store


def test_every_game_of_a_large_import_is_listed_and_more_come_by_scrolling_or_by_tab(newcomer):
    page = newcomer.open("#/games").page
    games = [GAMES[number % 12] | {"id": f"game{number}"} for number in range(210)]
    upload = {"name": "all.json", "mimeType": "application/json", "buffer": file(games)}
    page.set_input_files("input[type=file]", upload)
    expect(page.locator(".notice")).to_contain_text("210 games added.")
    # This text holds the separator with which all entries are fetched at once.
    store(page, "match:odd", "\0")
    newcomer.go("#/about")
    newcomer.go("#/games")
    expect(page.locator("[aria-setsize='211']").first).to_contain_text("can't be opened")
    expect(page.locator(".thumbnail > svg:not(.icon)").first).to_be_visible()
    rows = page.locator(".matches > li")
    for onward in (lambda: page.mouse.wheel(0, 10**5), lambda: rows.last.locator("a").focus()):
        count = rows.count()
        onward()
        expect(rows.nth(count)).to_be_attached()
