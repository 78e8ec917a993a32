"""Files and reviews, as they reach a real page."""

from playwright.sync_api import expect

import parlour
from parlour import record
from parlour.match import Seat
from tools.players import long_match

NAME = "<script type=py>1/0</script>é"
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


def test_a_review_is_scrubbed_and_played_on(visitor):
    match = long_match(parlour.new_game("chabyrinthe"), 20)
    page = visitor.open().resume(match).page
    visitor.press("Menu")
    visitor.press("More")
    visitor.press("Review")
    visitor.press("Step on")
    (slider := page.get_by_role("slider")).press("ArrowRight")
    expect(slider).to_have_value("1")
    visitor.press("Play through")
    expect(slider).to_have_value("2")
    visitor.do("open menu", "offer_match", "play_on")
    page.wait_for_url("**/play/**")
    assert 3 < len(visitor.actions) < len(match.actions)
    assert visitor.actions == match.actions[: len(visitor.actions)]
