"""The snapshot of Python's memory: making it, starting from it, and doing without it."""

import pytest
from playwright.sync_api import expect

from tests.browser.snapshot import mark, outcome
from tests.browser.visitor import Visitor
from tools.driving import in_python

SECRET = "Zebedee Quill"
KEPT = """const cache = await caches.open(parlour.prefix + "snapshot");
    const [key] = await cache.keys();
    window.good ??= await cache.match(key);
    const headers = new Headers(good.headers);
    const label = JSON.parse(decodeURI(headers.get("Label")));
    let body = new Uint8Array(await good.clone().arrayBuffer());"""
PUT_BACK = """headers.set("Label", encodeURI(JSON.stringify(label)));
    await cache.put(key, new Response(body, {headers}));"""
FIND = """const {href} = document.querySelector("link[href*=snapshot]");
    const {src} = document.querySelector("script[src*=interpreter]");
    return Boolean(await (await import(href)).find(src));"""
IS_FROM_SNAPSHOT = """async source => (await (await import(source)).loadPyodide())
    .runPython("'parlour.web.page.page' in sys.modules")"""


def with_kept(page, *statements):
    return page.evaluate(f"async () => {{ {KEPT} {';'.join(statements)} }}")


@pytest.fixture(scope="module")
def made(browser, browser_context_args, site):
    """A first visit, by a player with a name, on which the snapshot was made."""
    with browser.new_context(**browser_context_args) as context:
        visitor = Visitor(context.new_page(), site.url).open("#/new/gype")
        visitor.store("note", SECRET)
        visitor.page.evaluate("""async () => (await caches.open(parlour.prefix + "snapshot"))
            .put("interpreter-0123456789.js", new Response("an old build's"))""")
        in_python(visitor.page, f"import builtins; builtins.player = {SECRET!r}", "0")
        assert outcome(visitor.page) == "made"
        yield visitor
        assert visitor.troubles == []


@pytest.fixture
def returning(made):
    visitor = Visitor(made.page.context.new_page(), made.url)
    with_kept(made.page, PUT_BACK)
    yield visitor
    visitor.page.close()
    assert visitor.troubles == []


def test_it_replaces_an_old_builds_and_holds_nothing_of_the_players(made):
    assert with_kept(made.page, "return (await cache.keys()).length") == 1
    texts = ["parlour.screens.play.play", SECRET, made.match.id, "en-GB", "en_GB"]
    search = f"const all = new TextDecoder('latin1').decode(body); return {texts}"
    assert with_kept(made.page, f"{search}.filter(it => all.includes(it))") == texts[:1]


def test_two_starts_from_it_share_no_luck_and_the_computer_plays(returning):
    starts = []
    for _start in range(2):
        returning.page.goto("about:blank")
        page = returning.open("#/new/chabyrinthe").page
        assert mark(page) == "used"
        match, drawn = returning.match, in_python(page, "import random", "random.random()")
        starts.append((match.id, match.seed, match.state.position(), drawn))
    assert all(first != second for first, second in zip(*starts, strict=True))
    returning.go("#/new/gype?bots=1,0")
    expect(page.locator("[data-action]").first).to_be_attached(timeout=60_000)
    [worker] = page.workers
    source = page.locator("script[src*=interpreter]").evaluate("it => it.src")
    assert worker.evaluate(IS_FROM_SNAPSHOT, source)


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ("", True),
        ("body[body.length >> 1] ^= 1", False),
        ("body = body.slice(0, -1000)", False),
        ("body = 'no snapshot'", False),
        ("label.starts[label.starts.length - 1] += 2 ** 18", False),
        ("label.browser += ' before its update'", False),
    ],
)
def test_only_a_whole_one_from_this_browser_is_found(made, change, found):
    assert with_kept(made.page, change, PUT_BACK, FIND) == found


def test_one_that_pyodide_refuses_gives_a_plain_start_and_is_made_again(made, returning):
    # Whole by its checksum, but with none of Pyodide's own marks.
    made.page.evaluate("""async () => {
        const {keep} = await import(document.querySelector("link[href*=snapshot]").href);
        await keep(document.querySelector("script[src*=interpreter]").src, {
            _module: {HEAPU8: new Uint8Array(20 * 2 ** 20)},
            makeMemorySnapshot: () => new Uint8Array(64),
        });
    }""")
    returning.open("#/new/gype").type("line FBSTTSBF")
    assert returning.actions == ["line FBSTTSBF"]
    assert outcome(returning.page) == "made"
    assert mark(returning.reload().page) == "used"


def test_it_is_made_while_a_child_taps_without_a_pause(newcomer):
    page = newcomer.open("#/new/chabyrinthe?bots=0,1").page
    for _tap in range(300):
        if not mark(page):
            newcomer.tap("b2")
            page.wait_for_timeout(200)
    assert mark(page) == "made"


def test_a_full_device_says_nothing(newcomer):
    page = newcomer.open("#/new/gype").page
    tools = page.context.new_cdp_session(page)
    origin = page.evaluate("origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1000})
    assert outcome(page) == "refused"
    expect(page.locator("[data-board=gype]")).to_be_visible()
