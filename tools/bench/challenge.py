"""Taking a chat full of a challenge's results into its table."""

import json
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

import parlour
from parlour.core.luck import SEEDS
from parlour.exchange import challenge_links
from parlour.exchange.challenge import Challenge
from parlour.games.registry import GAMES
from parlour.match import Match
from tools import ROOT, report
from tools.bench.saved_games import importing, started
from tools.bench.sites import wait_for_snapshot
from tools.cache import cached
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


def _tries(challenge: Challenge) -> bytes:
    """Play a try for each pupil. Give its link and how many actions it took."""
    played = (whole_try(challenge, f"Pupil {it}", it) for it in range(max(_CLASSES)))
    sent = ((challenge_links.of_try(challenge, it), len(it.actions)) for it in played)
    return json.dumps([(challenge_links.address(link), length) for link, length in sent]).encode()


def _rows(context: BrowserContext, url: str, game: str) -> Iterator[list[str]]:
    challenge = Challenge.of(Match(parlour.new_game(game), seed=SEEDS - 1))
    tries = json.loads(cached(f"tries-{game}.json", [Path(__file__)], partial(_tries, challenge)))
    for count in _CLASSES:
        sent, lengths = zip(*tries[:count], strict=True)
        with context.new_page() as page:
            visit(page, url + challenge_links.address(challenge_links.of_challenge(challenge)))
            page.get_by_role("link", name="All results").click()
            page.wait_for_selector(".figures-card")
            chat = "\n".join(f"[02/01/2027, 17:05] A parent: {url}{it}" for it in sent)
            before = page.evaluate(_STORED)
            yield [
                f"{GAMES[game].title}, {count} results",
                f"{page.evaluate(_PASTE, [chat, count]) / 1000:.2f} s",
                f"{median(lengths):.0f}",
                f"{median(map(len, sent)):.0f} ({max(map(len, sent))})",
                f"{page.evaluate(_STORED) - before:,}",
                f"{os.getloadavg()[0]:.1f}",
            ]
            page.click('[data-do="open deleting"]')
            page.locator("dialog [data-do=delete]").dispatch_event("click")


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        context = browser.new_context(viewport=TABLET)
        with started(context, url) as page:
            wait_for_snapshot(page)
            importing(page)
        report.table(
            "From pasting Classic games to the painted table (one run, on the big device)",
            ["Chat", "Time", "Median actions", "Link (longest)", "Characters stored", "Load"],
            (row for game in GAMES for row in _rows(context, url, game)),
        )
