"""Whether the page grows over many games in a row."""

from collections.abc import Iterator

from playwright.sync_api import Page

import parlour
from parlour.games.registry import GAMES
from tools import ROOT, report
from tools.driving import TABLET, chromium, serving, visit
from tools.players import whole_match

_GAMES = 20
_REPORTED = (2, 10, 20)
_WATCH_MEMORY = """
    const {instantiate} = WebAssembly;
    WebAssembly.instantiate = (module, imports) => {
        window.pythonMemory ??= imports?.env?.memory;
        return instantiate(module, imports);
    };"""
_TYPE = """async actions => {
    const box = document.querySelector("[data-command]");
    box.focus();
    for (const action of actions) {
        box.value = action;
        box.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
        await new Promise(done => setTimeout(done));
    }
}"""


def _rows(page: Page, url: str) -> Iterator[list[object]]:
    page.add_init_script(_WATCH_MEMORY)
    visit(page, url)
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    for number in range(1, _GAMES + 1):
        game = list(GAMES)[number % len(GAMES)]
        match = whole_match(parlour.new_game(game), seed=number)
        page.goto(f"{url}#/new/{game}?seed={number}")
        page.locator("[data-board]").wait_for()
        page.evaluate(_TYPE, [step.action for step in match.steps if step.decided])
        assert page.evaluate("!!document.querySelector('[data-result]')")
        page.goto(f"{url}#/")
        if number in _REPORTED:
            # One collection can leave the last game's board behind.
            for _collection in range(3):
                page.wait_for_timeout(2000)
                tools.send("HeapProfiler.collectGarbage")
            metrics = {
                it["name"]: it["value"] for it in tools.send("Performance.getMetrics")["metrics"]
            }
            heaps = metrics["JSHeapUsedSize"], page.evaluate("pythonMemory.buffer.byteLength")
            yield [
                number,
                metrics["Nodes"],
                metrics["JSEventListeners"],
                *(f"{size / 1e6:.1f} MB" for size in heaps),
            ]


def main() -> None:
    """Print the table."""
    with serving(ROOT / "dist") as url, chromium() as browser:
        report.table(
            "Back on the home screen after whole games, alternating, in one page",
            ["Games", "DOM nodes", "Listeners", "JavaScript heap", "WebAssembly memory"],
            _rows(browser.new_page(viewport=TABLET), url),
        )
