"""What Table Gype provides. Each part is imported when it is first asked for."""

# ruff: noqa: PLC0415

from typing import TYPE_CHECKING

from parlour.core.i18n import N_
from parlour.games.spec import GameSpec

if TYPE_CHECKING:
    from parlour.computer.verdicts import Coach
    from parlour.core.fields import Fields
    from parlour.games.gype.ai.bot import Bot
    from parlour.games.gype.editor.draft import Draft
    from parlour.games.gype.rules import State
    from parlour.games.gype.view.table import Table
    from parlour.games.head_starts import HeadStarts
    from parlour.learn.album import Album, Deeds
    from parlour.learn.exercises import Course, PuzzleBook
    from parlour.ui.guide import Guide
    from parlour.ui.markup import Node
    from parlour.ui.tally import Tally


def _rules() -> "type[State]":
    from parlour.games.gype.rules import State

    return State


def _read_position(fields: "Fields") -> "State":
    from parlour.games.gype.position import read

    return read(fields)


def _bot(level: int, seed: int) -> "Bot":
    from parlour.games.gype.ai.bot import Bot

    return Bot(level, seed)


def _table() -> "type[Table]":
    from parlour.games.gype.view.table import Table

    return Table


def _guide() -> "Guide":
    from parlour.games.gype.view.guide import guide

    return guide()


def _cover() -> "Node":
    from parlour.ui.widgets import art

    return art("cover-gype")


def _trophy() -> "Node":
    from parlour.ui.widgets import art

    return art("trophy-gype")


def _lessons() -> "Course":
    from parlour.games.gype.learn.lessons import COURSE

    return COURSE


def _puzzles() -> "PuzzleBook":
    from parlour.games.gype.learn.puzzles import BOOK

    return BOOK


def _coach() -> "Coach":
    from parlour.games.gype.learn import coach

    return coach


def _tally() -> "Tally":
    from parlour.games.gype.view.tally import tally

    return tally()


def _head_starts() -> "HeadStarts":
    from parlour.games.gype.head_starts import HEAD_STARTS

    return HEAD_STARTS


def _album() -> "Album":
    from parlour.games.gype.learn.album import ALBUM

    return ALBUM


def _deeds() -> "Deeds":
    from parlour.games.gype.deeds import earned

    return earned


def _editor() -> "type[Draft]":
    from parlour.games.gype.editor.draft import Draft

    return Draft


SPEC = GameSpec(
    name="gype",
    title=N_("Table Gype"),
    blurb=N_("Race your dice across. Every hop changes a face!"),
    credit=N_(
        "Uncle Chestnut's Table Gype is a game by Paul and Christopher Nowak, "
        "published by Eternal Revolution."
    ),
    rules=_rules,
    read_position=_read_position,
    bot=_bot,
    table=_table,
    guide=_guide,
    cover=_cover,
    trophy=_trophy,
    lessons=_lessons,
    puzzles=_puzzles,
    coach=_coach,
    tally=_tally,
    head_starts=_head_starts,
    album=_album,
    deeds=_deeds,
    editor=_editor,
)
