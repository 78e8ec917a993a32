"""Taking a chat full of a challenge's results into its table."""

import os
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

import parlour
from parlour.core.luck import SEEDS
from parlour.exchange import challenge_links
from parlour.exchange.challenge import Challenge
from parlour.games.registry import GAMES
from parlour.match import Match
from tools import ROOT, report
from tools.bench.sites import wait_for_snapshot
from tools.driving import TABLET, chromium, serving, visit
from tools.players import whole_try

_CLASSES = (30, 300)
_PASTE = """([text, count]) => new Promise(done => {
    const start = performance.now(), clipboardData = new DataTransfer();
    new MutationObserver((_, observer) => {
        if (document.querySelectorAll("tbody tr").length < count) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, {subtree: true, childList: true});
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, clipboardData}));
})"""
_STORED = "Object.entries(localStorage).flat().join('').length"


def _rows(browser: Browser, url: str, game: str) -> Iterator[list[str]]:
    challenge = Challenge.of(Match(parlour.new_game(game), seed=SEEDS - 1))
    played = [whole_try(challenge, f"Pupil {it}", it) for it in range(max(_CLASSES))]
    sent = [challenge_links.address(challenge_links.of_try(challenge, it)) for it in played]
    for count in _CLASSES:
        with browser.new_context(viewport=TABLET) as context:
            page = context.new_page()
            visit(page, url + challenge_links.address(challenge_links.of_challenge(challenge)))
            wait_for_snapshot(page)
            page.get_by_role("link", name="All results").click()
            page.wait_for_selector(".figures-card")
            chat = "\n".join(f"[02/01/2027, 17:05] A parent: {url}{it}" for it in sent[:count])
            yield [
                f"{GAMES[game].title}, {count} results",
                f"{page.evaluate(_PASTE, [chat, count]) / 1000:.2f} s",
                f"{median(len(it.actions) for it in played[:count]):.0f}",
                f"{median(map(len, sent[:count])):.0f} ({max(map(len, sent[:count]))})",
                f"{page.evaluate(_STORED):,}",
                f"{os.getloadavg()[0]:.1f}",
            ]


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        report.table(
            "From pasting a chat of Classic games to the painted table (one run, a new profile)",
            ["Chat", "Time", "Median actions", "Link (longest)", "Characters stored", "Load"],
            (row for game in GAMES for row in _rows(browser, url, game)),
        )
