"""Small helpers for calling JavaScript: values, events and timers."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_once_callable, create_proxy

Js: TypeAlias = Any
"""A JavaScript value. Its `null` is falsy here, but is not None."""
Attempt: TypeAlias = Callable[[Callable[[], object]], None]
"""Does some of the app's work, so that a refusal becomes its alert, and redraws."""

_parse = js.JSON.parse
_awaiting_paint: deque[Callable[[], object]] = deque()
_handlers: dict[tuple[int, str, bool], tuple[Js, list[Callable[[Js], object]]]] = {}
"""Each with its target, which keeps its id only while it is held."""
_tasks: set[asyncio.Task[None]] = set()
_MINUTE = 60_000


def plain(value: object) -> Js:
    """Copy lists and dicts to JavaScript. JSON is quicker than converting them piece by piece."""
    return _parse(json.dumps(value))


def listen(
    target: Js, kind: str, handler: Callable[[Js], object], *, capture: bool = False
) -> None:
    """Handle an event for the life of the page. A listener for each element would leak.

    Handlers of one event share a listener, in this order: entering Python costs more than most do.
    """
    _target, handlers = _handlers.setdefault((target.js_id, kind, capture), (target, []))

    def handle(event: Js) -> None:
        for each in handlers:
            each(event)

    if not handlers:
        target.addEventListener(kind, create_proxy(handle), capture)
    handlers.append(handler)


def later(callback: Callable[[], object], delay: float = 0) -> None:
    """Call back once, in so many milliseconds."""
    js.setTimeout(create_once_callable(callback), delay)


def after_paint(callback: Callable[[], object]) -> None:
    """Call back once, when what has just changed is on the screen."""
    # Each waits for two frames of its own: an earlier one's may come before this paint.
    _awaiting_paint.append(callback)
    _two_frames_on()()


@cache
def _two_frames_on() -> Js:
    """The first comes before the coming frame is painted, so no Python runs in that one."""
    then = js.requestAnimationFrame.bind
    call_next = create_proxy(lambda _time: _awaiting_paint.popleft()())
    return then(js.window, then(js.window, call_next))


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run in the background. Never block on a task: Safari can't."""
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def as_time_passes(callback: Callable[[], None]) -> None:
    """Call back once a minute while the page is visible, and when it becomes visible again."""

    def tick(_event: object = None) -> None:
        if not js.document.hidden:
            callback()

    js.setInterval(create_proxy(tick), _MINUTE)
    listen(js.document, "visibilitychange", tick)


class Reminder:
    """One timer, which each setting replaces. So quick play leaves no trail of redraws."""

    def __init__(self) -> None:
        self._callback: Callable[[], None] = lambda: None
        self._ring = create_proxy(lambda: self._callback())  # noqa: PLW0108 - it changes
        self._timer = 0

    def set(self, callback: Callable[[], None], delay: float) -> None:
        """Call back once, in so many milliseconds."""
        js.clearTimeout(self._timer)
        self._callback, self._timer = callback, js.setTimeout(self._ring, delay)
