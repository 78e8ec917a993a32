"""Offline play and updates, with real builds, a real service worker and a server that stops."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.site import Site
from tests.browser.visitor import Visitor
from tools import ROOT, cache

SOURCES = ("assets", "css", "py", "tools", "index.html", "pyscript.toml", "package.json", "LICENSE")
OLD, NEW = "Two games for the whole table", "Two games, newly built"
LINES = ("line FBSTTSBF", "line FBSTTSBF")


@pytest.fixture(scope="module")
def next_build(made_once):
    return made_once("next", build_next) / "dist"


def build_next(copy):
    """Build the project again, with one line of Python changed, and its translations."""
    copy.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy2)(ROOT / name, copy / name)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    # Without the cache, the runtime and the whole library would be compiled again.
    shutil.copytree(cache.FOLDER, copy / cache.FOLDER.relative_to(ROOT))
    for path in (copy / "py/parlour/screens/home/home.py", *copy.glob("assets/translations/*.po")):
        path.write_text(path.read_text("utf-8").replace(OLD, NEW), "utf-8")
    subprocess.run([sys.executable, "-m", "tools.build"], cwd=copy, check=True)


@pytest.fixture
def own_site(tmp_path):
    with Site(tmp_path, ROOT / "dist") as site:
        yield site


@pytest.fixture
def installed(context, own_site, give_snapshot):
    give_snapshot(context, own_site)
    visitor = Visitor(context.new_page(), own_site.url).open()
    expect(visitor.page.get_by_text("Ready to play offline")).to_be_visible(timeout=30_000)
    return visitor


def choose(page, language):
    page.locator('[data-do="open settings"]').tap()
    page.get_by_label(language).tap()
    expect(page.locator("html")).to_have_attribute(
        "lang", page.get_by_label(language).input_value()
    )
    page.keyboard.press("Escape")


def builds_kept(page):
    names = page.evaluate("caches.keys()")
    return sum(not name.endswith((":languages", ":snapshot")) for name in names)


def languages_kept(page):
    urls = page.evaluate("""async () => {
        const cache = await caches.open(parlour.prefix + "languages");
        return (await cache.keys()).map(request => request.url);
    }""")
    return sorted(url.rpartition("/")[2] for url in urls)


def update(visitor):
    with visitor.page.expect_navigation():
        visitor.page.locator("[data-do=update]").tap()
    return visitor.ready()


def look_for_an_update(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_after_one_visit_everything_works_with_no_server(
    browser_type, browser_type_launch_args, browser_context_args, own_site, tmp_path
):
    def start_browser():
        options = browser_type_launch_args | browser_context_args
        return browser_type.launch_persistent_context(tmp_path / "profile", **options)

    with start_browser() as first:
        page = Visitor(first.new_page(), own_site.url).open().page
        expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=30_000)
        for language in ("Français", "English"):
            choose(page, language)
        first.new_cdp_session(page).send("Network.clearBrowserCache")
    own_site.stop()
    with start_browser() as second:
        visitor = Visitor(second.new_page(), own_site.url).open("#/new/chabyrinthe?seed=3")
        visitor.tap("b2", "confirm")
        assert visitor.actions[1:] == ["turn b2 90"]
        visitor.press("Hint")
        expect(visitor.page.get_by_role("status")).to_contain_text("Hint:", timeout=60_000)
        assert len(visitor.page.workers) == 1
        choose(visitor.go("#/").page, "Français")
        expect(visitor.go("#/puzzles").page.get_by_text("Le défi du jour")).to_be_attached()
        visitor.go("#/rules/gype")
        expect(visitor.page.get_by_text("Les deux chemins du Chapeau")).to_be_attached()
        assert visitor.page.evaluate("document.fonts.load('900 1em Nunito').then(it => it.length)")
        assert visitor.page.evaluate("fetch('licences.txt').then(it => it.ok)")
        assert [it for it in visitor.troubles if "ERR_CONNECTION_REFUSED" not in it] == []


EMPTY = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
LOSE = """async part => {
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const it of await cache.keys()) if (it.url.includes(part)) await cache.delete(it);
    }
}"""


def expect_status(page, status):
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", status, timeout=60_000)


def expect_to_start_with_no_server(visitor, site):
    site.stop()
    visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    expect_status(visitor.reload().page, "ready")


def test_emptied_storage_is_filled_again_by_the_next_visit(installed, own_site):
    installed.page.evaluate(EMPTY)
    expect_status(installed.reload().page, "ready")
    expect_to_start_with_no_server(installed, own_site)


@pytest.mark.parametrize("part", ["extras-", "language-"])
def test_a_lost_file_is_admitted_and_fetched_once_the_network_is_back(installed, own_site, part):
    page = installed.page
    choose(page, "Deutsch")
    own_site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(LOSE, part)
    look_for_an_update(page)
    expect_status(page, "failed")
    own_site.requests.clear()
    with own_site:
        page.evaluate("dispatchEvent(new Event('online'))")
        expect_status(page, "ready")
        [fetched] = (it for it in own_site.requests if "service-worker" not in it)
        assert part in fetched
        expect_to_start_with_no_server(installed, own_site)
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_first_copy_that_failed_is_tried_again(context, own_site, give_snapshot, tmp_path):
    give_snapshot(context, own_site)
    broken = shutil.copytree(ROOT / "dist", tmp_path / "broken")
    (broken / "licences.txt").unlink()
    own_site.publish(broken)
    visitor = Visitor(context.new_page(), own_site.url).open()
    expect_status(visitor.page, "failed")
    own_site.publish(ROOT / "dist")
    look_for_an_update(visitor.page)
    expect_status(visitor.page, "ready")
    expect_to_start_with_no_server(visitor, own_site)


def test_an_emptied_build_that_the_host_has_replaced_gives_way(installed, own_site, next_build):
    installed.page.evaluate(EMPTY)
    own_site.publish(next_build)
    expect_status(installed.reload().page, "ready")
    expect_to_start_with_no_server(installed, own_site)
    expect(installed.page.get_by_text(NEW)).to_be_visible()


def test_a_damaged_build_that_the_host_has_replaced_still_starts(installed, own_site, next_build):
    page = installed.page
    page.evaluate(LOSE, ".bin")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    own_site.publish(next_build)
    expect(installed.reload().page.get_by_text(NEW)).to_be_visible()
    expect_status(update(installed).page, "ready")


def test_the_browser_finds_it_installable(installed):
    tools = installed.page.context.new_cdp_session(installed.page)
    found = tools.send("Page.getAppManifest")
    assert found["errors"] == []
    for icon in json.loads(found["data"])["icons"]:
        size = installed.page.evaluate(
            "async src => (await createImageBitmap(await (await fetch(src)).blob())).width",
            icon["src"],
        )
        assert icon["sizes"] == f"{size}x{size}"


def test_an_update_is_offered_never_forced_and_fetches_only_what_changed(
    installed, own_site, next_build
):
    page = installed.go("#/new/gype").page
    installed.type(*LINES)
    installed.tap("b0")
    other = Visitor(page.context.new_page(), own_site.url).open()
    own_site.publish(next_build)
    own_site.requests.clear()
    look_for_an_update(other.page)
    offer = other.page.get_by_role("button", name="new version")
    expect(offer).to_be_visible(timeout=30_000)
    assert [
        it for it in own_site.requests if "pyodide" in it or "pyscript" in it or "library" in it
    ] == []
    expect(other.reload().page.get_by_text(OLD)).to_be_visible()

    offer.tap()
    expect(other.page.get_by_text(NEW)).to_be_visible()
    installed.tap("b1")
    assert installed.actions == [*LINES, "b0-b1"], "the first tab was in mid-move, and went on"
    other.page.close()
    opening = Visitor(page.context.new_page(), own_site.url).open()
    assert builds_kept(page) == 2, "the first tab still runs the old build"
    opening.page.close()
    installed.press("Menu")
    installed.press("More")
    with page.expect_navigation():
        page.get_by_role("button", name="new version").tap()
    assert installed.ready().actions == [*LINES, "b0-b1"]
    expect(installed.go("#/").page.get_by_text(NEW)).to_be_visible()
    assert builds_kept(page) == 1
    assert installed.troubles == other.troubles == []


def test_the_languages_in_use_and_no_others_are_kept_across_an_update(
    installed, own_site, next_build
):
    page = installed.page
    assert [it for it in own_site.requests if "language-" in it] == []
    choose(page, "Deutsch")
    [old], [new] = (build.glob("language-de-*") for build in (ROOT / "dist", next_build))
    assert old.name != new.name
    own_site.publish(next_build)
    look_for_an_update(page)
    page.locator("[data-do=update]").wait_for()
    # Too late for the update to bring its new wording.
    own_site.publish(ROOT / "dist")
    choose(page, "Nederlands")
    [dutch] = (ROOT / "dist").glob("language-nl-*")
    own_site.stop()
    expect(update(installed).page.get_by_text("Mijn partijen")).to_be_visible()
    choose(page, "Deutsch")
    expect(page.get_by_text("Zwei Spiele für den ganzen Tisch")).to_be_visible()
    assert languages_kept(page) == [new.name, dutch.name]


def test_french_is_kept_for_those_whose_build_had_it_built_in(installed, own_site, next_build):
    page = installed.page
    page.evaluate("caches.delete(parlour.prefix + 'languages')")
    installed.store("settings", '{"version": 1, "language": "fr"}')
    own_site.publish(next_build)
    look_for_an_update(page)
    page.locator("[data-do=update]").wait_for()
    own_site.stop()
    expect(update(installed).page.get_by_text("Deux jeux pour toute la tablée")).to_be_visible()


def test_a_half_fetched_update_leaves_the_old_build_working(
    installed, own_site, next_build, tmp_path
):
    broken = shutil.copytree(next_build, tmp_path / "broken")
    [archive] = broken.glob("parlour-*.bin")
    archive.write_bytes(archive.read_bytes()[:5000])
    own_site.publish(broken)
    outcome = installed.page.evaluate("""async () => {
        const {installing} = await (await navigator.serviceWorker.ready).update();
        return new Promise(done => installing.onstatechange = () => done(installing.state));
    }""")
    assert outcome == "redundant"
    own_site.stop()
    page = installed.reload().page
    expect(page.get_by_text(OLD)).to_be_visible()
    expect(page.get_by_role("button", name="new version")).to_have_count(0)


def test_two_copies_and_a_neighbour_on_one_origin_keep_apart(
    installed, own_site, next_build, tmp_path
):
    page = installed.go("#/new/gype").page
    page.evaluate("caches.open('neighbour')")
    (tmp_path / "other").symlink_to(next_build)
    other = Visitor(page.context.new_page(), own_site.url.replace("parlour", "other")).open()
    expect(other.page.get_by_text("Ready to play offline")).to_be_visible(timeout=30_000)
    expect(other.reload().go("#/games").page.get_by_text("No games yet")).to_be_visible()
    assert builds_kept(page) == 3


def test_plain_http_says_why_there_is_no_offline_play(visitor):
    visitor.page.add_init_script(
        "delete Navigator.prototype.serviceWorker;"
        "Object.defineProperty(window, 'isSecureContext', {value: false})"
    )
    visitor.open().press("Not available offline")
    expect(visitor.page.get_by_text("this address is plain HTTP")).to_be_visible()
    expect(visitor.page.get_by_text("Add to Home Screen").first).to_be_visible()
