import parlour
from parlour.match import Match, Seat
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage.progress import Tick
from tests.screens.device import Device, walk


def table(device):
    device.visit("#/players")
    rows = (it for it in walk(device.app.view()) if getattr(it, "tag", "") == "tr")
    return [[it for it in walk(row) if isinstance(it, str)] for row in rows][2:]


def finish(context, *seats, **options):
    start = parlour.new_game("chabyrinthe", size=3, cats=[3, 3], players=len(seats), **options)
    match, bot = Match(start, seats=seats, seed=1), parlour.bot("chabyrinthe", 2)
    while not match.over:
        match.play(bot.choose(match.state))
    context.saved_games.save(match)


def test_it_counts_lessons_puzzles_and_every_kind_of_game():
    device = Device()
    context = device.app.context
    tom, lea, twin = (new_player(context, name) for name in ("Tom", "Léa", "Lea"))
    finish(context, lea.seat("red"), tom.seat("blue"), team=True)
    finish(context, lea.seat("red"), Seat(colour="blue", bot=1))
    finish(context, twin.seat("red"))
    progress = context.players.progress(tom.id)
    progress.note_lesson("gype", 1, ends_course=False)
    progress.note_tick("gype", 1, Tick.UNAIDED)
    progress.note_tick("gype", 2, Tick.UNAIDED)
    progress.note_tick("gype", 3, Tick.REVEALED)
    context.players.merge(twin.id, lea.id)
    assert table(device) == [
        ["Léa", "–", "–", "3", "–", "–", "–"],
        ["Tom", "–", "–", "1", "1", "2", "–"],
    ]
