"""A walk through every screen and dialog, on one page load, for the tests that judge them all."""

import parlour
from parlour.exchange import by_link
from parlour.games import exercises
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from tools import ROOT
from tools.players import long_match, whole_match

SEND = "Send to the other player"


def every_screen(visitor):
    """Show each screen and dialog in turn, and name it."""
    for part in (_first_pages, _each_game, _menu, _in_mid_match, _afterwards):
        yield from part(visitor, visitor.page)


def _first_pages(visitor, _page):
    for address in (
        "#/games",
        "#/honours",
        "#/learn",
        "#/puzzles",
        "#/daily",
        "#/about",
        "#/install",
        "#/nowhere",
    ):
        yield visitor.go(address) and address


def _each_game(visitor, page):
    for game in GAMES:
        yield visitor.go(f"#/rules/{game}") and f"{game} rules"
        visitor.go(f"#/setup/{game}").page.locator("summary").tap()
        yield f"{game} set-up"
        visitor.resume(whole_match(parlour.new_game(game, players=3)))
        yield f"{game} result"
        visitor.press("Replay")
        page.get_by_role("slider").wait_for()
        yield f"{game} replay"
        yield visitor.go(f"#/learn/{game}") and f"{game} lesson"
        visitor.go(f"#/puzzles/{game}/1").type(*exercises.puzzles_of(game)[0].answer)
        yield f"{game} puzzle"
        visitor.resume(long_match(parlour.new_game(game, players=4), 40))
        page.locator("[data-board] [data-drag], [data-cell=b2]").first.tap()
        yield f"{game} play"
        visitor.press("What the pieces do")
        yield f"{game} legend"
        page.keyboard.press("Escape")


def _menu(visitor, page):
    for item in ("Moves", "Who plays?", "Settings", "Finish now", "Type a move", SEND):
        visitor.press("Menu")
        yield "menu"
        visitor.press(item)
        yield item
        page.keyboard.press("Escape")
    for step in ("Menu", SEND, "Make the link"):
        visitor.press(step)
    page.locator(".qr").wait_for()
    yield "the link"


def _in_mid_match(visitor, _page):
    visitor.go("#/new/gype")
    visitor.type("roll z9")
    yield "alert"
    visitor.go("#/new/chabyrinthe?seed=3").type("draw")
    yield "a card in hand"
    visitor.press("Undo")
    yield "taking back"
    seats = [Seat("Élodie", "red"), Seat("Åsa", "blue")]
    sent = Match(parlour.new_game("gype"), seats=seats, seed=3)
    sent.play("line FBSTTSBF")
    yield visitor.go(by_link.send(sent)) and "invitation"
    visitor.press("Another seat")
    yield "choosing a seat"
    visitor.press("Just watch")
    yield "watching"
    yield visitor.go("#/continue") and "continuing"


def _afterwards(visitor, page):
    visitor.resume(whole_match(parlour.new_game("chabyrinthe", size=3))).press("Coach")
    page.locator(".chart").wait_for(timeout=90_000)
    yield "coach"
    for address in ("#/", "#/honours", "#/games"):
        yield visitor.go(address) and f"{address} with games"
    page.get_by_role("button", name="More for").first.tap()
    yield "a saved game"
    visitor.press("Delete")
    page.locator("[type=file]").set_input_files(ROOT / "tests/data/formats/collection-v1.json")
    page.locator(".notice").wait_for()
    yield "imported"
    yield visitor.go("#/bin") and "#/bin"
