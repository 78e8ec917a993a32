"""The ways in to the study board: by a game, a position, a saved match or a kept study."""

import random
from collections.abc import Mapping

from parlour.core import options
from parlour.core.i18n import N_, _
from parlour.errors import BadPosition, Refusal
from parlour.exchange.position_address import position_address
from parlour.games import registry
from parlour.games.spec import GameSpec
from parlour.match.study import Study
from parlour.screens.addresses import may_study
from parlour.screens.layout import page
from parlour.screens.review.board import StudyBoard
from parlour.screens.review.keeper import open_study
from parlour.screens.screen import Context, Notice, Screen
from parlour.storage.known_deals import begin_review
from parlour.ui.markup import Node, h
from parlour.ui.widgets import cover, link


class WhichGame(Screen):
    """Which game to study."""

    heading = N_("Study")

    def view(self) -> Node:
        covers = h("div.covers", map(_offer, registry.GAMES.values()))
        return page("courses.studies", self.title, covers)


def open_board(context: Context, game: str, query: Mapping[str, str]) -> Screen:
    """Open what an address asks for; with none of our words, it gives the game's options."""
    spec = registry.find(game)
    if "id" in query:
        return StudyBoard(context, open_study(context, query["id"]))
    if "match" in query:
        return _on_match(context, query["match"], query.get("at"))
    if "position" in query:
        return _on_position(context, spec, query["position"])
    study = Study(
        registry.new_game(game, **registry.read_options(game, query)), context.new_label()
    )
    while study.state.awaited_chance:
        study.play(study.state.sample(random))
    return StudyBoard(context, study)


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
    return StudyBoard(context, Study(state, context.new_label()))


def _on_match(context: Context, match_id: str, at: str | None) -> StudyBoard:
    match = context.reviewed(match_id)
    match.expect_hints()
    if not may_study(match):
        why = N_("a match with no take-backs can be studied once it is over")
        raise Refusal("no-take-backs", why)
    length = None if at is None else options.whole("at", options.number(at), 0, len(match.steps))
    begin_review(context.database, match)
    return StudyBoard(context, Study.from_match(match, context.new_label(), length))


def _offer(game: GameSpec) -> Node:
    note = _("Try any move, and see the best turns.")
    return h(
        "div",
        cover(game.name, game.cover(), _(game.title), note, f"#/study/{game.name}"),
        link(_("Set up a position"), f"#/edit/{game.name}", symbol="pencil")
        if game.editor
        else None,
    )
