"""iPads and plain hosts, each played by a stand-in."""

import shutil

import pytest
from playwright.sync_api import expect

from parlour import record
from parlour.cli.server import Handler
from tests.browser.site import Site
from tests.browser.visitor import Visitor
from tools import ROOT

AS_APPLE = """
Object.defineProperty(navigator, "platform", {value: "MacIntel"});
if (globalThis.document) Object.defineProperty(navigator, "maxTouchPoints", {value: %d});
// Pyodide compiles a small module as it is imported, unless it knows that it is on iOS.
const plainCompile = WebAssembly.compile;
globalThis.guarded = true;
WebAssembly.compile = bytes => (globalThis.guarded = false, plainCompile(bytes));
"""
AS_INSTALLED_ON_IOS = """
navigator.standalone = true;
navigator.share = async ({files: [file]}) => {
    window.shared = {name: file.name, text: await file.text()};
};
"""


class PlainHost(Handler):
    """Knows only the web's oldest types."""

    def guess_type(self, path):
        known = str(path).endswith((".html", ".css", ".js", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"


def ask_for_a_hint(visitor):
    visitor.go("#/new/chabyrinthe?seed=3").press("Hint")
    expect(visitor.page.get_by_role("status")).to_contain_text("Hint:", timeout=60_000)
    [worker] = visitor.page.workers
    return worker


def test_everything_works_on_a_host_that_knows_few_types(page, tmp_path):
    with Site(tmp_path, ROOT / "dist", PlainHost) as site:
        visitor = Visitor(page, site.url).open()
        expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=30_000)
        ask_for_a_hint(visitor.reload())
    assert visitor.troubles == []


@pytest.mark.browser_context_args(service_workers="block")
@pytest.mark.parametrize(("touch_points", "guarded"), [(5, True), (0, False)], ids=["iPad", "Mac"])
def test_pyodide_tells_an_ipad_from_a_mac_in_the_worker(page, tmp_path, touch_points, guarded):
    build = shutil.copytree(ROOT / "dist", tmp_path / "build")
    [interpreter] = build.glob("interpreter-*.js")
    interpreter.write_bytes((AS_APPLE % touch_points).encode() + interpreter.read_bytes())
    with Site(tmp_path, build) as site:
        worker = ask_for_a_hint(Visitor(page, site.url).open())
        assert worker.evaluate("guarded") == guarded


def test_the_installed_ios_app_exports_through_the_share_sheet(visitor):
    visitor.page.add_init_script(AS_INSTALLED_ON_IOS)
    visitor.open("#/new/gype").type("line FBSTTSBF")
    visitor.press("Menu")
    visitor.press("More")
    visitor.press("Export this game")
    shared = visitor.page.wait_for_function("() => window.shared").json_value()
    assert shared["name"].endswith(".parlour.json")
    assert record.loads(shared["text"]).actions == ["line FBSTTSBF"]


def test_a_share_or_an_export_that_fails_says_so_and_one_that_is_closed_does_not(visitor):
    page = visitor.page
    page.add_init_script("""navigator.standalone = true;
        navigator.share = async () => { throw new DOMException("", window.fault); };""")
    visitor.open("#/new/gype").type("line FBSTTSBF")
    for fault, alerts in (("AbortError", 0), ("NotAllowedError", 1)):
        page.evaluate("it => window.fault = it", fault)
        visitor.do("open menu", "open menu-more", "export")
        expect(page.get_by_role("alert").filter(has_text="couldn't save")).to_have_count(alerts)
    visitor.do("open menu", "open menu-more", "send", "stay 0", "send")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("couldn't share")
