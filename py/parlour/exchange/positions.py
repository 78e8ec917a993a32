"""A position on its way through a chat: as an address, and found again in whatever is pasted."""

import re
from html import unescape
from urllib.parse import unquote

from parlour.errors import BadPosition
from parlour.exchange.position_address import position_address
from parlour.game import State
from parlour.games import registry

_LONGEST_TEXT = 20_000
_MOST_ENCODINGS = 3
_GAME = f"(?:{'|'.join(registry.GAMES)})"
_ADDRESS = rf"(?i)(?:#|%23)(?:/|%2F)(study|find|edit)(?:/|%2F)({_GAME})\b(\S*)"
_LINE = rf"(?i)(?<![a-z])({_GAME})(?=\s+\w+=)"
_AROUND = "\"'`*_~.,;:!?()[]<>«»“”„‘’…"
_PLAIN = str.maketrans("\u2010\u2011\u2013\u2212", "----", "\xad\u200b\u200e\u200f\u2060\ufeff")


def puzzle_address(state: State) -> str:
    """The address that poses a position, with nothing that a chat would trim or take as markup."""
    path, _equals, line = _at("find", state).partition("=")
    return f"{path}=" + re.sub(r"[_~.]|-$", lambda sign: f"%{ord(sign[0]):02X}", line)


def address_in(content: bytes | str) -> str | None:
    """Say where a pasted position line, or an address with one, leads. Raises `BadPosition`."""
    text = content[:_LONGEST_TEXT]
    if isinstance(text, bytes):
        text = text.replace(b"\0", b"").decode(errors="ignore")
    # Half of an emoji can't go in an address.
    text = text.encode(errors="ignore").decode()
    text = re.sub(r"\r?\n[> \t]*", "\n", text.translate(_PLAIN))
    # A game file has positions in it too.
    if text.lstrip().startswith("{") or '"parlour' in text:
        return None
    if found := re.search(_ADDRESS, text):
        return _address(found[1].lower(), found[2].lower(), found[3], text[found.end() :])
    if state := _line(text):
        return _at("study", state)
    return None


def mending_address(refusal: BadPosition) -> str | None:
    """The address at which the editor shows a position that `address_in` refused."""
    line = str(refusal.details["position"])
    game = line.partition(" ")[0]
    return position_address("edit", game, line) if game in registry.GAMES else None


def _address(screen: str, game: str, query: str, rest: str) -> str:
    # A mail program breaks a long address into lines, which have no spaces in them.
    wrapped = re.match(r"(?:\n[^\s]*%[^\s]*|\n\w*\d(?=\n|$))*", rest)
    query = unescape(re.sub(r"=?\n", "", query + (wrapped[0] if wrapped else "")))
    for _encoding in range(_MOST_ENCODINGS):
        query = unquote(query)
    if not (given := re.search(r"position=([^&\"<>\])]*)", query)):
        kept = re.search(r"\?id=[\w-]+|\?match=[\w-]+(?:&at=\d+)?", query)
        return f"#/{screen}/{game}{kept[0] if kept else ''}"
    # Some browsers show an address with its spaces decoded.
    spaced = re.match(r"(?: \w+=\S*)*", unquote(rest))
    line = (given[1].replace("+", " ") + (spaced[0] if spaced else "")).strip(_AROUND)
    if screen == "edit":
        return position_address("edit", game, line)
    looks = re.findall(r"&(?:turned=[0-3]|colours=[a-z-]*[a-z])", query)
    return _at(screen, _read(line)) + "".join(looks)


def _line(text: str) -> State | None:
    """Read the first position in a text: from a game's name to its paragraph's last field."""
    if len(parts := re.split(_LINE, text, maxsplit=2)) == 1:
        return None
    paragraph = parts[2].lstrip().partition("\n\n")[0]
    paragraph = re.sub(r"(?<=[,/:-])\s+(?=[\w-]{0,12}\d|[A-Z]{2})", "", paragraph)
    end = re.compile(r"\S*").match(paragraph, paragraph.rindex("="))
    fields = paragraph[: end.end() if end else None].rstrip(_AROUND)
    try:
        return _read(f"{parts[1].lower()} {fields}")
    except BadPosition:
        if "\n" not in fields:
            raise
    return _read(f"{parts[1].lower()} {_unwrapped(fields)}")


def _unwrapped(fields: str) -> str:
    """Join lines that were broken inside a field, in its name or in its value."""
    first, *lines = fields.split("\n")
    for line in lines:
        between = "=" in first.rpartition(" ")[2] and re.match(r"[a-z_]+=", line)
        first += f" {line}" if between else line
    return first


def _read(line: str) -> State:
    try:
        return registry.from_position(line)
    except BadPosition as refusal:
        refusal.details["position"] = line
        raise


def _at(screen: str, state: State) -> str:
    return position_address(screen, state.game, state.position())
