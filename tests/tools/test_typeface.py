from io import BytesIO

import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from tools import ROOT, licences, page, typeface


@pytest.fixture(scope="module")
def files():
    return typeface.files()


def test_the_typeface_is_40_kb_at_most(files):
    assert sum(map(len, files.values())) <= 40_000


def test_every_weight_has_every_letter(files):
    wanted = set(map(ord, typeface.LETTERS + "ąęłńśźżćŁŻœß¿„“\u00a0\u202f"))
    for content in files.values():
        assert wanted - set(TTFont(BytesIO(content)).getBestCmap()) == set()


@pytest.mark.parametrize(
    "path", sorted((ROOT / "assets/translations").glob("*.po")), ids=lambda path: path.stem
)
def test_no_language_needs_another_letter(path):
    with path.open("rb") as file:
        used = "".join("".join([*it.id, *it.string]) for it in read_po(file) if it.id)
    assert set(filter(str.isalpha, used)) - set(typeface.LETTERS) == set()


def test_the_files_keep_the_date_of_their_source(files):
    source = TTFont(typeface.PACKAGE / "900Black/Nunito_900Black.ttf")
    cut = TTFont(BytesIO(files["typeface-title.woff2"]))
    assert cut["head"].modified == source["head"].modified


def test_text_never_waits_for_the_typeface(files):
    faces = [line for line in page.stylesheet().splitlines() if "@font-face" in line]
    assert len(faces) == len(files)
    for face, name in zip(faces, files, strict=True):
        assert f'"{name}"' in face
        assert "font-display: swap" in face


def test_its_licence_goes_with_it():
    assert "The Nunito Project Authors" in licences.notices()
