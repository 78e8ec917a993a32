"""The ways in to the review: by a saved match, a game, a position or a kept study."""

import random
from collections.abc import Mapping

from parlour.core import limits, options
from parlour.core.i18n import N_, _
from parlour.errors import BadPosition, Refusal
from parlour.exchange.position_address import position_address
from parlour.game import game_over
from parlour.games import registry
from parlour.games.spec import GameSpec
from parlour.match import Match
from parlour.match.study import Study
from parlour.screens.addresses import may_study
from parlour.screens.layout import page
from parlour.screens.review import looks
from parlour.screens.review.review import Review
from parlour.screens.review.trying import Trying
from parlour.screens.screen import Context, Notice, Screen, part_of
from parlour.storage.studies import SavedStudies
from parlour.ui.markup import Node, h
from parlour.ui.widgets import cover, link


class WhichGame(Screen):
    """Which game to study."""

    heading = N_("Study")

    def view(self) -> Node:
        covers = h("div.covers", map(_offer, registry.GAMES.values()))
        return page("courses.studies", self.title, covers)


def open_match(context: Context, match: Match, at: str, query: Mapping[str, str]) -> Review:
    """Open after so many actions, and then those of the query's side `line`."""
    length = _count("at", at or "0", limits.ACTIONS)
    study = Study.from_match(match, context.new_label(), length)
    study.turned = looks.as_played(context, match)
    while study.state.awaited_chance and study.here.children and "line" not in query:
        study.go(study.here.children[0])
    screen = Review(context, study, match)
    if match.over:
        screen.analyse()
        if registry.find(match.start.game).coach:
            screen.moments.call_coach()
    if line := query.get("line"):
        screen.analyse()
        study.play(*line.split(";"))
        screen.panel = "best"
    return _placed(screen, query)


def open_replay(context: Context, match: Match, start: str) -> Review:
    """Play through from an action, unless `/still` follows it."""
    screen = open_match(context, match, start.removesuffix("/still"), {})
    if start and not start.endswith("/still"):
        screen.stepping.on_autoplay()
    return screen


def open_coach(context: Context, match: Match) -> Review:
    """Call the coach in, even while the match is in play."""
    part_of(match.start.game, registry.find(match.start.game).coach)
    match.expect_hints()
    screen = open_match(context, match, "", {})
    if not match.over:
        screen.moments.call_coach()
        if may_study(match):
            screen.analyse()
        screen.refresh()
    screen.moments.choose_when_known(0)
    return screen


def open_board(context: Context, game: str, query: Mapping[str, str]) -> Screen:
    """Open what an address asks for; with none of our words, it gives the game's options."""
    spec = registry.find(game)
    if "id" in query:
        screen = Review(context, study := SavedStudies(context.database.store).open(query["id"]))
        if "at" in query:
            # Another tab may have deleted moves since the address was written.
            study.go(study.outline.moves[: _count("at", query["at"], limits.ACTIONS) + 1][-1])
        return _placed(screen, query)
    if "match" in query:
        match = context.reviewed(query["match"])
        screen = open_match(context, match, query.get("at", str(len(match.steps))), {})
        screen.on_panel("best")
        screen.keeper.keeps = True
        return screen
    if "position" in query:
        return _on_position(context, spec, query["position"])
    study = Study(
        registry.new_game(game, **registry.read_options(game, query)), context.new_label()
    )
    while study.state.awaited_chance:
        study.play(study.state.sample(random))
    return Review(context, study)


def open_puzzle(context: Context, game: str, query: Mapping[str, str]) -> Review:
    """Pose a position as "find the best turn"."""
    coach = part_of(game, registry.find(game).coach)
    state = Match(registry.from_position(query.get("position", "")), seed=0).state
    if state.game != game:
        raise Refusal("other-game", N_("this position is from another game"))
    if state.winners:
        raise game_over()
    screen = Review(context, looks.apply(Study(state, context.new_label()), query))
    screen.keeper.keeps = False
    screen.pose(Trying(screen, coach, context.progress))
    return screen


def _on_position(context: Context, game: GameSpec, position: str) -> Screen:
    try:
        state = registry.from_position(position)
    except BadPosition as refusal:
        screen = WhichGame(context)
        screen.alert = refusal
        if game.editor and position.startswith(f"{game.name} "):
            editor = position_address("edit", game.name, position)
            screen.notify(
                lambda: Notice(_("This position can be mended by hand."), link(_("Open"), editor))
            )
        return screen
    if state.game != game.name:
        why = N_("that is a position of {found}, not of {game}")
        found = _(registry.find(state.game).title)
        raise BadPosition("other-game", why, found=found, game=_(game.title))
    return Review(context, Study(state, context.new_label()))


def _placed(screen: Review, query: Mapping[str, str]) -> Review:
    looks.apply(screen.study, query)
    screen.refresh()
    if "moment" in query:
        screen.moments.choose_when_known(_count("moment", query["moment"], limits.ACTIONS))
    return screen


def _count(name: str, text: str, most: int) -> int:
    return options.whole(name, options.number(text), 0, most)


def _offer(game: GameSpec) -> Node:
    note = _("Try any move, and see the best turns.")
    return h(
        "div",
        cover(game.name, game.cover(), _(game.title), note, f"#/study/{game.name}"),
        link(_("Set up a position"), f"#/edit/{game.name}", symbol="pencil")
        if game.editor
        else None,
    )
