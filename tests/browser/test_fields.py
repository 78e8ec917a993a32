"""A text field owns its keys and its clipboard, and shortcuts work on any keyboard."""

from playwright.sync_api import expect

LINE = "line FBSTTSBF"
COPY_WITH_PICTURE = """async text => {
    const canvas = Object.assign(document.createElement("canvas"), {width: 9, height: 9});
    const parts = {"image/png": await new Promise(done => canvas.toBlob(done))};
    if (text) parts["text/plain"] = new Blob([text], {type: "text/plain"});
    await navigator.clipboard.write([new ClipboardItem(parts)]);
}"""


def press(page, key, code, key_code, modifiers=0, **more):
    """Press a key as a keyboard that Playwright doesn't know would."""
    session = page.context.new_cdp_session(page)
    facts = {"key": key, "code": code, "windowsVirtualKeyCode": key_code, "modifiers": modifiers}
    for kind in ("rawKeyDown", "keyUp"):
        session.send("Input.dispatchKeyEvent", {"type": kind} | facts | more)
    session.detach()


def test_words_that_come_with_a_picture_of_themselves_are_words(visitor):
    page = visitor.open("#/study/gype").page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    note = page.get_by_label("Note on this move")
    page.evaluate(COPY_WITH_PICTURE, "From a letter")
    note.tap()
    page.keyboard.press("Control+v")
    expect(note).to_have_value("From a letter")

    visitor.go("#/new/gype")
    page.evaluate(COPY_WITH_PICTURE, "")
    page.keyboard.press("Control+v")
    visitor.type(LINE)
    assert visitor.actions == [LINE]

    page.evaluate(COPY_WITH_PICTURE, "gype south=Fc4 north=Hd7")
    page.keyboard.press("Control+v")
    page.wait_for_url("**/study/gype?position=*")


def test_the_enter_that_confirms_a_word_or_is_held_submits_nothing(visitor):
    page = visitor.open("#/players").page
    visitor.press("New player")
    page.get_by_label("Name").fill("さくら")
    press(page, "Enter", "Enter", 229)
    press(page, "Enter", "Enter", 13, autoRepeat=True)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="さくら")).to_be_visible()


def test_shortcuts_work_on_a_cyrillic_keyboard_and_not_under_altgr(visitor):
    page = visitor.open("#/new/gype").page
    visitor.type(LINE)
    press(page, "ż", "KeyZ", 90, modifiers=3)
    expect(page.locator("[data-action]")).to_have_count(1)
    press(page, "я", "KeyZ", 90, modifiers=2)
    expect(page.locator("[data-action]")).to_have_count(0)
    press(page, "н", "KeyY", 89, modifiers=2)
    expect(page.locator("[data-action]")).to_have_count(1)
    press(page, ".", "Slash", 191)
    expect(page.locator("[data-command]")).to_be_focused()
