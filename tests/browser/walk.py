"""Walks through every screen and dialog, one for each feature, for `test_every_screen.py`.

A walk begins at home on a phone, with nothing stored, and yields a name for each thing that it
shows. To add one, write a generator and mark it `@walk`.
"""

import json
from functools import partial
from random import Random
from urllib.parse import quote

import parlour
from parlour import record
from parlour.exchange import by_link
from parlour.games import exercises
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.screens.addresses import find_address
from tests.screens.house.furnished import store_house
from tools import ROOT
from tools.players import eager_action, idle_action, long_match, whole_match

SEND = "Play on far away"
CAT = "album/chabyrinthe/duchesse"
NAMES = ("Åsa", "Grand-mère Éléonore", "Zoé")
UNPLAYABLE = (
    "chabyrinthe size=3 board=NW,EW,EW/NE,NE,NE/ES,NS,EW"
    " strays=top-a:0,bottom-c:1 homes=right-1,left-1"
)
"""The position that the editor has most to say about."""


WALKS = {}


def walk(steps):
    WALKS[steps.__name__] = steps
    return steps


@walk
def first_pages(visitor, _page):
    for address in (
        "#/games",
        "#/honours",
        "#/results",
        "#/learn",
        "#/puzzles",
        "#/puzzles/today",
        "#/daily",
        "#/about",
        "#/install",
        "#/nowhere",
        "#/players",
        "#/album/gype/close",
        "#/worksheet/chabyrinthe/9",
        "#/worksheet/gype/9",
    ):
        yield visitor.go(address) and address


def _a_game(game, visitor, page):
    yield visitor.go(f"#/rules/{game}") and f"{game} rules"
    yield visitor.go(f"#/setup/{game}") and f"{game} set-up"
    visitor.resume(whole_match(parlour.new_game(game, players=3)))
    yield f"{game} result"
    visitor.press("Review")
    page.get_by_role("slider").wait_for()
    yield f"{game} review"
    visitor.do("panel best")
    yield f"{game} review's best turns"
    yield visitor.go(f"#/learn/{game}") and f"{game} lesson"
    topic = {"chabyrinthe": "/pairs", "gype": "/ladders"}[game]
    for rest in ("", topic, f"{topic}/1"):
        yield visitor.go(f"#/strategy/{game}{rest}") and f"{game} strategy{rest}"
    visitor.go(f"#/puzzles/{game}/1").type(*exercises.puzzles_of(game)[0].answer)
    yield f"{game} puzzle"
    visitor.resume(long_match(parlour.new_game(game, players=4), 40))
    page.locator("[data-board] [data-drag], [data-cell=b2]").first.tap()
    yield f"{game} play"
    visitor.press("What the pieces do")
    yield f"{game} legend"
    page.keyboard.press("Escape")


WALKS |= {game: partial(_a_game, game) for game in GAMES}


@walk
def menu(visitor, page):
    visitor.resume(long_match(parlour.new_game("gype", players=4), 40))
    for item in ("Moves", "Who plays?", "Settings", "Finish now", "Type a move", SEND):
        visitor.press("Menu")
        if item == "Moves":
            yield "menu"
        if item not in ("Settings", "Finish now"):
            visitor.press("More")
        if item == "Moves":
            yield "more of the menu"
        visitor.press(item)
        yield item
        page.keyboard.press("Escape")
    visitor.do("open menu", "open menu-more", "send", f"stay {(visitor.match.state.seat + 1) % 4}")
    yield "the move has passed"
    visitor.do("open reactions")
    yield "reactions"
    visitor.do("react wow", "send")
    page.locator(".qr").wait_for()
    yield "the link"


@walk
def mid_match(visitor, _page):
    visitor.go("#/new/gype")
    visitor.type("roll z9")
    yield "alert"
    visitor.go("#/new/chabyrinthe?seed=3").type("draw")
    yield "a card in hand"
    visitor.press("Undo")
    yield "taking back"
    yield visitor.go(by_link.send(_sent_match())) and "invitation"
    visitor.press("Just watch")
    yield "catching up"
    visitor.page.keyboard.press("Escape")
    yield "watching"
    visitor.do("open joining")
    yield "taking a seat"
    visitor.page.keyboard.press("Escape")
    yield visitor.go("#/continue") and "continuing"


@walk
def coach(visitor, page):
    visitor.resume(match := whole_match(parlour.new_game("chabyrinthe", size=3))).press("Review")
    page.locator("[data-moment=miss]").first.tap(timeout=90_000)
    yield "coach"
    visitor.do("try")
    yield "trying a moment again"
    yield visitor.go(f"#/replay/{match.id}/3/still") and "a replay's address"
    yield visitor.go(f"#/coach/{match.id}") and "the coach's address"
    yield visitor.go("#/puzzles") and "#/puzzles after the coach"


@walk
def library(visitor, page):
    for game in GAMES:
        visitor.resume(whole_match(parlour.new_game(game, players=3)))
        visitor.resume(long_match(parlour.new_game(game, players=4), 40))
    visitor.go(by_link.send(_sent_match())).press("Just watch")
    page.keyboard.press("Escape")
    for address in ("#/", "#/honours", "#/games"):
        yield visitor.go(address) and f"{address} with games"
    page.get_by_role("button", name="More for").first.tap()
    yield "a saved game"
    visitor.press("Delete")
    page.locator("[type=file]").set_input_files(ROOT / "tests/data/formats/collection-v1.json")
    page.locator(".notice").wait_for()
    yield "imported"
    yield visitor.go("#/bin") and "#/bin"
    deleted = record.write(whole_match(parlour.new_game("gype"))) | {"id": "deleted"}
    visitor.store("result:deleted", json.dumps(deleted))
    visitor.go("#/results").do("strike deleted 1")
    yield "results"
    visitor.do("open clearing")
    yield "clearing results"
    visitor.do("age 0")
    yield "about to clear results"
    visitor.do("clear")


@walk
def keepsakes(visitor, page):
    visitor.store("progress", json.dumps({"done": [CAT]}))
    yield visitor.go("#/album") and "a house with a friend from the album"
    store_house(visitor, 20, waiting=True)
    yield visitor.go("#/house") and "a house with a choice waiting"
    page.locator("[data-drag]").first.tap()
    yield "a house with something chosen"
    match = whole_match(parlour.new_game("chabyrinthe", players=3))
    last = [step.action for step in match.steps if step.mover != parlour.CHANCE][-1]
    match.undo()
    visitor.resume(match).type(last)
    page.locator("[data-adopt]").first.wait_for()
    yield "a result that offers cats"
    page.locator("[data-adopt]").first.tap()
    page.get_by_role("link", name="New in the house").wait_for()
    yield "a result with a cat chosen"


@walk
def players(visitor, page):
    visitor.resume(_sent_match())
    visitor.store("progress", json.dumps({"done": [CAT]}))
    yield visitor.go("#/players") and "#/players with a cat"
    for name in NAMES:
        visitor.do("new")
        page.locator("dialog[open] [type=text]").fill(name)
        if name == "Åsa":
            yield "adding a player"
        visitor.do("add")
    yield "players"
    visitor.do("open claiming")
    yield "claiming"
    page.keyboard.press("Escape")
    hers = page.get_by_role("button", name=NAMES[1]).get_attribute("data-do").split()[1]
    match = whole_match(parlour.new_game("gype", size=4))
    seats = [Seat(NAMES[1], player=hers).as_dict(), Seat(colour="blue", bot=2).as_dict()]
    visitor.store(f"result:{match.id}", json.dumps(record.write(match) | {"seats": seats}))
    visitor.press(NAMES[1])
    page.locator(".climb").wait_for()
    yield "a player"
    visitor.do("open merging")
    yield "merging"
    page.keyboard.press("Escape")
    visitor.press("Zoé")
    visitor.do("remove")
    page.locator("summary").tap()
    yield "a removed player"
    yield visitor.go("#/") and "#/ with players"
    visitor.do("open who")
    yield "who is playing"


@walk
def new_game(visitor, page):
    for name in NAMES:
        visitor.go("#/players").do("new")
        page.locator("dialog[open] [type=text]").fill(name)
        visitor.do("add")
    visitor.go("#/setup/chabyrinthe").do("way together", "option players 3", "choose 0")
    yield "faces"
    visitor.do("new-player")
    yield "a new player"
    visitor.do("join", "choose 1", "open computers")
    yield "the computers"
    visitor.do("rung 1 9", "choose 0", "open gifts")
    yield "the head starts"
    visitor.do("head-start 0 3")
    yield "a head start against the computer"
    for dialogs in (["house-rules"], ["variants"], ["variants", "deck"]):
        visitor.do("open more", *(f"open {name}" for name in dialogs))
        yield dialogs[-1]
        visitor.do("close")
    visitor.do("open more")
    yield "more for a new game"


@walk
def a_challenge(visitor, page):
    visitor.go("#/challenges")
    yield "no challenges"
    visitor.go("#/setup/gype").do("way computer", "open more", "challenge")
    page.locator("dialog.making").wait_for()
    yield "making a challenge"
    visitor.do("opponent")
    yield "a challenge's opponent"
    visitor.do("rung 0 1", "make")
    page.locator(".qr").wait_for()
    yield "sending a challenge"
    visitor.do("close")
    yield "a challenge"
    visitor.do("new", "add", "open menu", "open finish", "finish")
    page.locator("[data-result]").wait_for()
    yield "the end of a try"
    visitor.do("challenge send")
    page.locator(".qr").wait_for()
    yield "sending a result"
    visitor.do("close", "challenge table")
    page.locator("tbody tr").wait_for()
    yield "a challenge's table"
    visitor.do("open deleting")
    yield "deleting a challenge"
    visitor.do("close")
    visitor.go("#/challenges")
    yield "the challenges"
    yield visitor.go("#/challenge/1") and "a damaged challenge"


@walk
def at_the_table(visitor, page):
    for match, last in _three_routs():
        visitor.resume(match).type(last)
    page.locator('[data-do="rematch helped"]').wait_for()
    yield "a series, and the offer of a head start"
    visitor.do("rematch helped")
    yield "a head start at the table"
    visitor.resume(whole_match(parlour.new_game("chabyrinthe", size=3, team=True)))
    yield "a team's result"
    visitor.go("#/new/chabyrinthe?seating=face&turn_actions=4,1&bonus=4,0&series=3&seed=3")
    yield "face to face"
    visitor.go("#/new/gype?players=3").do("by 0 menu", "open menu-more", "open edges")
    yield "swapping places"
    page.keyboard.press("Escape")


@walk
def study(visitor, page):
    yield visitor.go("#/study") and "#/study"
    for game in GAMES:
        position = exercises.begin(exercises.puzzles_of(game)[0]).state
        yield visitor.go(find_address(position)) and f"{game} find"
        yield visitor.go(f"#/study/{game}") and f"{game} study"
    visitor.go("#/study").go("#/study/chabyrinthe").type("turn b2 90")
    visitor.do("open menu")
    yield "a study's menu"
    visitor.do("open share")
    yield "sharing a study"
    visitor.do("study_link")
    yield "a study's link"
    page.keyboard.press("Escape")
    visitor.do("open menu", "offer_match")
    yield "playing on"
    page.keyboard.press("Escape")
    visitor.type("draw")
    yield "choosing the luck"
    visitor.do("step -1")
    if page.locator('[data-do="panel moves"]').is_visible():
        visitor.do("panel moves")
    yield "a study's moves"
    visitor.do("delete")
    yield "deleting moves"
    yield visitor.go("#/games") and "#/games with a study"


@walk
def editor(visitor, page):
    yield visitor.go(f"#/edit/chabyrinthe?position={quote(UNPLAYABLE)}") and "a bad position"
    visitor.tap("top-a")
    yield "editing an edge"
    for dialog in ("scores", "cards", "options"):
        visitor.do(f"open {dialog}")
        yield f"editing the {dialog}"
        page.keyboard.press("Escape")
    visitor.go("#/edit/gype").do("open options")
    page.get_by_role("group", name="Players").get_by_label("4").tap()
    yield "editing Table Gype's options"
    page.keyboard.press("Escape")
    yield "editing Table Gype"


def _sent_match():
    seats = [Seat("Élodie", "red"), Seat("Åsa", "blue")]
    match = Match(parlour.new_game("gype"), seats=seats, seed=3)
    match.play("line FBSTTSBF")
    return match


def _three_routs():
    """Give each game of a series that Åsa loses, just before its end, and its last action."""
    start = parlour.new_game("chabyrinthe", size=3, turn_actions=[2, 3], bonus=[0, 1])
    seats = [Seat("Élodie", "red"), Seat("Åsa", "blue")]
    match = Match(start, seats=seats, seed=1, notes={"series": 3})
    for _game in range(3):
        rng = Random(1)
        while not match.over:
            tries = match.seats[match.state.seat].colour == "red"
            match.play(last := (eager_action if tries else idle_action)(match.state, rng))
        following = Match(match.start.reseated(), seats=match.seats[::-1], seed=1)
        following.marks = match.rematch().marks
        match.undo()
        yield match, last
        match = following
