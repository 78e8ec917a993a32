"""Browser tests play the built site from a sub-path, and fail on any error or foreign request."""

import fcntl
from functools import partial

import pytest

from tests.browser import snapshot
from tests.browser.site import Site
from tests.browser.visitor import TABLET, Visitor
from tools import ROOT
from tools import browser as chromium

_UNOPTIMISED = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
"""Optimising Python's WebAssembly takes a second at each start, which few tests win back.

`test_full_chromium.py` runs it as players do.
"""
_NO_OFFLINE_COPY = """if (self.ServiceWorkerContainer)
    ServiceWorkerContainer.prototype.register = () => new Promise(() => {})"""
_NO_GUARDS = """{
    // Each touch seems to come long after the last, and to be long past, so none is a double tap.
    let touches = 0;
    addEventListener("pointerdown", () => touches++, true);
    const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return get.call(this) + 2000 * touches - 1e8; },
    });
    new MutationObserver(changes => changes.forEach(({target: {dataset}}) => {
        if (dataset.arrival === "held") dataset.arrival = "done";
    })).observe(document, {subtree: true, attributeFilter: ["data-arrival"]});
}"""
"""Spares a test the second for which the page refuses a tap that may be a slip."""


@pytest.fixture(scope="session")
def device():
    """Playwright's fixture of this name, which our own test device would hide."""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    own = {"executable_path": chromium.on_path(), "args": [*chromium.QUIET, _UNOPTIMISED]}
    return browser_type_launch_args | own


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": TABLET, "has_touch": True, "locale": "en-GB"}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    assert (ROOT / "dist" / "index.html").exists(), "build the site first: make dist"
    with Site(tmp_path_factory.mktemp("origin"), ROOT / "dist") as served:
        yield served


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """One folder for all the processes of a run."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def made_once(shared_folder):
    """Give the folder of that name, which the first process to ask for it has to make."""

    def folder(name, make):
        path = shared_folder / name
        with path.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists():
                make(path)
        return path

    return folder


@pytest.fixture(scope="session")
def give_snapshot(made_once, browser, site):
    def save(folder):
        with browser.new_context() as context:
            snapshot.save(context, site, folder)

    return partial(snapshot.give, folder=made_once("snapshot", save))


@pytest.fixture
def newcomer(page, site):
    """Someone on a first visit, for the tests that are about starting."""
    visitor = Visitor(page, site.url)
    yield visitor
    assert visitor.troubles == []


@pytest.fixture
def hurry(site, give_snapshot):
    """Have a profile start from the snapshot, and do without what few tests are about."""

    def prepare(context, *, offline_copy=False, guards=False):
        give_snapshot(context, site)
        if not offline_copy:
            context.add_init_script(_NO_OFFLINE_COPY)
        if not guards:
            context.add_init_script(_NO_GUARDS)
        return context

    return prepare


@pytest.fixture
def visitor(newcomer, context, hurry, request):
    """Someone with nothing stored. A test's `needs` mark names what `hurry` must leave in."""
    hurry(context, **{need: True for it in request.node.iter_markers("needs") for need in it.args})
    return newcomer


@pytest.fixture
def another(new_context, site, hurry):
    """Bring one more visitor, in a profile of their own."""
    return lambda **options: Visitor(hurry(new_context(**options)).new_page(), site.url)
