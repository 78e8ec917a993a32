"""A few turns of each game in each browser engine. Playwright can't drive the system's own."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from parlour.ui.gestures import DOUBLE_TAP
from tests.browser.site import Site
from tools import ROOT, browser, engines

TURNS = {
    "chabyrinthe": (["a2", "confirm", "pile", "pile", "left-2", "confirm", "pile", "pile"], 7),
    "gype": (["b0", "c0", "confirm", "confirm", "b0", "b1", "b9", "roll", "c0", "d1"], 6),
}
WATCH = """window.troubles = [];
    for (const kind of ["error", "unhandledrejection"])
        addEventListener(kind, event => troubles.push(String(event.message || event.reason)));
    console.error = (...all) => troubles.push(all.join(" "));"""

IN_A_FRAME = """document.querySelector("iframe")?.remove();
    document.body.insertAdjacentHTML(
        "afterbegin", "<iframe width=700 height=600 src='?frame#/new/gype?bots=1,0'></iframe>");"""


class SeleniumTab:
    def __init__(self, driver):
        self.driver = driver
        self.goto, self.reload = driver.get, driver.refresh

    def evaluate(self, expression):
        return self.driver.execute_script("return eval(arguments[0])", expression)

    def click(self, selector):
        # The drivers take a group, or a shape with no fill, for hidden. So aim the mouse at it.
        box = self.evaluate(
            f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()"
        )
        mouse = ActionBuilder(self.driver, duration=0)
        aim = mouse.pointer_action.move_to_location
        aim(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2).click()
        # Unlike Playwright, they don't wait until a second tap would count.
        mouse.pointer_action.pause(DOUBLE_TAP / 1000)
        mouse.perform()

    def screenshot(self, path):
        self.driver.save_screenshot(path)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=browser.on_path(), args=browser.QUIET
        ).new_page()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = engines.firefox()
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(engines.geckodriver())) as driver:
        yield SeleniumTab(driver)


@contextmanager
def webkit():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = engines.mini_browser()
            options.add_argument("--automation")
            with webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(env=environment)
            ) as driver:
                yield SeleniumTab(driver)
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[chromium, firefox, webkit])
def tab(request):
    with request.param() as tab:
        tab.engine = request.param.__name__
        yield tab


@pytest.fixture
def site(tmp_path):
    # A new origin for each test, so that each is a first visit.
    with Site(tmp_path, ROOT / "dist") as served:
        yield served


def wait_for(tab, selector):
    WebDriverWait(tab, 90).until(lambda _: tab.evaluate(f"!!document.querySelector('{selector}')"))


def actions(tab):
    return tab.evaluate(
        "[...document.querySelectorAll('[data-action]')].map(it => it.dataset.action)"
    )


@pytest.mark.parametrize("game", TURNS)
def test_a_few_turns_are_played_and_resumed(tab, site, game):
    taps, count = TURNS[game]
    tab.goto(f"{site.url}#/new/{game}?seed=3")
    wait_for(tab, f"[data-ready] [data-board={game}]")
    tab.evaluate(WATCH + "0")
    for target in taps:
        tab.click(f'[data-do="tap {target}"]')
    played = actions(tab)
    assert (len(played), tab.evaluate("troubles")) == (count, [])
    tab.reload()
    wait_for(tab, "[data-ready]")
    assert actions(tab) == played
    tab.screenshot(path=str(ROOT / "build" / f"{tab.engine}-{game}.png"))


def test_the_computer_thinks_in_the_worker(tab, site):
    tab.goto("about:blank")
    tab.goto(f"{site.url}#/new/gype?bots=4,0")
    wait_for(tab, "[data-action]")
    # Had the worker failed, the page would have fetched the bots for itself.
    fetched = tab.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    assert [name for name in fetched if "extras" in name] == []


def test_a_later_visit_starts_from_the_snapshot_with_new_luck(tab, site):
    tab.goto("about:blank")
    tab.goto(site.url)
    # WebKit's driver browses privately, and forgets a cache that no page holds open.
    # So this page stays, and the later visits are in frames.
    tab.evaluate("window.held = caches.open(parlour.prefix + 'snapshot'); 0")
    wait_for(tab, "[data-ready][data-snapshot]")
    addresses = set()
    for _visit in range(2):
        tab.evaluate(IN_A_FRAME)
        WebDriverWait(tab, 90).until(
            lambda _: tab.evaluate("!!frames[0].document.querySelector('[data-action]')")
        )
        assert tab.evaluate("frames[0].document.documentElement.dataset.snapshot") == "used"
        fetched = tab.evaluate("frames[0].performance.getEntries().map(it => it.name)")
        assert [name for name in fetched if "extras" in name] == []
        addresses.add(tab.evaluate("frames[0].location.hash"))
    assert len(addresses) == 2
