"""A study is kept and sent like a game."""

import json
import re
from pathlib import Path

import pytest

import parlour
from parlour.exchange import links
from parlour.match import Match, Seat
from parlour.screens.addresses import study_address
from parlour.storage import studies
from parlour.storage.store import NotSaved
from parlour.ui.markup import to_html
from tests.match.test_study import HOP, ROLL, START, grown, shape
from tests.screens.device import Device
from tools.readers import Memory

FORMATS = Path(__file__).parents[2] / "data/formats"
NOTE = "<img src=x> #/link/2 gype south=Fc4 🐈"


class Full(Memory):
    full = True

    def set(self, key, text):
        if self.full:
            raise NotSaved
        super().set(key, text)


def begin(device):
    device.visit(study_address(parlour.from_position(START)))
    device.type(HOP)
    device.do("to_start")
    device.type(ROLL)
    device.app.run("note", NOTE)
    return device.app.screen.study


def kept(device):
    saved = studies.SavedStudies(device.app.context.database.store)
    return [shape(saved.open(it)) for it in saved.ids()]


def take(device, content):
    device.app.receive(content)
    device.settle()
    device.draw()


def sent(device, command="study_link"):
    device.do("open share", command, "copy", "close")
    return device.clipboard


def test_looking_saves_nothing_and_a_change_survives_a_reload(device):
    device.visit(study_address(parlour.from_position(START)))
    device.do("to_end", "open share", "study_link", "close")
    assert not device.storage
    study = begin(device)
    stored = dict(device.storage)
    device.reload()
    assert (shape(device.app.screen.study), device.app.screen.study.path) == (shape(study), (ROLL,))
    device.do("to_start", "step 1")
    assert device.storage == stored
    assert [*stored] == [f"study:{study.id}"]


def test_it_is_listed_renamed_deleted_and_brought_back(device):
    study = begin(device)
    device.visit("#/games")
    assert "1 side line · 1 note" in device.text
    device.do("choose 0", "draft Fork", "rename", "choose 0", "delete", "restore 0")
    assert device.find("href", f"#/study/gype?id={study.id}")
    device.do("choose 0", "delete")
    # An earlier release reads only `match:` and `bin:`.
    assert [key.partition(":")[0] for key in device.storage] == ["study-bin"]
    device.visit("#/bin")
    assert "Fork" in device.text
    device.do("restore 0")
    assert kept(device) == [shape(study)]


@pytest.mark.parametrize("way", ["file", "link", "all"])
def test_it_arrives_whole_and_a_second_time_changes_nothing(device, way):
    study, other = begin(device), Device()
    if way == "all":
        device.visit("#/games")
    if way == "link":
        content = f"Have a look: {sent(device)}."
    else:
        device.do(*(["export_all"] if way == "all" else ["open share", "export_study"]))
        content = device.downloaded.encode()
    take(other, content)
    stored = dict(other.storage)
    take(other, content)
    assert (kept(other), other.storage, other.alert) == ([shape(study)], stored, "")
    other.visit(f"#/study/gype?id={study.id}")
    assert "&lt;img src=x" in to_html(other.app.view())


def test_a_study_sent_back_and_forth_loses_nothing(device):
    study, other = begin(device), Device()
    first = sent(device)
    take(other, first)
    other.do("outcome F")
    take(device, sent(other))
    take(device, first)
    assert kept(device) == kept(other) != [shape(study)]
    other.do("promote")
    take(device, sent(other))
    assert kept(device) == kept(other)
    device.app.run("note", "Mine")
    other.app.run("note", "Theirs")
    for _time in range(2):
        take(device, sent(other))
        assert len(kept(device)) == 2
    assert kept(other)[0] in kept(device)


def test_an_older_copy_never_undoes_a_deletion(device):
    study = begin(device)
    device.do("open share", "export_study")
    older = device.downloaded
    device.reload()
    device.do("to_start", "step 1", "delete agreed")
    after = kept(device)
    take(device, older)
    assert kept(device) == after != [shape(study)]
    assert "1 study is newer here" in device.text


def test_a_corrected_note_replaces_the_old_one_and_two_versions_are_told_apart(device):
    study, other = begin(device), Device()
    take(other, sent(device))
    device.reload()
    device.app.run("note", "Corrected")
    take(other, sent(device))
    assert kept(other) == kept(device)
    other.app.run("note", "Mine")
    device.app.run("note", "Yours")
    take(other, sent(device))
    other.visit("#/games")
    assert "Version 1 of 2: the one with “Mine”" in other.text
    assert "Version 2 of 2: the one with “Yours”" in other.text
    assert other.find("href", f"#/study/gype?id={study.id}")


def test_a_study_keeps_its_players_and_a_link_leaves_out_their_ids(device):
    seats = Seat("Ola", "green", player="secret"), Seat("Tom", "red")
    device.app.context.start(Match(parlour.new_game("gype"), seats=seats))
    device.visit(f"#/study/gype?match={device.match.id}")
    device.app.run("note", "Ola begins")
    device.reload()
    assert device.app.screen.table.scene.seats == seats
    link = sent(device)
    assert "secret" not in str(links.find(link).fields)
    take(other := Device(), link)
    assert other.app.screen.table.scene.seats == (Seat("Ola", "green"), seats[1])


def test_a_full_storage_holds_it_until_there_is_room():
    device = Device(Full())
    study = begin(device)
    assert "isn't saving" in device.text
    device.visit("#/games")
    assert "Not saved" in device.text
    device.do("update")
    assert "would lose" in device.alert
    device.storage.full = False
    device.app.context.database.store.catch_up()
    assert kept(Device(device.storage)) == [shape(study)]


def test_two_tabs_follow_each_other_or_else_both_are_kept(device):
    begin(device)
    other = Device(device.storage)
    other.visit(device.address)
    device.do("outcome F")
    other.app.screen.stored_elsewhere()
    assert kept(device) == [shape(other.app.screen.study)]
    device.app.run("note", "One")
    other.app.run("note", "Two")
    assert "both are kept" in other.text
    assert kept(device) == [shape(it.app.screen.study) for it in (device, other)]


@pytest.mark.parametrize("game", ["gype", "chabyrinthe"])
def test_a_study_at_any_step_can_be_listed_and_linked(device, game):
    study = grown(game, 1)
    for move in [*study.root.walk()][:14]:
        study.go(move)
        device.storage["study:a"] = studies.dumps(study)
        device.visit("#/games")
        assert device.find("href", f"#/study/{game}?id=a")
    address = links.study_address(study)
    assert len(address) > 300
    assert not re.search(r"[A-Za-z0-9+/=_]{300}", address)


def test_a_damaged_study_is_listed_exported_and_left_alone(device):
    device.storage["study:a"] = text = '{"format": "parlour-study", "ver'
    device.visit("#/games")
    assert "A study that can't be opened" in device.text
    device.do("choose 0", "delete", "restore 0", "export_all")
    assert json.loads(device.downloaded)["studies"] == [text] == [device.storage["study:a"]]


def test_a_position_goes_out_as_a_puzzle_or_a_picture(device):
    begin(device)
    device.do("open share", "puzzle_link")
    assert "a player is to move" in device.alert
    device.do("to_start", "open share", "picture")
    assert [*device.pictures.values()] == [parlour.svg(parlour.from_position(START))]
    assert sent(device, "puzzle_link").startswith(f"{device.site}#/find/gype?position=gype%20")


def test_a_pasted_position_opens_the_board_or_stays_with_the_reason(device):
    device.visit("#/games")
    device.app.run("pasted", f"{START} oops=1")
    device.do("open_pasted")
    assert "oops" in device.alert
    assert device.find("value", f"{START} oops=1")
    assert device.app.screen.notice.offer.attributes["href"].endswith("oops%3D1")
    take(device, f"“{START}”")
    assert device.app.screen.study.state == parlour.from_position(START)


@pytest.mark.parametrize(
    "name", ["study-v1.parlour.json", "study-link-v2.txt", "collection-studies.json"]
)
def test_the_samples_open_whole(device, name):
    take(device, (FORMATS / name).read_bytes())
    [moves] = kept(device)
    assert [(path, note) for path, note, _state in moves] == [
        ((), ""),
        ((HOP,), "Zoé's idea"),
        ((ROLL,), ""),
        ((ROLL, "face F"), "Too slow"),
    ]


def test_a_study_that_notes_no_ancestry_gives_way_to_one_that_has_all_its_lines(device):
    study = begin(Device())
    bare = {name: it for name, it in studies.write(study).items() if name != "edits"}
    study.play("face F")
    for file in json.dumps(bare), studies.dumps(study), json.dumps(bare):
        device.app.receive(file)
        device.settle()
    assert kept(device) == [shape(study)]
