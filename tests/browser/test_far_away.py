"""Three people, each in their own browser, who share nothing but messages."""

from itertools import cycle
from random import Random

import pytest
import zxingcpp
from playwright.sync_api import expect

from parlour.exchange import links
from tests.browser.visitor import PHONE
from tools.players import eager_action

NAMES = "Mum", "Léa", "Tom"
SHARE_SHEET = """navigator.share = async ({text}) => {
    if (navigator.userActivation.isActive) window.shared = text;
};"""


@pytest.mark.browser_context_args(viewport=PHONE, reduced_motion="reduce")
def test_three_people_play_a_little_game_and_a_rematch(visitor, another, site):
    mum, lea, tom = people = visitor, another().open(), another()
    mum.with_same_luck().page.add_init_script(SHARE_SHEET)
    set_up(mum)

    def receive(person, message, *, afresh=True):
        address, forgets = message.rpartition(site.url)[2], afresh and person is tom
        if forgets:  # A messenger's own browser, which keeps nothing.
            if tom.page.url != "about:blank":
                tom.page.evaluate("localStorage.clear()")
                tom.page.goto("about:blank")
            tom.open(address)
        else:
            person.go(address)
        if forgets or person.page.get_by_role("dialog").is_visible():
            person.page.get_by_role("dialog").get_by_role("button").filter(
                has_text=NAMES[people.index(person)]
            ).first.tap()
        if (skip := person.page.locator('[data-do="skip"]')).is_visible():
            skip.tap()

    def send(person):
        mum.page.evaluate("delete window.shared")
        person.page.locator("[data-send]").tap()
        if person is mum:
            return mum.page.wait_for_function("() => window.shared").json_value()
        message = person.page.get_by_label("The message", exact=True).input_value()
        if not scans:
            scans.append(scanned(person.page.locator(".qr")))
            assert scans == [message.splitlines()[-1]]
        person.do("close")
        return message

    def play_out(order):
        """Return the game as its last message tells it."""
        names = [NAMES[people.index(it)] for it in order]
        for seat in cycle(range(3)):
            take_turn(mover := order[seat], rng)
            message = send(mover)
            if (match := links.read(message)).over:
                break
            assert f"Your move, {names[(seat + 1) % 3]}!" in message
            # Each forgetting costs a start of the page, and two rounds show all that it does.
            receive(order[(seat + 1) % 3], message, afresh=match.state.own_turn <= 2)
        assert f"{names[seat]} wins!" in message
        for person in {*people} - {mover}:
            receive(person, message)
            expect(person.page.locator("[data-result]")).to_contain_text(f"{names[seat]} wins!")
        return match

    scans, rng = [], Random(1)
    first = play_out(people)
    mum.do("rematch")
    message = send(mum)
    assert "Shall we play again?" in message
    receive(lea, message)
    second = play_out((lea, tom, mum))
    assert [it.name for it in second.seats] == ["Léa", "Tom", "Mum"]
    assert (second.marks.earlier, second.marks.lined_up, second.id != first.id) == (1, 3, True)
    assert lea.troubles == tom.troubles == []


def set_up(mum):
    """Mum's head start keeps the game short."""
    mum.open("#/setup/gype").do("way apart", "option players 3")
    for number, name in enumerate(NAMES):
        mum.do(f"choose {number}")
        mum.page.get_by_role("dialog").get_by_role("textbox").fill(name)
        mum.do(*(["close"] if number else ["open gifts", "head-start 0 3"]))
    mum.do("play")


def take_turn(person, rng):
    person.page.wait_for_url("**/#/play/*")
    match = person.match
    if match.stand_in:
        person.tap("confirm")
    seat, moves = match.state.seat, []
    assert match.seating.people_here == (seat,)
    while match.state.to_move == seat:
        moves.append(eager_action(match.state, rng))
        match.play(moves[-1])
    person.type(*moves)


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
