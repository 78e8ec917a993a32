"""Gives a new browser profile the snapshot of an earlier visit, so that the page starts quickly."""

import base64
import json

from tests.browser.visitor import Visitor

_TAKE = """async () => {
    const name = parlour.prefix + "snapshot", cache = await caches.open(name);
    const [key] = await cache.keys(), response = await cache.match(key), reader = new FileReader();
    reader.readAsDataURL(await response.blob());
    await new Promise(done => reader.onload = done);
    const entry = {name, path: new URL(key.url).pathname, headers: [...response.headers]};
    return [entry, reader.result.split(",")[1]];
}"""
_GIVE = """async ({name, path, headers}) => {
    const {body} = await fetch("/snapshot/memory");
    await (await caches.open(name)).put(path, new Response(body, {headers}));
}"""


def mark(page):
    return page.locator("html").get_attribute("data-snapshot")


def outcome(page):
    page.wait_for_selector("html[data-snapshot]", state="attached", timeout=90_000)
    return mark(page)


def save(context, site, folder):
    """Visit the site, and keep the snapshot that it makes."""
    page = Visitor(context.new_page(), site.url).open().page
    assert outcome(page) == "made"
    entry, memory = page.evaluate(_TAKE)
    folder.mkdir()
    (folder / "entry.json").write_text(json.dumps(entry))
    (folder / "memory").write_bytes(base64.b64decode(memory))
    (folder / "index.html").write_text('<link rel="icon" href="data:,">')


def give(context, site, folder):
    """Put it in a profile's storage for a site, from a tab of its own that leaves no history."""
    with context.new_page() as page:
        page.goto(site.beside("snapshot", folder))
        page.evaluate(_GIVE, json.loads((folder / "entry.json").read_text()))
