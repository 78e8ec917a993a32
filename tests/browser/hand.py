"""Fingers on the glass, as real touch events that carry their own times, so nothing sleeps."""

import time
from math import cos, radians, sin

_MIDDLE = """async element => {
    // A tap's words and targets follow it by two frames.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    while (element.closest("[data-arrival=held]")) await new Promise(requestAnimationFrame);
    element.closest("dialog")?.getAnimations().forEach(it => it.finish());
    element.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


class Hand:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._now = time.time()
        self._fingers = {}

    def aim(self, locator):
        """Take a second to find something."""
        self._now = max(self._now, time.time()) + 1
        return locator.evaluate(_MIDDLE)

    def down(self, point, finger=0, after=0, width=2):
        """Put a finger down, or move it, so many milliseconds after the last event."""
        kind = "touchMove" if finger in self._fingers else "touchStart"
        self._fingers[finger] = {"id": finger, "x": point[0], "y": point[1], "radiusX": width / 2}
        self._send(kind, [*self._fingers.values()], after)

    def up(self, finger=0, after=60):
        self._send("touchEnd", [self._fingers.pop(finger)], after)

    def tap(self, point, after=0, held=60):
        self.down(point, after=after)
        self.up(after=held)

    def double_tap(self, point, gap=120):
        self.tap(point)
        self.tap((point[0] + 3, point[1] - 2), after=gap)

    def slow_double_tap(self, point):
        self.double_tap(point, gap=500)

    def flat_tap(self, point):
        self.down(point, width=116)
        self.up()

    def bounce(self, point):
        self.tap(point)
        self.tap(point, after=15, held=20)

    def long_press(self, point):
        self.tap(point, held=1200)

    def slide(self, point):
        self.down((point[0] - 9, point[1] - 9))
        self.down(point, after=30)
        self.down((point[0] + 9, point[1] + 9), after=30)
        self.up()

    def twist(self, middle, angle, radius=30):
        """Drag clockwise round a point, from above it."""
        for bearing in map(radians, range(0, angle + 1, 30)):
            point = middle[0] + radius * sin(bearing), middle[1] - radius * cos(bearing)
            self.down(point, after=20)
        self.up()

    def two_fingers(self, point):
        self.down((point[0] - 8, point[1]))
        self.down((point[0] + 8, point[1]), finger=1, after=5)
        self.up()
        self.up(finger=1, after=10)

    def beside_thumb(self, point, thumb):
        self.down(thumb, finger=1)
        self.tap(point, after=600)
        self.up(finger=1, after=200)

    def _send(self, kind, points, after):
        self._now += after / 1000
        event = {"type": kind, "touchPoints": points, "timestamp": self._now}
        self._session.send("Input.dispatchTouchEvent", event)
