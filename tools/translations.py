"""The gettext catalogues in `assets/translations`.

`python -m tools.translations` brings them up to date with the source; with a language's code as
its argument, it also starts a catalogue for that language.
"""

import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools import ROOT

FOLDER = ROOT / "assets" / "translations"
_HEADER = r"""msgid ""
msgstr ""
"Language: {locale}\n"
"Plural-Forms: {plurals}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


def template() -> Catalog:
    """Collect every text in the source."""
    catalog = Catalog(project="Parlour")
    found = extract_from_dir(ROOT / "py", keywords=DEFAULT_KEYWORDS, comment_tags=["Translators:"])
    for _file, _line, text, comments, _context in found:
        catalog.add(text, auto_comments=comments)
    return catalog


def catalogues(folder: Path = FOLDER) -> dict[str, Catalog]:
    """Read each language's catalogue, by its code."""
    return {path.stem: read_po(BytesIO(path.read_bytes())) for path in sorted(folder.glob("*.po"))}


def compiled(folder: Path = FOLDER) -> dict[str, bytes]:
    """Compile each language's catalogue as gettext reads it."""
    result = {}
    for code, catalog in catalogues(folder).items():
        # Otherwise the time goes in, and every build is an update.
        catalog.creation_date = catalog.revision_date = datetime.fromtimestamp(0, UTC)
        write_mo(buffer := BytesIO(), catalog)
        result[code] = buffer.getvalue()
    return result


def save(code: str, catalog: Catalog) -> None:
    """Write a catalogue, with only the headers that gettext needs."""
    write_po(
        buffer := BytesIO(),
        catalog,
        width=100,
        no_location=True,
        ignore_obsolete=True,
        omit_header=True,
    )
    header = _HEADER.format(locale=catalog.locale, plurals=catalog.plural_forms)
    (FOLDER / f"{code}.po").write_bytes(header.encode() + buffer.getvalue().rstrip() + b"\n")


def main(new_languages: list[str]) -> None:
    """Update every catalogue, and start the new ones."""
    texts = template()
    blank = {
        code: Catalog(code.replace("-", "_"), project="Parlour", fuzzy=False)
        for code in new_languages
    }
    for code, catalog in (blank | catalogues()).items():
        catalog.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        save(code, catalog)


if __name__ == "__main__":
    main(sys.argv[1:])
