"""Form fields. A change sends its `edit` command with the new value as the last argument."""

from collections.abc import Mapping

from parlour.core.i18n import _
from parlour.match import LONGEST_NAME
from parlour.ui.markup import Child, Node, h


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
