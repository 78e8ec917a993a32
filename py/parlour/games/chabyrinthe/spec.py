"""What Chabyrinthe provides. Each part is imported when it is first asked for."""

from parlour.core import lazy
from parlour.core.i18n import N_
from parlour.games.spec import GameSpec, art

SPEC = GameSpec(
    name="chabyrinthe",
    title=N_("Chabyrinthe"),
    blurb=N_("Turn the gutters and lead the stray cats home."),
    credit=N_("A game by Antoine Bauza, published by Cocktail Games in 2007."),
    rules=lazy.value("parlour.games.chabyrinthe.rules:State"),
    read_position=lazy.function("parlour.games.chabyrinthe.position:read"),
    bot=lazy.function("parlour.games.chabyrinthe.ai.bot:Bot"),
    table=lazy.value("parlour.games.chabyrinthe.view.table:Table"),
    guide=lazy.function("parlour.games.chabyrinthe.view.guide:guide"),
    cover=art("cover-chabyrinthe"),
    trophy=art("trophy-chabyrinthe"),
    little={"size": 3},
    skips=(10,),
    little_skips=(7, 8, 10, 11),
    lessons=lazy.value("parlour.games.chabyrinthe.learn.lessons:COURSE"),
    topics=lazy.value("parlour.games.chabyrinthe.learn.topics:TOPICS"),
    strategy=lazy.value("parlour.games.chabyrinthe.learn.habits:STRATEGY"),
    puzzles=lazy.value("parlour.games.chabyrinthe.learn.puzzles:BOOK"),
    coach=lazy.value("parlour.games.chabyrinthe.learn.coach"),
    daily=lazy.value("parlour.games.chabyrinthe.learn.daily:DAILY_DEAL"),
    head_starts=lazy.value("parlour.games.chabyrinthe.head_starts:HEAD_STARTS"),
    deeds=lazy.value("parlour.games.chabyrinthe.deeds:earned"),
    cats_taken=lazy.value("parlour.games.chabyrinthe.deeds:cats_taken"),
    editor=lazy.value("parlour.games.chabyrinthe.editor.draft:Draft"),
    encoding=lazy.value("parlour.games.chabyrinthe.encoding"),
)
