"""A class's challenge, with each person in a browser profile of their own."""

import base64
import random
from pathlib import Path

import pytest
import zxingcpp
from playwright.sync_api import expect

import parlour
from parlour.exchange import challenge_links
from parlour.exchange.challenge import Challenge
from parlour.match import Match
from tests.browser.test_sharing import HAND_OVER
from tests.browser.visitor import PHONE
from tools.players import eager_action, long_match, taps_for, whole_try

_GREY = """async picture => {
    const bytes = Uint8Array.from(atob(picture), it => it.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const {data} = pen.getImageData(0, 0, image.width, image.height);
    const green = Array.from(data.filter((_, n) => n % 4 === 1), it => String.fromCharCode(it));
    return [image.height, image.width, btoa(green.join(""))];
}"""


def photographed(page):
    """Read the QR code in a screenshot of the whole page, with an independent decoder."""
    page.locator(".qr").wait_for()
    picture = base64.b64encode(page.screenshot(animations="disabled")).decode()
    *size, grey = page.evaluate(_GREY, picture)
    return zxingcpp.read_barcode(memoryview(base64.b64decode(grey)).cast("B", size)).text


def play(visitor, name):
    visitor.press("New player")
    visitor.page.locator("dialog[open] [type=text]").fill(name)
    visitor.do("add")
    visitor.page.locator("[data-board]").wait_for()
    rng = random.Random(name)
    while not (match := visitor.match).over:
        visitor.tap(*taps_for(match.state, eager_action(match.state, rng)))
    return str(match.state.turn)


@pytest.mark.browser_context_args(viewport=PHONE)
def test_a_teacher_collects_a_class(visitor, another, site):
    teacher = visitor.open("#/setup/chabyrinthe").page
    visitor.do("way alone", "open more", "open variants", "open deck")
    teacher.locator('[data-edit="option cats"]').fill("3, 4")
    visitor.do("close", "open more", "challenge")
    teacher.get_by_role("switch", name="No hints").check()
    visitor.press("Make the link")
    invitation = photographed(teacher)
    visitor.do("close")
    turns, sent = {}, []
    for name in ("Léa", "=Tom"):
        pupil = another(reduced_motion="reduce").open(invitation.removeprefix(site.url))
        turns[name] = play(pupil, name)
        assert not pupil.match.hints
        pupil.press("Send my result")
        sent.append(photographed(pupil.page))
        assert pupil.troubles == []
        pupil.page.context.close()
    teacher.emulate_media(reduced_motion="reduce")
    turns["Zoé"] = play(visitor, "Zoé")
    visitor.go(sent[0].removeprefix(site.url))
    expect(teacher.locator("tbody tr")).to_have_count(2)

    challenge = challenge_links.find(invitation)[0].challenge
    rest = (challenge_links.of_try(challenge, whole_try(challenge, f"P{n}", n)) for n in range(27))
    sent += [site.url + challenge_links.address(it) for it in rest] + [sent[1][:-30]]
    chat = "\n".join(f"[02/01/2027, 17:05] A parent: {it}" for it in sent)
    teacher.evaluate(HAND_OVER, ["paste", chat, False])
    expect(teacher.locator(".taken")).to_have_text("28 results added. 1 was already here.")
    visitor.reload()
    expect(teacher.locator("tbody tr")).to_have_count(30)
    for name, count in turns.items():
        expect(teacher.locator("tr", has_text=name).locator("td").nth(2)).to_have_text(count)
    with teacher.expect_download() as download:
        visitor.press("Save as CSV")
    assert download.value.suggested_filename.endswith(".csv")
    written = Path(download.value.path()).read_bytes().decode()
    assert written.startswith('\ufeff"Place"')
    assert f'"\'=Tom","Finished",{turns["=Tom"]},' in written
    visitor.press("Léa")
    expect(teacher.locator("[data-board]")).to_be_visible()


@pytest.mark.browser_context_args(viewport=PHONE)
def test_the_code_of_a_very_long_game_can_be_read_off_a_small_phone(visitor):
    played = long_match(parlour.new_game("gype"), 600, seed=2**53 - 1)
    challenge = Challenge.of(Match(played.start, seed=played.seed))
    match = challenge.match(played.seats[0]._replace(name="Marie-Léa"), actions=played.actions)
    match.finish()
    visitor.open().resume(match).press("Send my result")
    [link] = challenge_links.find(photographed(visitor.page))
    assert link.match().actions == played.actions
