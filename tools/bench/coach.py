"""How soon a review shows the coach's moments, on a page whose computer has yet to think."""

import os

from playwright.sync_api import Browser

import parlour
from parlour import record
from parlour.match import Match, Seat
from tools import ROOT, report
from tools.bench.sites import wait_for_snapshot
from tools.driving import TABLET, chromium, serving, store, visit

_GAMES: dict[str, tuple[str, dict[str, int]]] = {
    "Chabyrinthe, Little": ("chabyrinthe", {"size": 3}),
    "Chabyrinthe, Classic": ("chabyrinthe", {}),
    "Table Gype, Little": ("gype", {"size": 4}),
    "Table Gype, Classic": ("gype", {}),
    "Table Gype, four players": ("gype", {"players": 4}),
}
_STOPWATCH = """address => new Promise(done => {
    const began = performance.now();
    let first;
    new MutationObserver(() => {
        const now = performance.now() - began;
        if (document.querySelector("[data-moment]")) first ??= now;
        if (first && !document.querySelector(".moments .working")) done([first, now]);
    }).observe(document, {subtree: true, childList: true, attributes: true});
    location.hash = address;
})"""


def _played(game: str, options: dict[str, int]) -> Match:
    """Level 2 plays every seat. They are saved as people's, so that each is coached."""
    start, bot = parlour.new_game(game, **options), parlour.bot(game, 2, 1)
    seats = [Seat("", it) for it in ("red", "blue", "yellow", "green")[: start.options.players]]
    match = Match(start, seats=seats, seed=1)
    while not match.over:
        match.play(bot.choose(match.state))
    return match


def _times(browser: Browser, url: str, match: Match) -> list[str]:
    with browser.new_context(viewport=TABLET) as context:
        page = context.new_page()
        visit(page, url)
        wait_for_snapshot(page)
        store(page, f"match:{match.id}", record.dumps(match))
        times = page.evaluate(_STOPWATCH, f"#/review/{match.id}")
    return [str(match.state.turn), *(f"{it / 1000:.1f} s" for it in times)]


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        rows = [[name, *_times(browser, url, _played(*it))] for name, it in _GAMES.items()]
    report.table("Until the coach's moments show", ["", "Turns", "The first", "Everyone's"], rows)
    print(f"\nThe machine's load was {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores.")
