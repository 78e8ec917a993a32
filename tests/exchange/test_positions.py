"""A position is found again however it was pasted."""

import re
import textwrap
from urllib.parse import parse_qs, quote

import pytest

import parlour
from parlour.errors import BadPosition
from parlour.exchange.positions import address_in, puzzle_address
from parlour.match import Match

SITE = "https://games.example/parlour/"
STATES = [
    Match(parlour.new_game("chabyrinthe", two_pushes=True, size=4), seed=1).state,
    parlour.from_position("gype seat=1 south=Fc4,Bd4 north=Hd7 turn=12"),
]
MESSAGES = [
    "{}",
    "  {}\r\n",
    "“{}”",
    "`{}`",
    "```\n{}\n```",
    "Look at this gype thing: {}. What now?",
    "({})",
    "<{}>",
    "[12:03] Léa: {}\n[12:04] Tom: 2 moves",
    "> {}\n\nI make it x=3",
    "\u200e{}\u200b",
]


def opened(text):
    path, _mark, query = address_in(text).partition("?")
    return path.split("/")[1], parlour.from_position(parse_qs(query)["position"][0])


@pytest.mark.parametrize("state", STATES, ids=["chabyrinthe", "gype"])
def test_a_line_or_an_address_is_found_in_a_message(state):
    line, address = state.position(), SITE + puzzle_address(state)
    for message in MESSAGES:
        assert opened(message.format(line)) == ("study", state), message
        assert opened(message.format(address)) == ("find", state), message
    lines = [
        line[0].upper() + line[1:],
        line.replace(" ", "\xa0"),
        line.encode("utf-16"),
        "\r\n> ".join(textwrap.wrap(line, 72)),
        "\n".join(re.findall(".{1,60}", line)),
        f"{SITE}#/study/{state.game}?position={line}",
        f"#/study/{state.game}?position={line.replace(' ', '+')}",
    ]
    for text in lines:
        assert opened(text) == ("study", state), text
    for text in (
        "\n".join(re.findall(".{1,72}", address)),
        f"https://mail.example/?u={quote(address)}&x=1",
    ):
        assert opened(text) == ("find", state), text


def test_a_puzzle_has_nothing_for_a_chat_to_cut_or_format():
    address = puzzle_address(STATES[0])
    assert re.fullmatch(r"#/find/chabyrinthe\?position=[A-Za-z0-9%-]+[A-Za-z0-9]", address)
    assert not re.search(r"[A-Za-z0-9+/=]{300}", address)


def test_a_stray_word_is_named_and_never_cuts_a_position_short():
    with pytest.raises(BadPosition, match="oops"):
        address_in("gype south=Fc4 north=Hd7 oops seat=1")


def test_other_text_is_no_position():
    assert address_in("shall we play gype tonight?") is None
    assert address_in('{"position": "gype south=Fc4 north=Hd7"}') is None
    assert address_in(f"See {SITE}#/study/gype?id=abc.") == "#/study/gype?id=abc"
