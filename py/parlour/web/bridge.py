"""Small helpers for calling JavaScript."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_once_callable, create_proxy

Js: TypeAlias = Any
"""A JavaScript value. Its `null` is falsy here, but is not None."""

_parse = js.JSON.parse
_awaiting_paint: list[Callable[[], object]] = []
_tasks: set[asyncio.Task[None]] = set()


def plain(value: object) -> Js:
    """Copy lists and dicts to JavaScript. JSON is quicker than converting them piece by piece."""
    return _parse(json.dumps(value))


def listen(
    target: Js, kind: str, handler: Callable[[Js], object], *, capture: bool = False
) -> None:
    """Handle an event for the life of the page. A listener for each element would leak."""
    target.addEventListener(kind, create_proxy(handler), capture)


def later(callback: Callable[[], object], delay: float = 0) -> None:
    """Call back once, in so many milliseconds."""
    js.setTimeout(create_once_callable(callback), delay)


def after_paint(callback: Callable[[], object]) -> None:
    """Call back once, when what has just changed is on the screen."""
    if not _awaiting_paint:
        # The first callback comes before the coming frame is painted, and the second after it.
        _next_frame(lambda: _next_frame(_painted))
    _awaiting_paint.append(callback)


def _next_frame(callback: Callable[[], object]) -> None:
    js.requestAnimationFrame(create_once_callable(lambda _time: callback()))


def _painted() -> None:
    callbacks, _awaiting_paint[:] = [*_awaiting_paint], []
    for callback in callbacks:
        callback()


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run in the background. Never block on a task: Safari can't."""
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
