"""Form fields. A change sends its `edit` command with the new value as the last argument."""

from collections.abc import Mapping

from parlour.core.i18n import _
from parlour.match import LONGEST_NAME
from parlour.ui.markup import Child, Node, h
from parlour.ui.players import LEVELS, level_face
from parlour.ui.widgets import unseen


def choice(
    legend: str, edit: str, value: str, options: Mapping[str, Child], *, style: str = ""
) -> Node:
    """One of a few values, side by side."""
    radios = (
        h(
            "label",
            h(
                "input",
                type="radio",
                name=edit,
                value=option,
                checked=option == value,
                data_edit=edit,
            ),
            h("span", label),
        )
        for option, label in options.items()
    )
    return h(f"fieldset.choice{style}", h("legend", legend), h("div", radios))


def level(seat: int, chosen: int) -> Node:
    """Who plays a seat: a person, or the computer at one of its levels."""
    names = {0: _("A person")} | {
        number: _(
            "{name}, computer level {level}: {note}", name=_(name), level=number, note=_(note)
        )
        for number, (name, note) in LEVELS.items()
    }
    options = {
        str(number): (
            level_face(number),
            h("small", str(number or ""), aria_hidden="true"),
            unseen(name),
        )
        for number, name in names.items()
    }
    legend = _("Who is player {number}?", number=seat + 1)
    return choice(legend, f"level {seat}", str(chosen), options, style=".levels")


def switch(label: str, edit: str, *, on: bool, note: str = "") -> Node:
    """On or off, sent as `1` or `0`."""
    return h(
        "label.switch",
        h("span", h("b", label), h("small", note) if note else None),
        h("input", type="checkbox", role="switch", checked=on, data_edit=edit),
    )


def field(label: str, edit: str, value: str, *, note: str = "", **attributes: object) -> Node:
    """Typed text."""
    return h(
        "label.field",
        h("span", h("b", label), h("small", note) if note else None),
        h("input", value=value, data_edit=edit, autocomplete="off", dir="auto", **attributes),
    )


def name_field(edit: str, value: str, **attributes: str) -> Node:
    """The name of a player, a game or a study, no longer than can be kept."""
    return field(_("Name"), edit, value, note="", type="text", maxlength=LONGEST_NAME, **attributes)
