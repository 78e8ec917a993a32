"""The dialogs behind More: who starts, the way of sitting, and the rules."""

from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.errors import BadOption
from parlour.screens.layout import Titled
from parlour.screens.play.challenging import make_button
from parlour.screens.screen import Dialog, Screen
from parlour.screens.setup.choices import OFF, Choices
from parlour.screens.setup.plan import Plan
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.players import avatar, name_of
from parlour.ui.table import Variant
from parlour.ui.widgets import aria, art, button, picture


class PlanDialog(Dialog):
    """Shows a part of the plan. The screen takes the commands that change it."""

    def __init__(self, screen: Screen, plan: Plan) -> None:
        super().__init__(screen)
        self.plan = plan


class More(PlanDialog):
    """Asks who starts and how people sit, and leads to the rest."""

    name = "more"

    def draw(self) -> Titled:
        onward = h(
            "div.onward",
            button(_("Variants"), "open variants", symbol="puzzle")
            if self.plan.table.variants()
            else None,
            button(_("House rules"), "open house-rules", symbol="home"),
            make_button(),
            button(_("Rules"), "rules", symbol="book"),
        )
        return Titled(_("More"), (self._starters(), self._sitting(), onward))

    def _starters(self) -> Node | None:
        plan, seats = self.plan, self.plan.playing
        options = {
            str(number): (avatar(seat), h("span", name_of(seat, seats)))
            for number, seat in enumerate(seats)
        }
        question = plan.table.who_starts()
        choice = forms.choice(question, "first", str(plan.first), options, style=".starters")
        return choice if len(seats) > 1 else None

    def _sitting(self) -> Node | None:
        ways = {"side": _("Side by side"), "face": _("Face to face")}
        options = {
            way: (picture("plan", art(f"sitting-{way}")), h("span", name))
            for way, name in ways.items()
        }
        chosen = "face" if self.plan.face_to_face else "side"
        choice = forms.choice(_("How do you sit?"), "sitting", chosen, options, style=".sitting")
        return choice if self.plan.shares_device else None


class HouseRules(PlanDialog):
    """The rules that are the same for every game."""

    name = "house-rules"

    def draw(self) -> Titled:
        rules = self.plan.choices.table_rules
        series = _("The first to win three games.")
        strict, unaided = _("A move that is made stays made."), _("Nobody can ask for a move.")
        switches = (
            forms.switch(_("Series"), "series", on=rules["series"], note=series)
            if self.plan.choices.offers("series", self.plan.count)
            else None,
            forms.switch(_("No take-backs"), "strict", on=not rules["take_backs"], note=strict),
            forms.switch(_("No hints"), "unaided", on=not rules["hints"], note=unaided),
        )
        return Titled(_("House rules"), (switches, _done()))


class Variants(PlanDialog):
    """The game's own options, but for those that are typed."""

    name = "variants"

    def draw(self) -> Titled:
        plan, texts = self.plan, self.plan.choices.texts
        offered = [it for it in plan.table.variants() if plan.choices.offers(it.name, plan.count)]
        tapped = [tapped_variant(it, texts[it.name]) for it in offered if not _is_typed(it)]
        deck = button(_("Your own deck"), "open deck", symbol="pencil")
        return Titled(
            _("Variants"), (tapped, deck if any(map(_is_typed, offered)) else None, _ending())
        )


class Deck(PlanDialog):
    """The options that are typed, and so may be wrong."""

    name = "deck"
    wrong = ""
    """The field that the alert is about."""

    def draw(self) -> Titled:
        wrong = self.wrong if isinstance(self.screen.alert, BadOption) else ""
        typed = filter(_is_typed, self.plan.table.variants())
        fields = [_typed_variant(it, self.plan.choices, wrong) for it in typed]
        return Titled(_("Your own deck"), (fields, _ending()))


def showing(screen: Screen, plan: Plan, *, wrong: str) -> Dialog:
    """Make the dialog in which a wrong option can be mended."""
    if not any(map(_is_typed, plan.table.variants())):
        return Variants(screen, plan)
    deck = Deck(screen, plan)
    deck.wrong = wrong
    return deck


def _done() -> Node:
    return button(_("Done"), "close", symbol="tick", style=".primary")


def _ending() -> Node:
    return h("div.onward", button(_("Back to the usual rules"), "reset"), _done())


def _is_typed(variant: Variant) -> bool:
    return not (variant.choices or variant.on)


def labels(variants: Sequence[Variant]) -> dict[str, str]:
    """Give the label of each option, and of each thing that one counts."""
    counted = {thing: label for it in variants for thing, label in (it.counted or {}).items()}
    return {it.name: it.label for it in variants} | counted


def tapped_variant(variant: Variant, value: str) -> Node:
    """Draw an option that is a choice or a switch."""
    if variant.choices:
        return forms.choice(variant.label, f"option {variant.name}", value, variant.choices)
    edit = f"variant {variant.name} {variant.on}"
    return forms.switch(variant.label, edit, on=value != OFF, note=variant.note)


def _typed_variant(variant: Variant, choices: Choices, wrong: str) -> Node:
    name, value = variant.name, choices.texts[variant.name]
    if not variant.counted:
        return forms.field(
            variant.label,
            f"option {name}",
            value,
            note=variant.note,
            type="text",
            aria_invalid=aria(wrong == name),
        )
    counts = (
        forms.field(
            label,
            f"count {name} {thing}",
            choices.counts(name).get(thing, "0"),
            type="number",
            min=0,
            inputmode="numeric",
            aria_invalid=aria(wrong in {name, thing}),
        )
        for thing, label in variant.counted.items()
    )
    return h(
        "fieldset.counts", h("legend", variant.label), h("small", variant.note), h("div", counts)
    )
