"""Before Python runs, and when it can't."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import Site
from tools import ROOT
from tools.driving import fetched_before_board, offline_size

FRENCH = pytest.mark.browser_context_args(locale="fr-FR")


def trouble(page):
    """The one start-up message that shows."""
    return page.get_by_role("alert").get_by_role("paragraph")


def hold_back_python(page):
    """Stall the runtime's download; the returned list gets the request to let go."""
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108 - a builtin won't do
    return held


def test_everything_needed_offline_is_small():
    assert 3e6 < offline_size(ROOT / "dist") <= 4.6e6


@FRENCH
def test_little_is_fetched_before_the_first_board(page, site):
    sizes = fetched_before_board(page, site.url, ROOT / "dist")
    kinds = {name.partition("-")[0] for name in sizes}
    assert {"index.html", "pyodide", "library", "parlour", "language", "typeface"} <= kinds
    assert not {"extras", "worker"} & kinds
    assert sum(sizes.values()) <= 4.0e6, sizes


@FRENCH
def test_the_first_question_is_answered_before_python(newcomer):
    page, held = newcomer.page, hold_back_python(newcomer.page)
    page.goto(newcomer.url, wait_until="domcontentloaded")
    expect(page.get_by_text("Deux jeux pour toute la tablée")).to_be_visible()
    page.get_by_role("link", name="Table Gype").tap()
    newcomer.press("Retour")
    page.get_by_role("link", name="Table Gype").tap()
    newcomer.do("way together", "way computer")
    expect(page.get_by_role("button", pressed=True)).to_have_text("Contre l’ordinateur")
    bar = page.get_by_role("progressbar")
    expect(bar).not_to_have_js_property("value", 0)
    assert bar.evaluate("bar => bar.value") < 0.5
    held[0].continue_()
    expect(newcomer.ready().page.get_by_role("button", name="Pépin")).to_be_visible()


def test_a_first_game_can_be_started_before_python_and_the_next_waits_for_it(newcomer):
    page, held = newcomer.page, hold_back_python(newcomer.page)
    page.goto(newcomer.url + "#/setup/chabyrinthe", wait_until="domcontentloaded")
    newcomer.do("way alone", "play")
    expect(page.get_by_text("Setting the table…")).to_be_visible()
    held[0].continue_()
    assert len(newcomer.ready().match.seats) == 1
    newcomer.go("#/setup/chabyrinthe")
    page.add_init_script("WebAssembly.compileStreaming = () => new Promise(() => {})")
    page.unroute_all()
    page.reload(wait_until="domcontentloaded")
    expect(page.get_by_text("Setting the table…")).to_be_visible()
    expect(page.locator("[data-way]")).to_have_count(0)


def test_a_button_pressed_before_python_is_carried_out(newcomer):
    page, held = newcomer.page, hold_back_python(newcomer.page)
    page.goto(newcomer.url, wait_until="domcontentloaded")
    newcomer.press("Settings")
    held[0].continue_()
    expect(newcomer.ready().page.get_by_role("dialog", name="Settings")).to_be_visible()


@FRENCH
@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("delete window.WebAssembly", "besoin de WebAssembly"),
        (
            "WebAssembly.compileStreaming = () => Promise.reject(new RangeError)",
            "pas pu démarrer",
        ),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(page, site, script, why):
    page.add_init_script(script)
    page.goto(site.url)
    expect(trouble(page)).to_contain_text(why)
    expect(page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize(
    "script",
    [
        "delete window.DecompressionStream",
        "CSS.supports = (...asked) => !/color-mix/.test(asked)",
        "CSS.supports = (...asked) => !/:has/.test(asked)",
    ],
    ids=["Safari 16.3", "Chrome 110", "Firefox 120"],
)
def test_an_old_browser_is_told_the_versions_that_the_readme_names(page, site, script):
    page.add_init_script(script)
    # This browser is only pretending: Python would start, and take the message away.
    hold_back_python(page)
    page.goto(site.url, wait_until="domcontentloaded")
    readme = (ROOT / "README.md").read_text("utf-8")
    for version in ("Safari 16.4", "Chrome 112", "Firefox 121"):
        expect(trouble(page)).to_contain_text(version)
        assert version in readme


@pytest.mark.parametrize(
    "file", ["*.wasm", "library-*", "parlour-*.bin", "pyodide.asm.js", "core-*", "interpreter-*"]
)
def test_a_download_that_breaks_off_can_be_tried_again(page, site, file):
    page.route(f"**/{file}", lambda route: route.abort("connectionreset"))
    page.goto(site.url + "#/new/gype")
    expect(trouble(page)).to_contain_text("broke off", timeout=20_000)
    page.unroute_all()
    page.get_by_role("button", name="Try again").tap()
    expect(page.locator("[data-board]")).to_be_visible(timeout=30_000)


def test_a_stalled_download_is_noticed_and_may_still_finish(page, site):
    page.clock.install()
    held = hold_back_python(page)
    page.goto(site.url, wait_until="domcontentloaded")
    # Whatever does arrive starts the watchdog afresh, so time runs on until nothing more does.
    for _try in range(100):
        page.clock.fast_forward(31_000)
        if trouble(page).count():
            break
    expect(trouble(page)).to_contain_text("Nothing has arrived")
    held[0].continue_()
    expect(page.locator("html[data-ready]")).to_be_visible(timeout=30_000)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_error_in_our_python_shows_no_traceback(page, site):
    broken = (ROOT / "dist/index.html").read_text("utf-8").replace("await start()", "1 / 0")
    page.route(site.url, lambda route: route.fulfill(body=broken, content_type="text/html"))
    page.goto(site.url)
    expect(trouble(page)).to_contain_text("couldn't start", timeout=30_000)
    assert "Traceback" not in page.inner_text("body")


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_without_javascript(page, site):
    page.goto(site.url)
    notice = page.locator(".no-script")
    assert "needs JavaScript" in notice.inner_text()
    assert "besoin de JavaScript" in notice.inner_text()


@FRENCH
def test_opened_as_a_file(page):
    page.goto((ROOT / "dist/index.html").as_uri())
    expect(trouble(page)).to_contain_text("comme un fichier")


@FRENCH
def test_served_unbuilt(page, tmp_path):
    with Site(tmp_path, ROOT) as sources:
        page.goto(sources.url)
        expect(page.get_by_text("construire le site")).to_be_visible()
        expect(page.get_by_text("has to be built")).to_be_hidden()
