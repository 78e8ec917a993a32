"""Setting up a position with a finger and with keys."""

from urllib.parse import unquote


def test_a_table_is_set_up_by_taps_and_keys_across_a_reload(visitor):
    page = visitor.open("#/edit/chabyrinthe?position=chabyrinthe%20size%3D3").page
    for card in ("NW", "EW", "EW", "NE", "NE", "NE"):
        page.locator(f'[data-do="change card {card}"]').tap()
    visitor.reload()
    for card in ("ES", "NS", "EW"):
        page.locator(f'[data-do="change card {card}"]').press("Enter")
    page.locator("[data-cell=a1]").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="a cat worth 3").press("Enter")
    for slot, piece in (("bottom-c", "a cat worth 5"), ("right-1", "a home"), ("left-3", "a home")):
        visitor.tap(slot)
        visitor.press(piece)
    visitor.press("Study")
    page.wait_for_url("**/study/**")
    assert unquote(page.url).endswith(
        "board=NW,EW,EW/NE,NE,NE/ES,NS,EW strays=top-a:0,bottom-c:10 homes=right-1,left-3"
        " seat=0 turn=1"
    )
