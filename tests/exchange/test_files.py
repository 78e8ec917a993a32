"""My games, and files in and out."""

import json
import re

import pytest

import parlour
from parlour import record
from parlour.core import limits
from parlour.exchange import importing
from parlour.match import Match, Seat
from tests.screens.device import Device
from tools import ROOT
from tools.players import long_match, whole_match

FORMATS = ROOT / "tests/data/formats"
NAMES = (Seat("Zoé <b>", "red"), Seat("ليلى 猫", "blue"))


def game(length=30, seed=1, name="gype", match_id="ours"):
    match = long_match(parlour.new_game(name), length, seed)
    return match.copy(
        seating=match.seating._replace(seats=NAMES), label=match.label._replace(id=match_id)
    )


def stored(device):
    saved_games = device.app.context.saved_games
    return [saved_games.open(match_id) for match_id in saved_games.ids()]


def give(device, content):
    device.app.receive(record.dumps(content) if isinstance(content, Match) else content)
    device.settle()


def test_rename_rematch_and_delete_with_undo(device):
    give(device, game())
    device.do("choose 0", "draft <i>Noël</i>", "rename")
    assert "<i>Noël</i>" in device.text
    before = dict(device.storage)
    device.do("choose 0", "delete")
    assert stored(device) == []
    device.do("restore 0")
    assert device.storage.items() >= before.items()
    device.do("choose 0", "rematch")
    assert (device.match.seats, len(stored(device))) == (NAMES[::-1], 2)


def test_a_long_list_is_not_replayed(device, monkeypatch):
    text = record.dumps(game())
    device.storage |= {f"match:{number}": text for number in range(40)}
    monkeypatch.delattr(record, "replay")
    device.visit("#/games")
    assert "Show more (34)" in device.text


def test_honours_count_wins_and_solos(device):
    race, solo = (
        whole_match(parlour.new_game("gype")),
        whole_match(parlour.new_game("chabyrinthe", players=1)),
    )
    give(device, race)
    give(device, solo)
    device.visit("#/honours")
    assert f"{('Red', 'Blue')[race.state.winners[0]]} – 1 of 1" in device.text
    assert f"Red {solo.state.turn} turns Classic 4×4" in device.text


def test_importing_makes_no_twin_and_never_shortens(device):
    for length, report in (
        (20, "added"),
        (20, "already here"),
        (40, "up to date"),
        (20, "further"),
    ):
        give(device, game(length))
        assert report in device.text
    assert [it.actions for it in stored(device)] == [game(40).actions]
    for _twice in range(2):
        give(device, game(seed=2))
    give(device, game(60, seed=2))
    assert [it.actions for it in stored(device)] == [game(40).actions, game(60, seed=2).actions]


def test_a_file_with_no_id_is_matched_by_its_content(device):
    give(device, game())
    for length in (30, 20, 40):
        bare = {"format": "parlour", "version": 1, "game": "gype", "actions": game(length).actions}
        give(device, json.dumps(bare))
    [match] = stored(device)
    assert (match.actions, match.seats) == (game(40).actions, NAMES)


def test_everything_comes_back_and_a_damaged_entry_is_carried_along(device):
    give(device, game())
    give(device, whole_match(parlour.new_game("chabyrinthe")))
    device.storage["match:broken"] = '{"format": "parl'
    device.do("export_all")
    give(other := Device(), device.downloaded)
    assert "cut short" in other.alert
    # A house keeps its parts in the order in which they came.
    assert json.loads(other.storage.pop("house")) == json.loads(device.storage.pop("house"))
    assert other.storage == {key: it for key, it in device.storage.items() if "broken" not in key}


def test_an_import_never_overwrites_an_entry_from_a_newer_version(device):
    device.storage["match:ours"] = newer = '{"format": "parlour", "version": 2}'
    for _twice in range(2):
        give(device, game())
    assert (device.storage["match:ours"], len(device.app.context.saved_games.ids())) == (newer, 2)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_opens_as_editors_save_it(device, encoding):
    match = game()
    match = match.copy(
        seating=match.seating._replace(seats=(Seat("Zoé", "red"), Seat("Œil", "blue")))
    )
    text = json.dumps(record.write(match), ensure_ascii=False, indent=2).replace("\n", "\r\n")
    give(device, text.encode(encoding))
    assert [(it.actions, it.seats) for it in stored(device)] == [(match.actions, match.seats)]


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace('"players":2', '"players":2.0'),
        lambda text: re.sub(r"(\d)T(\d[\d:.]+)Z", r"\1 \2+0000", text),
    ],
)
def test_a_file_opens_after_a_trip_through_other_programs(device, retype):
    text = record.dumps(game())
    assert retype(text) != text
    give(device, retype(text))
    assert [it.actions for it in stored(device)] == [game().actions]


def bare(actions):
    return json.dumps({"format": "parlour", "version": 1, "game": "gype", "actions": actions})


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\x00", "not a Parlour game file"),
        ('{"name": "left-pad"}', "not a Parlour game file"),
        (bare([])[:-9], "cut short"),
        (bare([]).encode("utf-16")[:-9], "cut short"),
        (b'{"format": "parlour", "name": "Zo\xc3', "cut short"),
        (b'{"format": "parlour",\n"name": "Zo\xe9"}', "line 2 of this file is not in UTF-8"),
        (b'{"format": "parlour", "name": "Zo\xc3\xa9 \xff"}', "save it as UTF-8"),
        (f"Here you are:\n```json\n{bare([])}\n```", "other text around this game, at line 1"),
        (f"{bare([])}\n\nSent from my phone", "other text around this game, at line 3"),
        (("[" * 99_999).encode("utf-16"), "nested too deeply"),
        ("[" + "9" * 5000 + "]", "not a Parlour game file"),
        (bare([]).replace(",", ";", 1), "line 1, column 21"),
        (bare(["line FBSTTSBF"] * 2 + ["c0xc2"]), "action 3, c0xc2: there is no die to hop over"),
        (bare(["stop"] * (limits.ACTIONS + 1)), "more than 20000 actions"),
        ('{"a": "]]]", "b":' + "[" * 99_999, "nested too deeply"),
        (bytes(limits.FILE_BYTES + 1), "larger than 20 MB"),
    ],
    ids=lambda value: value if len(value) < 30 and isinstance(value, str) else "",
)
def test_a_bad_file_is_told_why_and_changes_nothing(device, content, why):
    give(device, content)
    assert why in device.alert
    assert not device.storage


def test_a_match_never_grows_past_what_can_be_imported(monkeypatch):
    monkeypatch.setattr(limits, "ACTIONS", 3)
    match = Match(parlour.new_game("gype"), actions=["line FBSTTSBF"] * 2)
    with pytest.raises(parlour.IllegalAction, match="more than 3 actions"):
        match.play("roll b0")
    assert len(record.loads(record.dumps(match)).actions) == 2


@pytest.mark.parametrize(
    ("address", "typed", "played"),
    [
        ("gype", ["LINE fbst tsbf", " line  FBSTTSBF", "B0 – B1", "RollB9"], "roll b9"),
        ("gype", ["lineFBSTTSBF"] * 2 + ["b0-c1", "b9-b8", "c0 X c2"], "c0xc2"),
        ("chabyrinthe?seed=3", ["Turn B2  270°"], "turn b2 270"),
        ("chabyrinthe?seed=3", ["ｔｕｒｎ　ｂ２　９０"], "turn b2 90"),
        ("chabyrinthe?seed=7", ["DRAW", "Push Top B n s"], "push top-b NS"),
    ],
)
def test_typed_actions_forgive_case_and_spaces(device, address, typed, played):
    device.visit(f"#/new/{address}")
    device.type(*typed)
    assert (device.alert, device.played[-1]) == ("", played)


def test_the_sample_collection_opens_whole(device):
    give(device, (FORMATS / "collection-v1.json").read_bytes())
    samples = [record.loads(path.read_text("utf-8")) for path in sorted(FORMATS.glob("game-v1-*"))]
    assert [(it.name, it.actions) for it in stored(device)] == [
        ("Sunday", it.actions) for it in samples
    ]
    assert device.app.context.progress.done == {"learn/gype", "puzzles/chabyrinthe/3"}


def test_the_sample_settings_and_progress_open_whole(device):
    device.storage |= json.loads((FORMATS / "storage-v1.json").read_text("utf-8"))
    device.address = "#/setup/gype"
    device.reload()
    device.do("play")
    assert [seat[:3] for seat in device.match.seats] == [("Zoé", "green", 0), ("", "blue", 2)]
    assert (device.match.state.options.chaos, device.sound) == (True, False)
    assert "Trèfle" in device.text
    assert device.app.context.players.progress("").done == {"learn/gype", "puzzles/gype/7"}


@pytest.mark.parametrize("match_id", ["ends-", "x" * 64, "--"])
def test_a_branch_is_found_again_whatever_its_id(device, match_id):
    for length, seed in ((30, 1), (40, 2), (30, 2)):
        give(device, game(length, seed, match_id=match_id))
    assert sorted(len(it.actions) for it in stored(device)) == [
        len(game().actions),
        len(game(40, 2).actions),
    ]


def test_short_files_with_no_id_are_one_game_but_not_with_a_game_begun_here(device):
    device.visit("#/new/gype")
    device.type("line FBSTTSBF")
    for length in (3, 5, 2):
        give(device, bare(game().actions[:length]))
    assert sorted(len(it.actions) for it in stored(device)) == [1, 5]


def test_two_histories_in_one_export_stay_two(device):
    branch = game(20, match_id="ours--1")
    device.storage |= {f"match:{it.id}": record.dumps(it) for it in (game(), branch)}
    device.visit("#/games")
    device.do("export_all")
    give(other := Device(), device.downloaded)
    assert len(stored(other)) == 2


def test_an_import_goes_on_after_leaving_and_one_bad_file_is_still_named(device, monkeypatch):
    monkeypatch.setattr(importing, "_SLICE", -1)
    texts = [bare(game(seed=seed).actions) for seed in range(3)]
    device.app.receive(texts[0][:-9], *texts)
    device.visit("#/")
    device.visit("#/games")
    assert device.find("max", "3")
    device.visit("#/")
    device.settle()
    device.visit("#/games")
    assert (len(stored(device)), device.alert) == (3, "this file is cut short")
    assert "3 games added." in device.text


def test_a_stale_tab_keeps_off_a_longer_game_of_lower_revision(device):
    device.app.context.start(game(20))
    device.do(*["undo agreed", "redo"] * 20)
    device.storage["match:ours"] = longer = record.dumps(game(30))
    device.type(device.match.state.actions()[0])
    assert (device.storage["match:ours"], device.match.actions) == (longer, game(30).actions)


def test_a_deleted_game_can_be_brought_back_after_an_import(device):
    give(device, game())
    device.do("choose 0", "delete")
    give(device, bare([]))
    device.do("restore 0")
    assert len(stored(device)) == 2


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"\xff\xd8\xff\xe0" + b"[{" * 99, "is a picture"),
        (b"\x89PNG\r\n" + b"[" * 99, "is a picture"),
        (b"\0\0\0\x18ftypheic" + b"[" * 99, "is a picture"),
        (b"%PDF-1.7 " + b"[" * 99, "not a Parlour game file"),
        (b"[" * 99, "nested too deeply"),
    ],
    ids=["jpeg", "png", "heic", "pdf", "json"],
)
def test_only_json_is_called_nested_too_deeply(device, content, why):
    give(device, content)
    assert why in device.alert


def test_an_import_that_overtakes_the_open_match_blames_no_other_tab(device):
    give(device, game(10))
    device.visit("#/play/ours")
    importing.Import(device.app.context.database, [record.dumps(game(30))]).advance()
    device.type(device.match.state.actions()[0])
    assert "the import has just" in device.alert
    assert device.match.actions == game(30).actions
