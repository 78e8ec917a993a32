"""A game's illustrated rules."""

from parlour.core.i18n import _
from parlour.games import registry
from parlour.screens.layout import page
from parlour.screens.screen import Context, Screen
from parlour.ui.guide import Topic
from parlour.ui.markup import Node, h
from parlour.ui.widgets import button, link


class Rules(Screen):
    """Reached from the new-game screen and from a match; Back returns there."""

    def __init__(self, context: Context, game: str) -> None:
        super().__init__(context)
        self._game = registry.find(game)

    @property
    def title(self) -> str:
        return _("{game}: the rules", game=_(self._game.title))

    def view(self) -> Node:
        guide = self._game.guide()
        house = _("A house rule is our own decision, where the published rules leave a point open.")
        return page(
            "prose",
            self.title,
            link(
                _("Learn by playing"),
                f"#/learn/{self._game.name}",
                symbol="learn",
                style=".primary",
            )
            if self._game.lessons
            else None,
            (_topic(topic, "h2") for topic in guide.rules),
            h("h2", _("Variants")) if guide.variants else None,
            (_topic(topic, "h3") for topic in guide.variants),
            h(
                "footer",
                h("p", house, " ", _(self._game.credit)),
                button(_("Back"), "back", symbol="back"),
            ),
        )


def _topic(topic: Topic, heading: str) -> Node:
    house = (h("li", h("b", _("House rule")), " ", decision) for decision in topic.house)
    return h(
        "section.card.topic",
        h("div.words", h(heading, topic.title), h("p", topic.text)),
        topic.figure,
        h("ul.house", house) if topic.house else None,
    )
