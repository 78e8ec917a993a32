from playwright.sync_api import expect

import parlour
from parlour.screens.addresses import study_address
from parlour.storage import studies
from tools.players import long_study, whole_match

STATE = parlour.from_position("gype south=Fc2,Bc3,Bc5 north=Fg8,Bh8")


def test_a_study_by_mouse_and_keys(visitor):
    page = visitor.open(study_address(STATE)).page
    best, board = page.locator("[data-line]").first, page.locator("svg[data-board]")
    [line] = parlour.analyse(STATE, lines=1)
    expect(best).to_have_attribute("data-line", ";".join(line.actions))
    bare = board.locator("*").count()
    best.hover()
    expect(board.locator("*")).not_to_have_count(bare)
    page.mouse.move(0, 0)
    expect(board.locator("*")).to_have_count(bare)

    page.keyboard.press("Shift")
    best.focus()
    expect(board.locator("*")).not_to_have_count(bare)
    page.keyboard.press("Enter")
    assert visitor.actions == [*line.actions]

    page.keyboard.press("Home")
    visitor.type("roll c3")
    page.locator('[data-do="outcome H"]').tap()
    expect(page.locator("[data-log] [data-action]")).to_have_count(2)
    assert visitor.actions == ["roll c3", "face H"]
    page.keyboard.press("j")
    assert visitor.actions == ["roll c3"]


def test_the_last_letter_of_a_long_study_s_note_outlasts_the_tab(visitor):
    page, study = visitor.open().page, long_study(1000)
    saved = [f"study:{study.id}", studies.dumps(study)]
    page.evaluate("([key, text]) => localStorage.setItem(parlour.prefix + key, text)", saved)
    visitor.go(f"#/study/gype?id={study.id}")
    other = page.context.new_page()
    page.bring_to_front()
    page.get_by_label("Note on this move").press_sequentially("Hop")
    page.close()
    other.goto(page.url)
    expect(other.get_by_label("Note on this move")).to_have_value("Hop", timeout=60_000)


def test_every_panel_fits_a_small_phone_and_the_board_stays_put(visitor):
    match = whole_match(parlour.new_game("chabyrinthe", size=3, players=4))
    page = visitor.open().resume(match).go(f"#/review/{match.id}/9").page
    for width, height in (320, 568), (375, 553):
        page.set_viewport_size({"width": width, "height": height})
        boards = []
        for panel in ("panel best", "panel moves", "panel"):
            visitor.do(panel)
            expect(page.locator(f".with-{panel[6:] or 'moments'}")).to_be_visible()
            room = page.locator("main").evaluate("it => [it.scrollWidth, it.scrollHeight]")
            assert room == [width, height]
            boards.append(page.locator("svg[data-board]").bounding_box())
        assert boards[0] == boards[1] == boards[2]
