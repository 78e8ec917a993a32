"""Playing by keyboard: arrows move over the board, Enter taps, `/` types a move.

Off the board, the arrows walk through the moves of a review.
"""

from collections.abc import Callable
from math import hypot

import js

from parlour.ui.keys import Key, belongs_to_input_method
from parlour.web.bridge import Js, after_paint, listen, plain
from parlour.web.input.controls import TYPED_IN

_ANYWHERE = {
    "ctrl+z": "undo",
    "ctrl+shift+z": "redo",
    "ctrl+y": "redo",
    "/": "type",
    "Escape": "cancel",
}
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_TWISTS = {"1": "by-90", "2": "by-180", "3": "by-270"}
_WALKS = {
    "ArrowLeft": "step -1",
    "ArrowRight": "step 1",
    "j": "step -1",
    "k": "step 1",
    "ArrowUp": "side_line -1",
    "ArrowDown": "side_line 1",
    "Home": "to_start",
    "End": "to_end",
}


class Keyboard:
    """The board is one stop for Tab, at the target that was used last."""

    def __init__(self, run: Callable[..., bool]) -> None:
        self._run = run
        self._in_use = False
        listen(js.document, "keydown", self._press)
        listen(js.document, "pointerdown", lambda _event: self._use(False))
        listen(js.document, "focusin", self._focused)

    def keep_place(self) -> None:
        """After a redraw, give a new board its Tab stop, and the focus if that was lost."""
        # Focusing forces a layout. The next key can't wait for it, but a tap needn't.
        if self._in_use:
            _restore_focus()
        else:
            after_paint(_restore_focus)

    def _use(self, in_use: bool) -> None:
        """We move the focus ourselves, and to a child who taps, its ring looks like a choice."""
        if in_use != self._in_use:
            self._in_use = in_use
            js.document.documentElement.toggleAttribute("data-keys", in_use)

    def _focused(self, event: Js) -> None:
        if event.target.matches("[data-place]"):
            if stop := _tab_stop():
                stop.tabIndex = -1
            event.target.tabIndex = 0

    def _press(self, event: Js) -> None:
        self._use(True)
        _restore_focus()
        # Autofill sends key events without a key.
        if not getattr(event, "key", "") or belongs_to_input_method(
            event.keyCode, composing=event.isComposing
        ):
            return
        control = event.ctrlKey or event.metaKey
        key = Key(event.key, event.code, control, event.altKey, event.shiftKey).name
        target = js.document.activeElement
        if event.repeat and key == "Enter":
            # A key that is held too long would go on to press whatever comes next.
            handled = True
        elif target.closest("dialog"):
            handled = key == "Enter" and self._in_field(key, target)
        elif target.matches(TYPED_IN):
            handled = self._in_field(key, target)
        elif key in _ANYWHERE:
            handled = self._run(_ANYWHERE[key])
        else:
            # A slider or a radio button has its own use for the arrows.
            handled = not target.matches("input") and self._on_page(key, target)
        if handled:
            event.preventDefault()

    def _in_field(self, key: str, field: Js) -> bool:
        command = field.getAttribute("data-enter")
        if command and key == "Enter" and field.value.strip():
            if self._run(command, field.value):
                field.value = ""
            else:
                field.select()
        elif command and key == "Escape":
            field.blur()
            self.keep_place()
        else:
            return False
        return True

    def _on_page(self, key: str, target: Js) -> bool:
        place = target.getAttribute("data-place")
        if key in ("Enter", " ") and target.matches("[data-board] [data-do]"):
            self._run(*target.dataset.do.split())
        elif key in _TWISTS and target.hasAttribute("data-twist"):
            self._run("drop", target.dataset.do.split()[-1], _TWISTS[key])
        elif place and key in _ARROWS:
            (column, row), (dx, dy) = map(int, place.split()), _heading(target, key)
            if beside := js.document.querySelector(f'[data-place="{column + dx} {row + dy}"]'):
                beside.focus()
        else:
            return key in _WALKS and self._run(*_WALKS[key].split())
        return True


def _heading(target: Js, key: str) -> tuple[int, int]:
    """The way that an arrow key points on the screen, in the board's own columns and rows."""
    (dx, dy), lie = _ARROWS[key], target.getScreenCTM()
    scale = hypot(lie.a, lie.b)
    return round((lie.a * dx + lie.b * dy) / scale), round((lie.c * dx + lie.d * dy) / scale)


def _tab_stop() -> Js:
    return js.document.querySelector('[data-place][tabindex="0"]')


def _restore_focus() -> None:
    find = js.document.querySelector
    stop = _tab_stop()
    if not stop and (stop := find("[data-board] [data-drag]") or find("[data-cell]")):
        stop.tabIndex = 0
    lost = js.document.activeElement.matches("body, [hidden] *")
    if lost and (home := stop or find("h1")):
        home.focus(plain({"preventScroll": True}))
