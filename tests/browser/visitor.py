"""Someone at the page, who has only taps, drags and keys."""

import json

from parlour import record

PREFIX = "parlour:/parlour/:"
_GO = """address => new Promise(done => {
    if (location.hash === address) done();
    addEventListener("hashchange", () => setTimeout(done), {once: true});
    location.hash = address;
})"""
_SHORT_PAUSES = """{
    const set = setTimeout;
    window.setTimeout = (then, delay, ...rest) =>
        set(then, delay > 300 && delay < 7000 ? delay / 10 : delay, ...rest);
}"""
_SAME_LUCK = """let last = 1;
    crypto.getRandomValues = bytes => {
        bytes.forEach((_, n) => bytes[n] = last = last * 16807 % 2147483647);
        return bytes;
    };"""
PHONE = {"width": 360, "height": 640}
TABLET = {"width": 768, "height": 1024}


class Visitor:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.troubles = []
        page.on("console", self._console)
        page.on("pageerror", lambda error: self.troubles.append(str(error)))
        page.context.on("request", self._request)

    def _console(self, message):
        if message.type == "error":
            self.troubles.append(message.text)

    def _request(self, request):
        if not request.url.removeprefix("blob:").startswith((self.url.rsplit("/", 2)[0], "data:")):
            self.troubles.append(f"request to {request.url}")

    def open(self, address=""):
        self.page.goto(self.url + address)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
        return self

    def store(self, key, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + key, text])

    def prefer(self, settings):
        """Have these settings from before the page is opened."""
        key, text = json.dumps(PREFIX + "settings"), json.dumps(json.dumps(settings))
        self.page.add_init_script(f"if (origin !== 'null') localStorage[{key}] ??= {text}")
        return self

    def without_pauses(self):
        """Before the page is opened: cut short the stillness that lets a child follow a move."""
        self.page.add_init_script(_SHORT_PAUSES)
        return self

    def with_same_luck(self):
        """Before the page is opened: have a new game dealt alike in every run."""
        self.page.add_init_script(_SAME_LUCK)
        return self

    def go(self, address):
        """Change the address, and wait for its screen."""
        self.page.evaluate(_GO, address)
        self.page.wait_for_selector("html:not([data-fetching])", state="attached")
        return self

    def resume(self, match):
        self.store(f"match:{match.id}", record.dumps(match))
        return self.go(f"#/play/{match.id}")

    def target(self, name):
        return self.page.locator(f'[data-do="tap {name}"]')

    def tap(self, *names):
        for name in names:
            self.target(name).tap()

    def do(self, *commands):
        """Tap the control that gives each command, whatever the language."""
        for command in commands:
            self.page.locator(f'button[data-do="{command}"]').last.tap()

    def press(self, label):
        """Tap the button or link of that name."""
        button = self.page.get_by_role("button", name=label, exact=True)
        button.or_(self.page.get_by_role("link", name=label, exact=True)).last.tap()

    def drag(self, source, target):
        """Drag with a finger."""
        start, end = (_middle(self.target(name).bounding_box()) for name in (source, target))
        session = self.page.context.new_cdp_session(self.page)
        halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        for kind, points in (("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])):
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )
        session.detach()

    def type(self, *actions):
        self.page.keyboard.press("/")
        for action in actions:
            self.page.keyboard.type(action)
            self.page.keyboard.press("Enter")
        self.page.keyboard.press("Escape")

    @property
    def actions(self):
        rows = self.page.locator("[data-log] [data-action]")
        return rows.evaluate_all("rows => rows.map(row => row.dataset.action)")

    @property
    def saved(self):
        """The text that is stored for the match on the screen."""
        key = f"{PREFIX}match:{self.page.url.rpartition('/')[2]}"
        return self.page.evaluate("key => localStorage.getItem(key)", key)

    @property
    def match(self):
        return record.loads(self.saved)


def _middle(box):
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
