"""A challenge, from its making to its table."""

import csv
import json
import quopri
import random
import textwrap
from io import StringIO
from urllib.parse import quote

import pytest

import parlour
from parlour.computer.questions import UNHURRIED
from parlour.errors import BadRecord
from parlour.exchange import challenge_links, links
from parlour.exchange.challenge import Challenge
from parlour.games.registry import GAMES
from parlour.match import Match, Seat
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage.challenges import Challenges
from parlour.storage.store import NotSaved
from tests.screens.device import Device, walk
from tools import ROOT
from tools.players import eager_action, whole_match, whole_try
from tools.readers import Memory

SOLO = Challenge.of(Match(parlour.new_game("chabyrinthe", size=3, cats=[3, 4]), seed=7))
DUEL = Challenge.of(Match(parlour.new_game("gype", size=4), seed=7))


def url(digits):
    return Device.site + challenge_links.address(digits)


def result(name, challenge=SOLO, seed=1):
    return url(challenge_links.of_try(challenge, whole_try(challenge, name, seed)))


def opened(link, device=None):
    device = device or Device()
    device.visit(link.removeprefix(device.site))
    device.settle()
    return device


def invited(challenge=SOLO, device=None):
    return opened(url(challenge_links.of_challenge(challenge)), device)


def at_table(challenge=SOLO, device=None):
    device = invited(challenge, device)
    device.visit(f"{device.address}/results")
    return device


def paste(device, *contents):
    device.app.receive(*contents)
    device.settle()


def shown_link(device):
    return device.find("data-link")[0].attributes["value"]


def rows(device):
    lines = [it for it in walk(device.app.view()) if getattr(it, "tag", "") == "tr"][1:]
    return [[it for it in walk(line) if isinstance(it, str) and it] for line in lines]


def names(device):
    return sorted(row[1] for row in rows(device))


def join(device, name):
    device.do("new", f"name {name}", "add")


def play_out(device):
    rng = random.Random(1)
    device.settle()
    while not device.match.over:
        device.type(eager_action(device.match.state, rng))
        device.settle()


@pytest.mark.parametrize(
    ("game", "variant"), [("chabyrinthe", "two_pushes"), ("gype", "random_faces")]
)
def test_a_set_up_gives_everyone_one_deal_and_nobody_the_teachers_name(device, game, variant):
    device.visit(f"#/setup/{game}")
    device.do("way computer", "name 0 Teacher", f"variant {variant} 1 1", "rung 1 3", "first 1")
    device.do("challenge", "strict 1", "unaided 1", "make")
    played = []
    for name in ("Léa", "Tom"):
        pupil = opened(shown_link(device))
        assert "Who is playing?" in pupil.text
        assert "Teacher" not in pupil.text + str(pupil.storage)
        join(pupil, name)
        play_out(pupil)
        match = pupil.match
        seats = [(name, 0)] if game == "chabyrinthe" else [("", 3), (name, 0)]
        assert [(it.name, it.rung) for it in match.seats] == seats
        assert (match.hints, match.take_backs) == (False, False)
        assert match.start.options.as_dict()[variant]
        played.append(match.actions)
    assert played[0] == played[1]


def test_the_computer_is_never_hurried_in_a_try():
    join(device := invited(DUEL._replace(seat=1)), "Léa")
    assert device.question.seconds == UNHURRIED


@pytest.mark.parametrize(
    "query",
    [
        "chabyrinthe?players=3&team=1&size=5",
        "chabyrinthe?players=2&bonus=0,3&turn_actions=3,2&size=5",
        "gype?players=4&dice=6,8,8,8&chaos=1",
    ],
)
def test_any_table_makes_a_challenge_on_its_own_board(device, query):
    device.visit(f"#/new/{query}")
    start = device.match.start
    device.do("finish", "challenge", "make")
    join(pupil := opened(shown_link(device)), "Léa")
    assert len(pupil.match.seating.people) == 1
    for name in ("size", "chaos"):
        assert pupil.match.start.options.as_dict().get(name) == start.options.as_dict().get(name)


def test_a_finished_game_is_the_one_to_beat_and_heads_its_table(device):
    match = whole_match(SOLO.start())
    match.introduce(0, Seat("Gran"))
    device.app.context.start(match)
    device.do("challenge", "make")
    assert f"Gran: Beat my {match.state.turn} turns!" in opened(shown_link(device)).text
    device.visit(f"{device.address}/results")
    assert rows(device) == [["1", "Gran", "Finished", str(match.state.turn), "7"]]


def test_so_is_the_daily_deal(device):
    device.visit("#/daily")
    device.settle()
    device.do("play")
    play_out(device)
    daily = device.match
    device.visit("#/daily")
    device.do("challenge", "make")
    friend = opened(shown_link(device))
    assert f"Beat my {daily.state.turn} turns!" in friend.text
    join(friend, "Léa")
    assert friend.match.actions == daily.actions[: len(friend.match.actions)]


def test_opening_it_again_resumes_that_players_try():
    join(device := invited(), "Léa")
    device.type("draw")
    hers = device.match
    join(invited(device=device), "Tom")
    assert device.played == []
    invited(device=device).do(f"choose {hers.seats[0].player}")
    assert (device.match.id, device.played) == (hers.id, ["draw"])


def test_hints_take_backs_and_later_tries_are_marked_here_and_by_link():
    join(device := invited(), "Léa")
    teacher = at_table()
    for commands in ([], ["hint"], ["undo"]):
        device.type("turn a1 90")
        device.do(*commands)
        device.settle()
        device.do("finish", "challenge send")
        paste(teacher, shown_link(device))
        device.do("close", "challenge again")
    expected = [["Try 2 · Used hints"], ["Try 3 · Had help · Took moves back"], []]
    for table in (teacher, at_table(device=device)):
        assert sorted(row[2:-3] for row in rows(table)) == sorted(expected)


def test_deleting_a_try_buys_no_first_try():
    join(device := invited(), "Léa")
    player = device.match.seats[0].player
    device.app.context.saved_games.remove(device.match.id)
    invited(device=device).do(f"choose {player}", "finish", "challenge table")
    assert rows(device)[0][2] == "Try 2"


def test_a_weaker_opponent_is_marked():
    join(device := invited(DUEL), "Léa")
    device.do("rung 1 1", "finish", "challenge table")
    assert rows(device)[0][2] == "Seats changed hands"


def test_a_try_that_is_played_on_counts_once_in_either_order():
    join(device := invited(), "Léa")
    device.do("finish", "challenge send")
    early = shown_link(device)
    device.do("close", "undo")
    play_out(device)
    device.do("challenge send")
    for order in ((early, shown_link(device)), (shown_link(device), early)):
        paste(teacher := at_table(), "\n".join(order))
        assert [row[1:3] for row in rows(teacher)] == [["Léa", "Finished"]]


def test_the_quickest_win_is_first_and_equals_share_a_place():
    played = [whole_try(DUEL, f"Pupil {seed}", seed) for seed in (*range(8), 0)]
    played[-1].introduce(0, Seat("Twin"))
    paste(device := Device(), " ".join(url(challenge_links.of_try(DUEL, it)) for it in played))
    table = rows(device)
    wins = sum(it.state.winners == (0,) for it in played)
    assert 1 < wins < len(played)
    assert [row[2] for row in table] == ["Won"] * wins + ["Lost"] * (len(played) - wins)
    assert [int(row[3]) for row in table[:wins]] == sorted(int(row[3]) for row in table[:wins])
    assert len({row[0] for row in table if row[1] in ("Pupil 0", "Twin")}) == 1


def whatsapp(found):
    lines = (f"\u200e[02/01/2027, 17:0{n % 10}:11] Zoé 🐈: {it}" for n, it in enumerate(found))
    return "\r\n".join(lines)


def quoted_mail(found):
    lines = textwrap.wrap(" See you. ".join(found), 47, break_on_hyphens=False)
    return "On Monday, Zoé wrote:\n" + "".join(f"> > {line}\n" for line in lines)


CHATS = {
    "WhatsApp": whatsapp,
    "its export": lambda found: whatsapp(found).encode("utf-8-sig"),
    "Notepad": lambda found: whatsapp(found).encode("utf-16"),
    "replies": lambda found: "".join(f"> Zoé: {it[:90]}…\n{it}\nWell done!\n" for it in found),
    "a mail": quoted_mail,
    "a mail in a field": lambda found: quoted_mail(found).replace("\n", " "),
    "a saved mail": lambda found: quopri.encodestring(whatsapp(found).encode()),
    "HTML": lambda found: "".join(f'<a href="{it}">{it[:70]}...</a><br>' for it in found),
    "Outlook": lambda found: " ".join(f"https://x.example/?url={quote(it)}&a=0" for it in found),
    "JSON": lambda found: json.dumps([{"body": it} for it in found]).replace("/", "\\/"),
}
CLASS = [f"Pupil {number:02}" for number in range(20)]


@pytest.fixture(scope="module")
def sent():
    found = [result(name) for name in CLASS]
    spoilt = result("Spoilt")
    spoilt = spoilt[:-20] + spoilt[-20:-10].swapcase() + spoilt[-10:]
    invitation = url(challenge_links.of_challenge(SOLO))
    return [
        invitation,
        *found,
        spoilt,
        found[3],
        result("Cut")[:-12],
        result("Other", DUEL),
        spoilt,
    ]


@pytest.mark.parametrize("chat", CHATS)
@pytest.mark.parametrize("start", [Device, at_table])
def test_a_whole_chat_gives_each_result_once(sent, chat, start):
    paste(device := start(), CHATS[chat](sent))
    assert "20 results added. 2 links are damaged. 1 is of another challenge." in device.text
    paste(device, CHATS[chat](sent))
    assert "20 were already here." in device.text
    assert names(device) == CLASS


def other_luck():
    match = whole_try(SOLO._replace(seed=8), "Cheat")
    return url(challenge_links.of_try(SOLO, match))


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (other_luck, "wasn't played with the challenge's luck"),
        (lambda: url(challenge_links.of_try(SOLO, SOLO.match(Seat()))), "damaged"),
        (lambda: url(challenge_links.of_challenge(SOLO._replace(rung=3))), "damaged"),
        (lambda: url(challenge_links.of_challenge(DUEL._replace(game="go"))), "damaged"),
        (lambda: result("Léa")[:-9], "cut short"),
        (lambda: links.around(b"later", "2", "/challenge/"), "newer Parlour"),
        (lambda: result("Léa") + " " * links.LONGEST_TEXT, "too long"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(device, link, why):
    paste(device, link())
    assert why in device.alert
    assert not device.storage


def test_a_header_with_any_wrong_value_is_refused_or_read():
    link = challenge_links.find(result("Léa", DUEL))[0]
    fields, refused = [*DUEL.terms, *link.tried], 0
    for place in range(len(fields)):
        for value in (-1, 10**30, "", "x" * 99, None, [], {"x": []}, {"0": 1}, {"game": 1}, True):
            spoilt = [*fields[:place], value, *fields[place + 1 :]]
            try:
                challenge_links.read(challenge_links._written(spoilt, link.bits)).result()
            except BadRecord:
                refused += 1
    assert refused > 100


@pytest.mark.parametrize("challenge", [SOLO, DUEL], ids=GAMES)
def test_a_result_opens_in_review_and_is_nobodys_game_here(device, challenge):
    context = device.app.context
    new_player(context, "Léa")
    opened(result("Léa", challenge), device)
    [address] = (it.attributes["href"] for it in device.find("href") if it.tag == "a")
    for each in (address, f"#/study/{challenge.game}?match={address.rpartition('/')[2]}"):
        device.visit(each)
        assert not device.alert
        assert "Léa" in device.text
    assert context.reviewed(address.rpartition("/")[2]).actions == whole_try(challenge, "").actions
    assert context.saved_games.ids() == context.results.all() == []
    assert not [key for key in device.storage if key.startswith("house")]


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("fr", ";")])
def test_a_name_stays_text_in_the_csv(device, language, delimiter):
    kept, guarded = (
        ['Zoé "Z", jr; é', "Łucja"],
        ["=1+1", "+x", "-x", "@SUM(A)", "\t=x", "007", "3/4"],
    )
    paste(device, " ".join(map(result, kept + guarded)))
    device.do(f"language {language}", "csv", "language en")
    assert device.downloaded.startswith("\ufeff")
    _heads, *lines = csv.reader(StringIO(device.downloaded[1:]), delimiter=delimiter)
    assert {line[1] for line in lines} == {*kept, *(f"'{it}" for it in guarded)}


def test_tables_travel_with_an_export():
    paste(device := at_table(SOLO._replace(by="Gran", turns=9)), result("Léa") + result("Tom"))
    device.do("export_all")
    paste(other := Device(), device.downloaded)
    assert "1 challenge imported." in other.text
    other.visit(f"#/challenges/{SOLO.id}")
    assert "Beat my 9 turns!" in other.text
    other.visit(device.address)
    assert rows(other) == rows(device)


def test_a_damaged_entry_spoils_neither_an_export_nor_an_import():
    device = opened(result("Léa"))
    device.storage["challenge:spoilt"] = "{"
    device.do("export_all")
    file = json.loads(device.downloaded)
    file["challenges"] += [None, {"link": challenge_links.of_challenge(DUEL), "added": "today"}]
    paste(other := Device(), json.dumps(file))
    assert "2 were refused" in other.alert
    assert Challenges(other.app.context.database.store).ids() == [SOLO.id]


class Full(Memory):
    full = False

    def set(self, key, text):
        if self.full:
            raise NotSaved
        super().set(key, text)


def test_two_tabs_and_a_full_storage_lose_nothing():
    storage = Full()
    one, two = at_table(device=Device(storage)), at_table(device=Device(storage))
    storage.full = True
    paste(one, result("Léa"))
    assert "No room for 1 result." in one.text
    storage.full = False
    paste(two, result("Tom"))
    one.app.stored_elsewhere()
    two.reload()
    assert names(one) == names(two) == ["Léa", "Tom"]


def test_deleting_a_challenge_leaves_the_others(device):
    opened(result("Léa"), opened(result("Tom", DUEL), device)).do("open deleting", "delete")
    kept = Challenges(device.app.context.database.store)
    assert (kept.ids(), kept.results(SOLO.id), len(kept.results(DUEL.id))) == ([DUEL.id], [], 1)


def test_the_sample_links_still_open(device):
    paste(device, (ROOT / "tests/data/formats/challenge-links-v1.txt").read_bytes())
    assert rows(device) == [["1", "Léa", "Won", "13", "4"], ["2", "Tom", "Won", "15", "4"]]
    device.visit(device.address.removesuffix("/results"))
    assert "Gran: Beat my 9 turns!" in device.text


def test_a_link_in_capitals_is_counted_as_damaged():
    paste(device := at_table(), f"{result('Léa')}\n{result('Tom').upper()}")
    assert "1 result added. 1 link is damaged." in device.text


@pytest.mark.parametrize("held", [0, 1])
def test_of_two_tabs_links_for_one_try_the_later_stands_even_if_it_found_no_room(held):
    join(pupil := invited(), "Léa")
    pupil.do("finish", "challenge send")
    sent = [shown_link(pupil)]
    pupil.do("close", "undo")
    play_out(pupil)
    pupil.do("challenge send")
    sent.append(shown_link(pupil))
    storage = Full()
    one, two = at_table(device=Device(storage)), at_table(device=Device(storage))
    storage.full = True
    paste(one, sent[held])
    storage.full = False
    paste(two, sent[1 - held])
    one.app.stored_elsewhere()
    two.reload()
    assert [row[1:3] for row in rows(two)] == [["Léa", "Finished"]]
