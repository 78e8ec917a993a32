"""Names, lists and numbers are written and ordered as the player's language would."""

import pytest

from parlour.core.i18n import _, decimal, isolated, listed
from parlour.screens.dialogs.player_picker import new_player

LAYLA, OMAR = "ليلى", "عمر"
START, END = "\u2068", "\u2069"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Léa", "Léa"),
        (LAYLA, START + LAYLA + END),
        ("Bo\u202e", f"{START}Bo\u202e{END}"),
        (f"{END}\u202eBo", f"{START}\u202eBo{END}"),
        ("Bo\u2067", f"Bo\u2067{END}"),
        (f"{OMAR}\u2029{OMAR}", f"{START}{OMAR} {OMAR}{END}"),
    ],
)
def test_a_name_cannot_reorder_its_sentence(name, shown):
    assert _("{player} wins!", player=name) == f"{shown} wins!"
    assert isolated(shown) == shown


@pytest.mark.parametrize("address", ["#/", "#/games"])
def test_each_name_in_a_row_is_isolated(device, address):
    device.visit(f"#/new/gype?players=3&names={LAYLA},{OMAR},Bo")
    device.visit(address)
    assert f"{START}{LAYLA}{END}, {START}{OMAR}{END} and Bo" in device.text


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("fr", ["ada", "Émile", "Ezra", "Łucja", "Lyse", "Øystein", "Zoé", OMAR]),
        ("es", ["Íñigo", "Irene", "Nuria", "Ñaki", "Óscar"]),
        ("pl", ["Lena", "Lutek", "Łucja", "Marek", "Zofia", "Żaneta"]),
    ],
)
def test_players_stand_in_the_order_of_the_languages_alphabet(device, language, names):
    device.do(f"language {language}")
    for name in reversed(names):
        new_player(device.app.context, name)
    assert [player.name for player in device.app.context.players.everyone()] == names


def test_spanish_has_a_decimal_comma_and_another_and_before_an_i(device):
    device.do("language es")
    assert decimal("1.3") == "1,3"
    pairs = [listed(["Ana", name]) for name in ("Inés", "Hilda", "Iago", "Luis")]
    assert pairs == ["Ana e Inés", "Ana e Hilda", "Ana y Iago", "Ana y Luis"]


def test_french_uses_the_words_that_children_know(device):
    device.do("language fr")
    assert [_("Undo"), _("Guest")] == ["Annuler", "Invité"]
