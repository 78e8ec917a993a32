"""Browser tests play the built site from a sub-path, and fail on any error or foreign request."""

import fcntl
from functools import partial

import pytest

from tests.browser import snapshot
from tests.browser.site import Site
from tests.browser.visitor import TABLET, Visitor
from tools import ROOT
from tools import browser as chromium


@pytest.fixture(scope="session")
def device():
    """Playwright's fixture of this name, which our own test device would hide."""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    own = {"executable_path": chromium.on_path(), "args": chromium.QUIET}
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
def visitor(newcomer, context, site, give_snapshot):
    """Someone with nothing stored but the snapshot, so that the page starts quickly."""
    give_snapshot(context, site)
    return newcomer
