"""Tells `ui.gestures` of every finger and the mouse, and carries out what it decides."""

from collections.abc import Callable
from math import ceil, dist

import js
from pyodide.ffi import create_proxy

from parlour.ui.canvas import Point
from parlour.ui.gestures import DOUBLE_TAP, REACH, SLOP, Control, Gestures, Touch
from parlour.web.bridge import Js, later, listen
from parlour.web.input import fade_ins
from parlour.web.input.controls import BACKDROP, REPEATING, TYPED_IN, control_at, encloses
from parlour.web.input.dragging import Carried, Twisted, find_piece

_AROUND = [(0, 0), (-15, 0), (15, 0), (0, -15), (0, 15)]
"""Offsets that meet every button whose middle is within `REACH` of a point."""


class Pointer:
    """Answers a tap on the table as the finger lifts, a frame sooner than its click would come.

    Any other control gets the browser's click, or ours where the browser would send none.
    """

    def __init__(self, run: Callable[..., object], catch_up: Callable[[], None]) -> None:
        self._run, self._catch_up = run, catch_up
        self._gestures = Gestures()
        self._elements: dict[int, Js] = {}
        self._carried: dict[int, Carried | Twisted] = {}
        self._view: object = None
        self._view_tapped: object = None
        self._tapped: tuple[Js, str] = None, ""
        self._position: object = None
        self._sliding: int | None = None
        """A finger that the browser took for scrolling, though nothing has scrolled."""
        self._answered: float | None = None
        """When a touch ended whose click must not follow."""
        self._lifted = 0.0
        """When the last touch ended."""
        self._covered: list[Js] = []
        self._misaimed = False
        """Whether the mouse went down on a cover, so that its click will miss the control."""
        self._on_touch_end = create_proxy(self._end_touch)
        listen(js.document, "pointerdown", self._press)
        listen(js.document, "pointermove", self._move)
        listen(js.document, "pointerup", self._release)
        listen(js.document, "pointercancel", self._cancel)
        listen(js.document, "touchend", self._end_touch)
        listen(js.document, "click", self._click, capture=True)
        listen(js.document, "contextmenu", self._long_press)
        listen(js.document, "scroll", lambda _event: self._stop_sliding(), capture=True)
        listen(js, "resize", lambda _event: self._forget_all())

    def redrawn(self, view: object, position: object) -> None:
        """Note which screen and dialog are shown, and how the table stands."""
        if (view, position) != (self._view, self._position):
            self._view, self._position = view, position
            self._gestures.outdate([view, (view, position)])
            self._put_down_idle()

    def cover(self) -> None:
        """Take what wouldn't accept a second tap yet out of reach, for tools that look first.

        It forces a layout, so it waits until a tap on the table has been painted.
        """
        fade_ins.hold_new()
        self._uncover()
        now = js.performance.now()
        if not (point := self._gestures.recent_tap(now)):
            return
        # A sheet is still sliding in, so any part of it may end up under the finger.
        near = [(part, "") for part in js.document.querySelectorAll("dialog[open] > *")]
        if not near or not self._gestures.is_stray(self._control(*control_at(point)), point, now):
            around = [(0, 0)] if self._view == self._view_tapped else _AROUND
            near = [control_at((point[0] + dx, point[1] + dy)) for dx, dy in around]
        # What was tapped may have moved aside for new buttons.
        self._covered = covered = [
            element
            for element, name in (*near, self._tapped)
            if element and self._gestures.is_stray(self._control(element, name), point, now)
        ]
        for element in covered:
            element.style.pointerEvents = "none"
        if covered:
            left = ceil(self._lifted + DOUBLE_TAP - now)
            later(lambda: self._uncover() if self._covered is covered else None, left)

    def _uncover(self) -> None:
        for element in self._covered:
            element.style.pointerEvents = ""
        self._covered = []

    def _control(self, element: Js, name: str) -> Control:
        repeats = bool(element) and element.matches(REPEATING)
        if not name.startswith("tap "):
            return Control(name, self._view, repeats=repeats)
        return Control(
            name,
            (self._view, self._position),
            on_board=element.hasAttribute("data-place"),
            drags=element.matches("[data-drag], [data-twistable] [data-twist]"),
            repeats=repeats,
        )

    def _press(self, event: Js) -> None:
        self._answered = None
        if event.button:
            return
        if event.isPrimary:
            # No other finger is down, whatever releases went missing.
            self._forget_all()
        finger, point, target = event.pointerId, _point(event), event.target
        # The browser chose that target under the covers as they were before catching up.
        misaimed = any(encloses(it, point) for it in self._covered)
        # The last tap may have changed what can be dragged.
        self._catch_up()
        misaimed = misaimed or not target.isConnected
        self._uncover()
        element, name = control_at(point, None if misaimed else target)
        self._elements[finger] = element
        control = self._control(element, name)
        width = None if event.pointerType == "mouse" else event.width
        touch = self._gestures.press(finger, control, point, event.timeStamp, width=width)
        touch.ignored |= fade_ins.is_held(target)
        self._misaimed = misaimed and touch.mouse
        self._put_down_idle()

    def _move(self, event: Js) -> None:
        if not self._elements or not (touch := self._gestures.touches.get(event.pointerId)):
            return
        finger, point = event.pointerId, _point(event)
        element = self._elements[finger]
        if touch.control.drags and element.hasAttribute("data-twist"):
            self._twist(finger, point, event.timeStamp)
            return
        gives = touch.carrying and element.getAttribute("data-gives")
        drawing = gives and element.hasAttribute("data-drag")
        may_leave = touch.control.drags and not (touch.dragging or touch.ignored)
        under, over = control_at(point) if may_leave or drawing else (None, "")
        if self._gestures.move(finger, point, event.timeStamp, over=over):
            self._run("lift", _source(touch))
            self._put_down_idle()
        if drawing and under and under.closest("[data-board]"):
            self._take_from_pile(finger, over)
        if touch.carrying and finger not in self._carried:
            piece = (gives and find_piece(gives)) or find_piece(_source(touch))
            if piece:
                self._carried[finger] = Carried(piece)
        if carried := self._carried.get(finger):
            carried.move(point)

    def _twist(self, finger: int, point: Point, time: float) -> None:
        touch = self._gestures.touches[finger]
        far = touch.carrying or (dist(point, touch.start) > SLOP and not touch.ignored)
        if far and finger not in self._carried:
            self._carried[finger] = Twisted(self._elements[finger], touch.start)
        twisted, begun = self._carried.get(finger), False
        if isinstance(twisted, Twisted):
            twisted.move(point)
            begun = twisted.twist.begun
        if self._gestures.move(finger, point, time, over="" if begun else touch.control.name):
            self._put_down_idle()

    def _take_from_pile(self, finger: int, over: str) -> None:
        """A pile gives up its card on reaching the board, and the same drag goes on with that."""
        touch, before = self._gestures.touches[finger], self._position
        self._run("drop", _source(touch), over.rsplit(maxsplit=1)[-1])
        if self._position == before:
            touch.ignored = True
        else:
            self._gestures.carry_on(finger, (self._view, self._position))
        self._put_down_idle()

    def _release(self, event: Js) -> None:
        if event.pointerId in self._gestures.touches:
            self._finish(event.pointerId, _point(event), event.timeStamp)
            if not (target := event.target).isConnected:
                # The tap took its own button away, so the document won't hear the touch end.
                target.addEventListener("touchend", self._on_touch_end)

    def _finish(self, finger: int, point: Point, time: float) -> None:
        touch, element = self._gestures.touches[finger], self._elements.pop(finger)
        name = touch.control.name
        moved = touch.dragging or dist(point, touch.start) > SLOP
        under, over = control_at(point) if moved else (element, name)
        outcome = self._gestures.release(finger, point, time, over=over)
        held = self._carried.get(finger)
        self._put_down_idle()
        self._answered = self._lifted = time
        self._view_tapped = self._view
        if outcome != "nothing":
            self._tapped = element, name
        if outcome == "drop" and isinstance(held, Twisted):
            self._run("drop", _source(touch), f"by-{held.twist.settled}")
        elif outcome == "drop":
            on_board = under and under.closest("[data-board]")
            self._run("drop", _source(touch), over.split()[-1] if on_board else "")
        elif outcome == "nothing":
            if not touch.ignored and (not name or element.matches(TYPED_IN)):
                self._answered = None
        elif name.startswith("tap "):
            self._run(*name.split())
            control = touch.control._replace(occasion=(self._view, self._position))
            if not self._covered and self._gestures.is_stray(control, point, time):
                # `cover` waits for the paint, and a tool may tap this again before then.
                self._covered, element.style.pointerEvents = [element], "none"
        elif name == BACKDROP:
            self._run("close")
        elif not self._misaimed and (
            touch.plain(time) or (touch.alone and element.matches(TYPED_IN))
        ):
            self._answered = None
        else:
            element.focus()
            element.click()

    def _cancel(self, event: Js) -> None:
        touch = self._gestures.touches.get(event.pointerId)
        if touch and touch.alone and not (touch.carrying or touch.mouse):
            touch.travelled, self._sliding = True, event.pointerId
        else:
            self._forget(event.pointerId)

    def _end_touch(self, event: Js) -> None:
        if self._sliding is not None:
            finger, point = self._sliding, _point(event.changedTouches.item(0))
            if dist(point, self._gestures.touches[finger].start) <= REACH:
                self._sliding = None
                self._finish(finger, point, event.timeStamp)
            self._stop_sliding()
        # No click must follow. Nor a fling, which Chromium would spend the next tap on stopping.
        if self._answered is not None and event.cancelable:
            event.preventDefault()
            self._answered = None

    def _click(self, event: Js) -> None:
        # A mouse clicks even so. The click of a key or a screen reader has no press before it.
        if event.detail and self._answered is not None:
            if event.timeStamp - self._answered < DOUBLE_TAP:
                event.stopPropagation()
                event.preventDefault()
            self._answered = None

    def _long_press(self, event: Js) -> None:
        """A slow finger on a control wants the control, and not the browser's menu."""
        if getattr(event, "pointerType", "") == "touch":
            element, _name = control_at(_point(event), event.target)
            if element and not element.matches(TYPED_IN):
                event.preventDefault()

    def _stop_sliding(self) -> None:
        if self._sliding is not None:
            self._forget(self._sliding)

    def _forget_all(self) -> None:
        for finger in [*self._elements]:
            self._forget(finger)

    def _forget(self, finger: int) -> None:
        if finger == self._sliding:
            self._sliding = None
        self._gestures.cancel(finger)
        self._elements.pop(finger, None)
        self._put_down_idle()

    def _put_down_idle(self) -> None:
        for finger in [*self._carried]:
            touch = self._gestures.touches.get(finger)
            if not (touch and touch.carrying):
                self._carried.pop(finger).put_down()


def _point(event: Js) -> Point:
    return event.clientX, event.clientY


def _source(touch: Touch) -> str:
    return touch.control.name.removeprefix("tap ")
