"""Cuts the site's typeface, Nunito, down to the letters that our languages use."""

from functools import partial
from io import BytesIO
from pathlib import Path
from string import ascii_letters, digits, punctuation

from fontTools import subset, version
from fontTools.ttLib import TTFont

from tools.cache import cached
from tools.node import MODULES, PINS

PACKAGE = MODULES / "@expo-google-fonts/nunito"
_ACCENTED = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿœąćęłńśźż"
LETTERS = "".join(
    (
        ascii_letters + digits + punctuation,
        _ACCENTED + _ACCENTED.upper() + "ßºª",
        " \u00a0\u202f\u00ad¡¿«»‘’‚“”„–—…·×°−©",
    )
)
"""Anything else, as in a player's name, is drawn in the device's own typeface."""
_WEIGHTS = {"text": "600SemiBold", "bold": "800ExtraBold", "title": "900Black"}
_NARROW_NO_BREAK_SPACE, _THIN_SPACE = 0x202F, 0x2009


def files() -> dict[str, bytes]:
    """Give each weight's file, under the name that the stylesheet calls it by."""
    inputs = (PINS, version.encode(), Path(__file__))
    weights = {f"typeface-{use}.woff2": weight for use, weight in _WEIGHTS.items()}
    return {name: cached(name, inputs, partial(_cut, it)) for name, it in weights.items()}


def _cut(weight: str) -> bytes:
    # With its date left alone, a file comes out the same in every build.
    font = TTFont(PACKAGE / weight / f"Nunito_{weight}.ttf", recalcTimestamp=False, lazy=True)
    for table in font["cmap"].tables:
        # French needs this space, which Nunito has only in the kind that breaks.
        table.cmap[_NARROW_NO_BREAK_SPACE] = table.cmap[_THIN_SPACE]
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    cutter.populate(text=LETTERS)
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(file := BytesIO())
    return file.getvalue()
