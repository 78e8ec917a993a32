"""What Chabyrinthe provides. Each part is imported when it is first asked for."""

# ruff: noqa: PLC0415

from typing import TYPE_CHECKING

from parlour.core.i18n import N_
from parlour.games.spec import GameSpec

if TYPE_CHECKING:
    from parlour.computer.verdicts import Coach
    from parlour.core.fields import Fields
    from parlour.games.chabyrinthe.ai.bot import Bot
    from parlour.games.chabyrinthe.editor.draft import Draft
    from parlour.games.chabyrinthe.rules import State
    from parlour.games.chabyrinthe.view.table import Table
    from parlour.games.head_starts import HeadStarts
    from parlour.learn.album import Album, Deeds
    from parlour.learn.daily import DailyDeal
    from parlour.learn.exercises import Course, PuzzleBook
    from parlour.ui.guide import Guide
    from parlour.ui.markup import Node


def _rules() -> "type[State]":
    from parlour.games.chabyrinthe.rules import State

    return State


def _read_position(fields: "Fields") -> "State":
    from parlour.games.chabyrinthe.position import read

    return read(fields)


def _bot(level: int, seed: int) -> "Bot":
    from parlour.games.chabyrinthe.ai.bot import Bot

    return Bot(level, seed)


def _table() -> "type[Table]":
    from parlour.games.chabyrinthe.view.table import Table

    return Table


def _guide() -> "Guide":
    from parlour.games.chabyrinthe.view.guide import guide

    return guide()


def _cover() -> "Node":
    from parlour.ui.widgets import art

    return art("cover-chabyrinthe")


def _trophy() -> "Node":
    from parlour.ui.widgets import art

    return art("trophy-chabyrinthe")


def _lessons() -> "Course":
    from parlour.games.chabyrinthe.learn.lessons import COURSE

    return COURSE


def _puzzles() -> "PuzzleBook":
    from parlour.games.chabyrinthe.learn.puzzles import BOOK

    return BOOK


def _coach() -> "Coach":
    from parlour.games.chabyrinthe.learn import coach

    return coach


def _daily() -> "DailyDeal":
    from parlour.games.chabyrinthe.learn.daily import DAILY_DEAL

    return DAILY_DEAL


def _head_starts() -> "HeadStarts":
    from parlour.games.chabyrinthe.head_starts import HEAD_STARTS

    return HEAD_STARTS


def _album() -> "Album":
    from parlour.games.chabyrinthe.learn.album import ALBUM

    return ALBUM


def _deeds() -> "Deeds":
    from parlour.games.chabyrinthe.deeds import earned

    return earned


def _editor() -> "type[Draft]":
    from parlour.games.chabyrinthe.editor.draft import Draft

    return Draft


SPEC = GameSpec(
    name="chabyrinthe",
    title=N_("Chabyrinthe"),
    blurb=N_("Turn the gutters and lead the stray cats home."),
    credit=N_("A game by Antoine Bauza, published by Cocktail Games in 2007."),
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
    daily=_daily,
    head_starts=_head_starts,
    album=_album,
    deeds=_deeds,
    editor=_editor,
)
