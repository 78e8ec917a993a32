"""Opening a long list of games and a long game, and the length of links."""

from collections.abc import Iterable, Iterator
from statistics import median

from playwright.sync_api import Page

import parlour
from parlour import record
from parlour.core.luck import SEEDS
from parlour.exchange import links
from parlour.games.registry import GAMES
from parlour.match import COLOURS, Match, Seat
from tools import ROOT, report
from tools.bench.sites import wait_for_snapshot
from tools.driving import TABLET, chromium, in_python, serving, store, visit
from tools.players import long_match, whole_match

_GAMES = 500
_RUNS = 3
_LINKS = 20
_FAMILY = tuple(map(Seat, ["Maman", "Léa", "Grand-père", "Timothée"], COLOURS))
_COUNT_REPLAYS = """
from parlour import record
replays, read = [], record.read
record.read = lambda fields: replays.append(1) or read(fields)
"""
_OPEN = """([address, selector]) => new Promise(done => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, {subtree: true, childList: true});
    location.hash = address;
})"""


def _time(page: Page, address: str, selector: str) -> float:
    times = []
    for _run in range(_RUNS):
        page.evaluate(_OPEN, ["#/about", ".prose"])
        times.append(page.evaluate(_OPEN, [address, selector]))
    return float(median(times))


def _rows(page: Page) -> Iterator[list[str]]:
    usual = {game: whole_match(parlour.new_game(game)) for game in GAMES}
    for number in range(_GAMES):
        match = [*usual.values()][number % len(usual)]
        match = match.copy(label=match.label._replace(id=f"game-{number}"))
        store(page, f"match:{match.id}", record.dumps(match))
    in_python(page, _COUNT_REPLAYS, "None")
    time = _time(page, "#/games", ".matches")
    yield [
        f"A list of {_GAMES} games",
        f"{time:.0f} ms",
        f"{in_python(page, '', 'len(replays)')} replayed",
    ]
    for game, whole in usual.items():
        times = []
        for length in (len(whole.actions), 10 * len(whole.actions)):
            match = long_match(whole.start, length)
            store(page, f"match:{match.id}", record.dumps(match))
            times.append(_time(page, f"#/play/{match.id}", "[data-board]"))
            ratio = f"{times[-1] / times[0]:.1f} times as long" if times[1:] else ""
            yield [
                f"{GAMES[game].title}, {len(match.actions):,} actions",
                f"{times[-1]:.0f} ms",
                ratio,
            ]


def _lengths(matches: Iterable[Match]) -> str:
    lengths = []
    for match in matches:
        named = match.copy(seating=match.seating._replace(seats=_FAMILY[: len(match.seats)]))
        named.seal(range(1, len(named.seats)))
        lengths.append(len(links.address(named)))
    return f"{median(lengths):.0f} ({max(lengths)})"


def _link_rows() -> Iterator[list[str]]:
    seeds = range(SEEDS - _LINKS, SEEDS)
    for game, spec in GAMES.items():
        four, two = parlour.new_game(game, players=4), parlour.new_game(game)
        yield [
            spec.title,
            _lengths(long_match(four, 90, seed) for seed in seeds),
            _lengths(whole_match(two, seed) for seed in seeds),
        ]


def main() -> None:
    """Print the tables."""
    report.table(
        f"Characters in a link after the site's address: median of {_LINKS} games (longest)",
        ["Game", "Four players, 90 actions", "Two players, whole game"],
        _link_rows(),
    )
    with serving(ROOT / "dist") as url, chromium() as browser:
        visit(page := browser.new_page(viewport=TABLET), url)
        wait_for_snapshot(page)
        report.table(
            f"From the address to the paint (median of {_RUNS})",
            ["Opening", "Time", ""],
            _rows(page),
        )
