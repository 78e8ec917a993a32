"""The card of rules on the new-game screen."""

from collections.abc import Sequence

from parlour.core.i18n import _
from parlour.screens.setup.choices import OFF, Choices
from parlour.ui import forms
from parlour.ui.markup import Child, Node, h
from parlour.ui.table import Variant
from parlour.ui.widgets import aria, button


def card(variants: Sequence[Variant], choices: Choices, wrong: str) -> Node:
    """Show the common variants, and fold the others away. `wrong` names a field to mark."""
    offered = [variant for variant in variants if choices.offers(variant.name)]
    rules = choices.table_rules
    series = forms.switch(
        _("Series"), "series", on=rules["series"], note=_("The first to win three games.")
    )
    more = h(
        "details",
        h("summary", _("More options")),
        forms.switch(
            _("No take-backs"),
            "strict",
            on=not rules["take_backs"],
            note=_("A move that is made stays made."),
        ),
        forms.switch(
            _("No hints"), "unaided", on=not rules["hints"], note=_("Nobody can ask for a move.")
        ),
        (_variant(variant, choices, wrong) for variant in offered if variant.rare),
        button(_("Back to the usual rules"), "reset"),
        key="more",
        open=bool(wrong),
    )
    return h(
        "section.card",
        (_variant(variant, choices, wrong) for variant in offered if not variant.rare),
        series if choices.offers("series") else None,
        more,
        key="rules",
    )


def labels(variants: Sequence[Variant]) -> dict[str, str]:
    """Give the label of each option, and of each thing that one counts."""
    counted = {thing: label for it in variants for thing, label in (it.counted or {}).items()}
    return {it.name: it.label for it in variants} | counted


def _variant(variant: Variant, choices: Choices, wrong: str) -> Child:
    name, value = variant.name, choices.texts[variant.name]
    if variant.choices:
        return forms.choice(variant.label, f"option {name}", value, variant.choices)
    if variant.on:
        edit = f"variant {name} {variant.on}"
        return forms.switch(variant.label, edit, on=value != OFF, note=variant.note)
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
