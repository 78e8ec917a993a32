"""Browser tests play the built site from a sub-path, and fail on any error or foreign request."""

import pytest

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


@pytest.fixture
def visitor(page, site):
    visitor = Visitor(page, site.url)
    yield visitor
    assert visitor.troubles == []
