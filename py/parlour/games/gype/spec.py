"""What Table Gype provides. Each part is imported when it is first asked for."""

from parlour.core import lazy
from parlour.core.i18n import N_
from parlour.games.spec import GameSpec, art

SPEC = GameSpec(
    name="gype",
    title=N_("Table Gype"),
    blurb=N_("Race your dice across. Every hop changes a face!"),
    credit=N_(
        "Uncle Chestnut's Table Gype is a game by Paul and Christopher Nowak, "
        "published by Eternal Revolution."
    ),
    rules=lazy.value("parlour.games.gype.rules:State"),
    read_position=lazy.function("parlour.games.gype.position:read"),
    bot=lazy.function("parlour.games.gype.ai.bot:Bot"),
    table=lazy.value("parlour.games.gype.view.table:Table"),
    guide=lazy.function("parlour.games.gype.view.guide:guide"),
    cover=art("cover-gype"),
    trophy=art("trophy-gype"),
    little={"size": 4},
    little_skips=(7, 8, 11),
    lessons=lazy.value("parlour.games.gype.learn.lessons:COURSE"),
    topics=lazy.value("parlour.games.gype.learn.topics:TOPICS"),
    strategy=lazy.value("parlour.games.gype.learn.habits:STRATEGY"),
    puzzles=lazy.value("parlour.games.gype.learn.puzzles:BOOK"),
    coach=lazy.value("parlour.games.gype.learn.coach"),
    head_starts=lazy.value("parlour.games.gype.head_starts:HEAD_STARTS"),
    deeds=lazy.value("parlour.games.gype.deeds:earned"),
    editor=lazy.value("parlour.games.gype.editor.draft:Draft"),
    encoding=lazy.value("parlour.games.gype.encoding"),
)
