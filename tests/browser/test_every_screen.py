"""Every screen and dialog passes axe, suits a finger, and fits in each language and text size.

To judge one feature alone: `pytest tests/browser/test_every_screen.py -k editor`.
"""

import json

import pytest

from parlour.screens.routes import ROUTES
from tests.browser.inspector import Inspector
from tests.browser.walk import WALKS
from tests.screens.dialog_names import dialog_names

OPEN_DIALOG = """document.querySelector("dialog[open]")?.classList[1]"""


@pytest.mark.needs("offline_copy")  # The home screen tells of it.
@pytest.mark.parametrize("feature", WALKS)
def test_every_screen(visitor, feature, shared_folder):
    page, addresses, dialogs, faults = visitor.page, [], [], []
    page.on("framenavigated", lambda frame: addresses.append(frame.url.removeprefix(visitor.url)))
    inspector = Inspector(visitor.open().page)
    for screen in WALKS[feature](visitor, page):
        dialogs.append(page.evaluate(OPEN_DIALOG))
        faults += (f"{screen} {fault}" for fault in inspector.faults())

    # The walks are shared among processes, so whichever ends last looks for what they all missed.
    (draft := shared_folder / feature).write_text(json.dumps([addresses, dialogs]))
    draft.rename(draft.with_suffix(".walked"))
    walked = [json.loads(it.read_text()) for it in shared_folder.glob("*.walked")]
    if len(walked) == len(WALKS):
        faults += (f"no walk shows {it}" for it in missed_by(walked))
    assert not faults, "\n".join(faults)


def missed_by(walked):
    addresses = {address for addresses, _dialogs in walked for address in addresses}
    for route in ROUTES:
        if all(route.arguments(address) is None for address in addresses):
            yield route.pattern
    yield from dialog_names().difference(*(dialogs for _addresses, dialogs in walked))


def test_what_no_walk_shows_would_be_missed():
    missed = {*missed_by([(["#/about"], [None, "menu"])])}
    assert "settings" in missed
    assert "menu" not in missed
    assert len(missed - dialog_names()) == len({it.pattern for it in ROUTES}) - 1


def test_a_bad_button_would_be_found_in_every_way(visitor):
    inspector = Inspector(visitor.open().page)
    visitor.page.evaluate("""() => document.body.appendChild(document.createElement("button"))
        .style.cssText = "position: fixed; left: -9px; top: 0; width: 20px; height: 20px" """)
    faults = "\n".join(inspector.faults())
    for how in ("phone", "turned phone", "tablet"):
        assert f"({how}) body > button is 20" in faults
    for how in ("phone, dark", "tablet, light"):
        assert f"({how}) button-name" in faults
    for how in ("en", "pl", "zoomed", "large text"):
        assert f"({how}) button is off the screen" in faults
