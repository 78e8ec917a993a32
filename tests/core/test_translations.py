import re
import shutil
from string import Formatter

import pytest

from parlour.core import i18n
from tools import page, translations

TEXTS = [message for message in translations.template() if message.id]
CATALOGUES = translations.catalogues()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


@pytest.fixture
def french():
    i18n.use(translations.compiled()["fr"])
    yield
    i18n.use(None)


@pytest.mark.parametrize("code", CATALOGUES)
def test_every_text_is_translated_with_its_placeholders(code):
    catalog, wrong = CATALOGUES[code], []
    for text in TEXTS:
        message = catalog.get(text.id)
        translated = forms(message.string) if message and not message.fuzzy else [""]
        wanted = placeholders(forms(text.id)[-1])
        count = catalog.num_plurals if text.pluralizable else 1
        if len(translated) != count or not all(
            it and placeholders(it) == wanted for it in translated
        ):
            wrong.append(text.id)
    assert wrong == [], "run `make translations`, then translate these"


@pytest.mark.parametrize("code", CATALOGUES)
def test_no_translation_is_left_over(code):
    assert {message.id for message in CATALOGUES[code] if message.id} <= {text.id for text in TEXTS}


@pytest.mark.parametrize(
    ("code", "slip"), [("de", "['\"”«»]|[^\u00a0]…|\\.\\.\\."), ("nl", "['\"„“”«»]|\\s…|\\.\\.\\.")]
)
def test_each_language_has_its_own_quotes_and_dots(code, slip):
    texts = (form for message in CATALOGUES[code] if message.id for form in forms(message.string))
    assert [text for text in texts if re.search(slip, text)] == []


def test_french_typography():
    # Straight quotes, or a mark without its unbreakable space.
    slip = re.compile("['\"“”]|[^\u202f][?!;]|[^\u00a0][:»]|«[^\u00a0]|\\.\\.\\.")
    texts = (form for message in CATALOGUES["fr"] if message.id for form in forms(message.string))
    assert [text for text in texts if slip.search(text)] == []


@pytest.mark.usefixtures("french")
def test_french_counts_nothing_in_the_singular():
    counted = [i18n.ngettext("{n} point", "{n} points", n) for n in (0, 1, 2)]
    assert counted == ["0 point", "1 point", "2 points"]


def test_one_more_file_is_one_more_language(tmp_path):
    shutil.copy(translations.FOLDER / "fr.po", tmp_path / "fr-CA.po")
    html = page.render(translations.compiled(tmp_path), {}, ["core.js"])
    assert '<template lang="fr-CA" data-language="Français" data-catalogue=' in html
    assert "Deux jeux pour toute la tablée" in html
    assert html.count('<main class="home"') == 1


def test_french_never_says_what_a_player_is():
    # After “être” or “devenir”, a noun or an adjective would have to agree with the player.
    agreeing = re.compile(
        r"(\{players?\}|\b[Tt]u) (est?|sont|deviens|devient)\b(?! \{)|[Cc]elui qui a"
    )
    texts = (form for message in CATALOGUES["fr"] if message.id for form in forms(message.string))
    assert [text for text in texts if agreeing.search(text)] == []


@pytest.mark.parametrize("code", CATALOGUES)
def test_undo_and_cancel_differ_since_they_stand_side_by_side(code):
    assert CATALOGUES[code]["Undo"].string != CATALOGUES[code]["Cancel"].string
