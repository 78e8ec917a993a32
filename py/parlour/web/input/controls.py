"""What can be pressed in the document, and the commands that its own events send."""

from collections.abc import Callable

import js

from parlour.ui.canvas import Point
from parlour.web.bridge import Js, later, listen

BACKDROP = "backdrop"
TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox], [type=file])"
REPEATING = f"[data-repeats], {TYPED_IN}"
"""What takes a quick second tap. In a field, that selects a word."""
_PRESSED = "[data-do], a[href], button, summary, label, input, textarea, select"


def obey_controls(run: Callable[..., object]) -> None:
    """Run the command of a button that is clicked, a field that changes or a dialog dismissed."""

    def click(event: Js) -> None:
        if control := event.target.closest("[data-do]"):
            run(*control.dataset.do.split())

    def edit(event: Js) -> None:
        field = event.target
        if command := field.getAttribute("data-edit"):
            value = str(int(field.checked)) if field.type == "checkbox" else field.value
            run(*command.split(), value)

    def dismiss(event: Js) -> None:
        if event.target.matches("dialog"):
            run("close")

    listen(js.document, "click", click)
    listen(js.document, "input", edit)
    listen(js.document, "cancel", dismiss, capture=True)


def control_at(point: Point, target: Js = None) -> tuple[Js, str]:
    """Find the control at a point, or round an event's target, and name it by what it does."""
    target = target or js.document.elementFromPoint(*point)
    if not target:
        return None, ""
    if control := target.closest(_PRESSED):
        return control, _name(control)
    if target.matches("dialog") and not encloses(target, point):
        return target, BACKDROP
    return None, ""


def encloses(element: Js, point: Point) -> bool:
    box = element.getBoundingClientRect()
    return bool(box.left <= point[0] <= box.right and box.top <= point[1] <= box.bottom)


def _name(control: Js) -> str:
    if name := control.getAttribute("data-do") or control.getAttribute("href"):
        return str(name)
    field = control.querySelector("input") or control
    if field.matches("[type=checkbox]"):
        return f"{field.getAttribute('data-edit')} {field.checked}"
    if field.matches("input"):
        return f"{field.getAttribute('data-edit')} {field.value}"
    return f"{control.tagName} {control.textContent}"


class Pointing:
    """Sends `point` with the `data-point` of what is pointed at, and with nothing once it is left.

    A finger doesn't point: it would leave the preview on.
    """

    def __init__(self, run: Callable[..., object]) -> None:
        self._run = run
        self._sent = ""
        self._listening = False

    def listen(self) -> None:
        """Begin, once a screen has a use for it: every tap would come by here first."""
        if not self._listening:
            self._listening = True
            listen(js.document, "pointerover", self._over)
            listen(js.document, "focusin", self._focused)

    def _over(self, event: Js) -> None:
        finger = event.pointerType == "touch"
        self._rest_on(None if finger else event.target.closest("[data-point]"))

    def _focused(self, event: Js) -> None:
        if event.target.matches(":focus-visible"):
            self._rest_on(event.target.closest("[data-point]"))

    def _rest_on(self, element: Js) -> None:
        what = str(element.dataset.point) if element else ""
        if what != self._sent:
            self._sent = what
            # The focus may move in the middle of a redraw.
            later(lambda: self._run("point", *what.split()))
