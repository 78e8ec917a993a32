"""Files and text on their way out: download, clipboard, share sheet and printer."""

from collections.abc import Callable
from urllib.parse import quote

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from parlour.core.i18n import N_
from parlour.errors import Refusal
from parlour.screens.browser import Shared
from parlour.web.bridge import Attempt, Js, later, plain, spawn

_DOWNLOAD_TIME = 60_000
_PICTURE_SIDE = 1200
_NOT_SHARED = N_("this device couldn't share the link: copy it")


class Sharing:
    """Each call asks the browser at once, while Safari still credits the tap."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    @property
    def can_share(self) -> bool:
        return hasattr(js.navigator, "share")

    def download(self, name: str, text: str) -> None:
        failure = N_("this device couldn't save the file")
        kind = "text/csv" if name.endswith(".csv") else "application/json"
        _save(name, text, kind, self._or_else(failure))

    def save_picture(self, name: str, svg: str) -> None:
        _save_picture(name, svg, self._or_else(N_("this browser couldn't make the picture")))

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        _ask(
            lambda: js.navigator.clipboard.writeText(text),
            lambda worked: self._attempt(lambda: done(worked)),
        )

    def share(self, url: str) -> None:
        _ask(lambda: js.navigator.share(plain({"url": url})), self._or_else(_NOT_SHARED))

    def send(self, text: str, done: Callable[[Shared], None]) -> None:
        def ended(outcome: Shared) -> None:
            self._attempt(lambda: done(outcome))
            self._or_else(_NOT_SHARED)(outcome != "failed")

        # The link is part of the text: given a `url` as well, some apps drop one or the other.
        _ask_how(lambda: js.navigator.share(plain({"text": text})), ended)

    def print(self) -> None:
        # The dialog holds up the script, so it waits until Python has returned.
        js.setTimeout(js.window.print.bind(js.window))

    def _or_else(self, why: str) -> Callable[[bool], None]:
        def refuse() -> None:
            raise Refusal("device", why)

        return lambda worked: None if worked else self._attempt(refuse)


def _save_picture(name: str, svg: str, done: Callable[[bool], None]) -> None:
    """Save a drawing as a PNG file, which chat programs show and an SVG file they don't."""

    async def paint() -> None:
        image, canvas = js.Image.new(), js.document.createElement("canvas")
        image.src = f"data:image/svg+xml,{quote(svg)}"
        try:
            await image.decode()
            scale = _PICTURE_SIDE / max(image.width, image.height)
            canvas.width, canvas.height = round(image.width * scale), round(image.height * scale)
            pen = canvas.getContext("2d")
            # Chat programs turn what is transparent black.
            pen.fillStyle = "#fff"
            pen.fillRect(0, 0, canvas.width, canvas.height)
            pen.drawImage(image, 0, 0, canvas.width, canvas.height)
            canvas.toBlob(create_once_callable(painted))
        except JsException:
            done(False)

    def painted(blob: Js) -> None:
        if blob:
            _save(name, blob, "image/png", done)
        else:
            done(False)

    spawn(paint())


def _save(name: str, content: Js, kind: str, done: Callable[[bool], None]) -> None:
    file = js.File.new(to_js([content]), name, plain({"type": kind}))
    # An app installed on iOS can't download, but its share sheet can save to Files.
    if getattr(js.navigator, "standalone", False) and js.navigator.maxTouchPoints:
        contents = plain({"files": []})
        contents.files.push(file)
        _ask(lambda: js.navigator.share(contents), done)
        return
    link = js.document.createElement("a")
    link.href = url = js.URL.createObjectURL(file)
    link.download = name
    link.click()
    later(lambda: js.URL.revokeObjectURL(url), _DOWNLOAD_TIME)


def _ask(request: Callable[[], Js], done: Callable[[bool], None]) -> None:
    # A share sheet that is closed unused hasn't failed.
    _ask_how(request, lambda outcome: done(outcome != "failed"))


def _ask_how(request: Callable[[], Js], done: Callable[[Shared], None]) -> None:
    async def wait_for(promise: Js) -> None:
        try:
            await promise
        except JsException as error:
            done("closed" if error.name == "AbortError" else "failed")
        else:
            done("sent")

    try:
        promise = request()
    except (AttributeError, JsException):  # Plain HTTP has no clipboard and no share sheet.
        promise = js.Promise.reject(js.Error.new())
    spawn(wait_for(promise))
