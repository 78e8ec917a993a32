"""Every screen of a device that holds a great deal, opening a long game, and links' lengths."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import count
from statistics import median

from playwright.sync_api import BrowserContext, FilePayload, Page

import parlour
from parlour import record
from parlour.core.luck import SEEDS
from parlour.exchange import links
from parlour.games.chabyrinthe.head_starts import HEAD_STARTS
from parlour.games.registry import GAMES
from parlour.match import COLOURS, Match, Seat
from tools import ROOT, report
from tools.bench import big_device
from tools.bench.sites import wait_for_snapshot
from tools.driving import TABLET, chromium, serving, store, visit
from tools.players import long_match, whole_match

_RUNS = 3
_LINKS = 20
_FAMILY = tuple(map(Seat, ["Maman", "Léa", "Grand-père", "Timothée"], COLOURS))
_UNTIL_PAINTED = """([what, selector]) => new Promise(done => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
    if (what.startsWith("#")) location.hash = what;
    else if (what.startsWith("[")) document.querySelector(what).click();
    else document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", {key: what, bubbles: true}));
})"""
_WATCH_IMPORT = """() => { window.imported = new Promise(done => {
    let start, last, longest = 0;
    const frame = () => {
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        if (document.querySelector(".notice")) done([now - start, longest]);
        else requestAnimationFrame(frame);
    };
    addEventListener("change", () => { start = last = performance.now(); frame(); },
        {capture: true, once: true});
})}"""
_SETTLED = "() => new Promise(done => requestIdleCallback(() => setTimeout(done, 100)))"


def _until(page: Page, what: str, selector: str) -> float:
    """Go to an address, click a control or press a key, and time the paint of the outcome."""
    page.evaluate(_SETTLED)
    return float(page.evaluate(_UNTIL_PAINTED, [what, selector]))


def _opening(address: str, selector: str, page: Page) -> float:
    _until(page, "#/about", ".prose")
    return _until(page, address, selector)


def _pressing(address: str, command: str, selector: str, page: Page) -> float:
    control = f'[data-do="{command}"]'
    _opening(address, control, page)
    return _until(page, control, selector)


@cache
def _rout() -> Match:
    """Find a game so lopsided that its result looks through the loser's earlier ones."""
    matches = (whole_match(parlour.new_game("chabyrinthe"), seed) for seed in count())
    return next(it for it in matches if HEAD_STARTS.lopsided(it.state))


def _playing(left: int, selector: str, page: Page) -> float:
    """Type a move of a game that the keenest player is losing, so many actions before its end."""
    whole = _rout()
    seats = [Seat(colour=it) for it in COLOURS[:2]]
    loser = 1 - whole.state.winners[0]
    seats[loser] = seats[loser]._replace(player=big_device.KEENEST)
    at = max(n for n, it in enumerate(whole.steps[: len(whole.steps) - left]) if it.decided)
    match = Match(whole.start, seed=whole.seed, seats=seats, actions=whole.actions[:at])
    store(page, f"match:{match.id}", record.dumps(match))
    _opening(f"#/play/{match.id}", "[data-board]", page)
    page.keyboard.press("/")
    page.fill("input[data-command]", whole.actions[at])
    return _until(page, "Enter", selector)


def _exporting(page: Page) -> float:
    _opening("#/games", ".matches", page)
    click = "it => { const t = performance.now(); it.click(); return performance.now() - t }"
    with page.expect_download():
        return float(page.locator('[data-do="export_all"]').evaluate(click))


SCREENS: dict[str, Callable[[Page], float]] = {
    "My games": partial(_opening, "#/games", ".matches"),
    "My games: its boards too": partial(_opening, "#/games", ".matches .thumbnail svg"),
    "Honours": partial(_opening, "#/honours", ".honours tbody"),
    "Honours: every row": partial(_opening, "#/honours", ".figures-card + .figures-card"),
    "Results": partial(_opening, "#/results", ".matches"),
    "Bin": partial(_opening, "#/bin", ".saved"),
    "Players": partial(_opening, "#/players", ".roster"),
    "A player's page": partial(_pressing, "#/players", f"choose {big_device.KEENEST}", ".climb"),
    "House": partial(_opening, f"#/house/of/{big_device.KEENEST}", ".at-home"),
    "Home": partial(_opening, "#/", ".home"),
    "Who is playing": partial(_pressing, "#/", "open who", "dialog .people"),
    "Set-up": partial(_opening, "#/setup/gype", ".setup"),
    "Set-up: the computer": partial(_pressing, "#/setup/gype", "way computer", ".answered"),
    "A move": partial(_playing, 20, "[data-board]"),
    "The last move": partial(_playing, 0, "[data-result]"),
    "Export all": _exporting,
}


@contextmanager
def started(context: BrowserContext, url: str) -> Iterator[Page]:
    """Open a new tab on the home screen, and wait for its pictures."""
    with context.new_page() as page:
        visit(page, url)
        page.wait_for_selector(".showcase .inset svg:not(.icon)")
        yield page


def importing(page: Page) -> list[str]:
    """Import the big device's file. Give the time, and the longest wait between two frames."""
    _opening("#/games", ".saved", page)
    page.evaluate(_WATCH_IMPORT)
    file = FilePayload(name="all.json", mimeType="application/json", buffer=big_device.exported())
    page.set_input_files("input[type=file]", file)
    time, longest = page.evaluate("imported")
    assert f"{big_device.GAMES} games" in page.inner_text(".notice")
    return [f"{time / 1000:.1f} s", f"{longest:.0f} ms"]


def first_and_repeat(context: BrowserContext, url: str, name: str) -> list[str]:
    """Time a screen just after a start, and then again."""
    runs = []
    for _run in range(_RUNS):
        with started(context, url) as page:
            runs.append([SCREENS[name](page), SCREENS[name](page)])
    return [name, *(f"{median(it):.0f} ms" for it in zip(*runs, strict=True))]


def _long_games(page: Page) -> Iterator[list[str]]:
    for game in GAMES:
        whole, times = whole_match(parlour.new_game(game)), []
        for length in (len(whole.actions), 10 * len(whole.actions)):
            match = long_match(whole.start, length)
            store(page, f"match:{match.id}", record.dumps(match))
            opening = partial(_opening, f"#/play/{match.id}", "[data-board]", page)
            times.append(median(opening() for _run in range(_RUNS)))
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
        context = browser.new_context(viewport=TABLET)
        with started(context, url) as page:
            wait_for_snapshot(page)
        with started(context, url) as page:
            report.table(
                f"Importing {big_device.GAMES:,} games and {big_device.PLAYERS} players (one run)",
                ["Into", "Time", "Longest frame"],
                ([it, *importing(page)] for it in ("An empty device", "One that has them")),
            )
        report.table(
            f"On that device, from the address or the tap to the paint (median of {_RUNS})",
            ["Screen", "First after a start", "Again"],
            (first_and_repeat(context, url, name) for name in SCREENS),
        )
        with started(context, url) as page:
            report.table(
                f"From the address to the paint (median of {_RUNS})",
                ["Opening", "Time", ""],
                _long_games(page),
            )
