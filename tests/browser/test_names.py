"""No default name is cut short at the table, in any language."""

import pytest

import parlour
from parlour.core import i18n
from parlour.games.registry import GAMES
from parlour.match import COLOURS, Match, Seat
from parlour.screens.play.panel import LONG_NAME, LONGER_NAME
from parlour.ui.players import LEVELS, name_of
from tools import translations

SIZES = ((360, 640), (360, 780), (640, 360), (768, 1024), (1180, 820))
WIDEST = """async names => {
    await document.fonts.ready;
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
    return names.sort((a, b) => pen.measureText(b).width - pen.measureText(a).width)[0];
}"""
# A fraction of a pixel is enough for an ellipsis, and `scrollWidth` is rounded.
CUT = """() => [...document.querySelectorAll(".player > .name")].flatMap(name => {
    const text = new Range();
    text.selectNodeContents(name);
    const along = name.closest(".edge-1, .edge-3") ? "height" : "width";
    const [needs, has] = [text, name].map(it => it.getBoundingClientRect()[along]);
    return needs > has + 0.01 ? [`needs ${needs} px and has ${has}`] : [];
})"""


def default_names():
    seats = [Seat(colour=it) for it in COLOURS] + [Seat(bot=it) for it in LEVELS]
    names = set()
    for catalogue in (*translations.compiled().values(), None):
        i18n.use(catalogue)
        names |= {*map(name_of, [*seats, Seat(bot=1, strength=100)])}
    return sorted(names)


@pytest.mark.parametrize("seating", ["", "face"])
def test_the_widest_default_names_are_whole(visitor, seating):
    page = visitor.prefer({"seating": seating}).open().page
    names = default_names()
    lengths = [[it for it in names if len(it) < limit] for limit in (LONG_NAME, LONGER_NAME)]
    cut = {}
    for name in [page.evaluate(WIDEST, it) for it in (*lengths, names)]:
        for game in GAMES:
            for players in (2, 3, 4):
                seats = [Seat(name, colour) for colour in COLOURS[:players]]
                visitor.resume(Match(parlour.new_game(game, players=players), seats=seats))
                assert page.locator(".player > .name").all_inner_texts() == [name] * players
                for size in SIZES:
                    page.set_viewport_size({"width": size[0], "height": size[1]})
                    if found := page.evaluate(CUT):
                        cut[name, game, players, size] = set(found)
    assert not cut, "\n".join(map(str, cut.items()))
