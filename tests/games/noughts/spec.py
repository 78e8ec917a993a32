"""The least that a game provides: no lessons, puzzles, coach or daily deal."""

from parlour.games.spec import GameSpec
from parlour.ui.canvas import at
from parlour.ui.guide import Guide, Topic
from tests.games.noughts import rules
from tests.games.noughts.bot import Bot
from tests.games.noughts.table import ART, Table

SPEC = GameSpec(
    name="noughts",
    title="Noughts and crosses",
    blurb="Three in a line wins.",
    credit="Noughts and crosses is traditional.",
    rules=lambda: rules.State,
    read_position=rules.read,
    bot=Bot,
    table=lambda: Table,
    guide=lambda: Guide((Topic("The aim", "Mark three cells in a line."),), variants=()),
    cover=lambda: at((300, 200), ART["X"]),
    trophy=lambda: ART["O"],
)
