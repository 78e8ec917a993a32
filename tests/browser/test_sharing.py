"""Files, links and replays, as they reach a real page."""

import pytest
import zxingcpp
from playwright.sync_api import expect

import parlour
from parlour import record
from parlour.match import Seat
from tests.browser.visitor import PHONE, Visitor
from tools.players import long_match

NAME = "<script type=py>1/0</script>é"
LINE = "line FBSTTSBF"
HAND_OVER = """([kind, text, asFile]) => {
    const data = new DataTransfer();
    asFile ? data.items.add(new File([text], "game.txt")) : data.setData("text/plain", text);
    const init = {bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data};
    document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, init));
}"""


def game(seed):
    match = long_match(parlour.new_game("gype"), 20, seed)
    match = match.copy(
        seating=match.seating._replace(seats=(Seat(NAME, "red"), Seat("ليلى", "blue")))
    )
    return record.dumps(match).replace("\\u00e9", "é")


def test_files_are_picked_dropped_and_pasted(visitor, tmp_path):
    page = visitor.open("#/games").page
    for seed, encoding in enumerate(["utf-8-sig", "utf-16", "utf-16-be", "utf-32"], 1):
        file = {"name": "game.dat", "mimeType": "text/plain", "buffer": game(seed).encode(encoding)}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.locator("a.match").filter(has_text=NAME)).to_have_count(seed)
    page.evaluate(HAND_OVER, ["paste", game(5), False])
    visitor.go("#/").page.evaluate(HAND_OVER, ["drop", game(6), True])
    expect(page.locator("a.match")).to_have_count(6)
    with page.expect_download() as download:
        visitor.press("Export all")
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.locator(".notice")).to_contain_text("6 games were already here")
    (huge := tmp_path / "game.dat").write_bytes(bytes(20_000_001))
    page.locator("input[type=file]").set_input_files(huge)
    expect(page.get_by_role("alert")).to_contain_text("larger than 20 MB")


@pytest.mark.browser_context_args(viewport=PHONE, device_scale_factor=2)
def test_a_game_goes_there_and_back_by_link(visitor, new_context, site, give_snapshot):
    visitor.page.add_init_script("navigator.share = async data => window.shared = data.url")
    visitor.open("#/new/gype").tap("confirm")
    visitor.press("Menu")
    visitor.press("More")
    visitor.press("Send to the other player")
    visitor.press("Make the link")
    visitor.press("Share")
    link = visitor.page.evaluate("shared")
    assert scanned(visitor.page.locator(".qr")) == link
    give_snapshot(elsewhere := new_context(), site)
    other = Visitor(elsewhere.new_page(), site.url).open(link.removeprefix(site.url) + ".")
    expect(other.page.get_by_role("dialog")).to_contain_text("Are you playing Blue?")
    other.press("Yes, that's me")
    expect(other.page.locator(".notice")).to_contain_text("Red lines up")
    other.tap("confirm")
    other.press("Send the link")
    reply = other.page.get_by_label("The link", exact=True).input_value()
    visitor.press("Close")
    visitor.press("Paste")
    visitor.page.get_by_label("Paste a link").fill(reply)
    visitor.press("Open")
    visitor.tap("b0", "b1")
    assert (visitor.actions, other.troubles) == ([LINE, LINE, "b0-b1"], [])


def scanned(code):
    """Read a QR code as it is drawn, with an independent decoder."""
    side = 600
    pixels = code.evaluate(
        """async (svg, side) => {
            const image = new Image(side, side), canvas = new OffscreenCanvas(side, side);
            const text = new XMLSerializer().serializeToString(svg);
            image.src = "data:image/svg+xml," + encodeURIComponent(text);
            await image.decode();
            const pen = canvas.getContext("2d");
            pen.drawImage(image, 0, 0, side, side);
            const {data} = pen.getImageData(0, 0, side, side);
            return data.filter((_, n) => n % 4 === 0).map(red => +(red > 127)).join("");
        }""",
        side,
    )
    grey = bytearray(255 * int(bit) for bit in pixels)
    return zxingcpp.read_barcode(memoryview(grey).cast("B", (side, side))).text


def test_a_replay_is_scrubbed_and_played_on(visitor):
    match = long_match(parlour.new_game("chabyrinthe"), 20)
    page = visitor.open().resume(match).page
    visitor.press("Menu")
    visitor.press("More")
    visitor.press("Replay")
    visitor.press("Step on")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator(".prompt")).to_contain_text("Move 2 of")
    visitor.press("Play through")
    expect(page.locator(".prompt")).to_contain_text("Move 3 of")
    visitor.press("Play from here")
    assert 3 < len(visitor.actions) < len(match.actions)
    assert visitor.actions == match.actions[: len(visitor.actions)]
