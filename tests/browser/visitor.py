"""Someone at the page, who has only taps, drags and keys."""

from parlour import record
from parlour.games.chabyrinthe.cards import ORIENTATIONS, SHAPE_OF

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

    def target(self, name):
        return self.page.locator(f'[data-do="tap {name}"]')

    def tap(self, *names):
        for name in names:
            self.target(name).tap()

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
        key = f"parlour:/parlour/:match:{self.page.url.rpartition('/')[2]}"
        return self.page.evaluate("key => localStorage.getItem(key)", key)

    @property
    def match(self):
        return record.loads(self.saved)


def taps_for(state, action):
    """List the targets that play `action`, when a chain always asks before it stops."""
    match action.split():
        case ["turn", cell, angle]:
            return [cell, *{"90": [], "180": ["right"], "270": ["left", "left"]}[angle], "confirm"]
        case ["draw"]:
            return ["pile", "confirm"]
        case ["push", slot, card]:
            return [*["right"] * ORIENTATIONS[SHAPE_OF[card]].index(card), slot, "confirm"]
        case ["line", _] | ["stop"]:
            return ["confirm"]
        case ["roll", square]:
            return [square, "roll"]
    origin, target, path = action[:2], action[3:5], action[6:]
    crosses = path and any(state.play(f"{action[:5]}/{way}").rolling for way in ("21", "12"))
    return [
        *([origin] if state.chain is None else []),
        target,
        *([path, "confirm"] if crosses else []),
    ]


def _middle(box):
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
