"""The fields in which a player's name and face are chosen."""

from parlour.core.i18n import _
from parlour.match import COLOURS, LONGEST_NAME
from parlour.screens.dialogs.player_picker import portrait
from parlour.storage.players import Player
from parlour.ui import forms
from parlour.ui.markup import Node, h
from parlour.ui.pictures import PICTURES, picture_name
from parlour.ui.players import COLOUR_NAMES
from parlour.ui.widgets import unseen


def name(player: Player, enter: str) -> Node:
    """Their face beside their name. Whoever can't write is named after their picture."""
    box = forms.field(
        _("Name"),
        "name",
        player.name,
        type="text",
        maxlength=LONGEST_NAME,
        placeholder=usual_name(player),
        autocapitalize="words",
        data_enter=enter,
    )
    return h("div.with-button.named", portrait(player), box)


def usual_name(player: Player) -> str:
    """What a player is called until a name is typed."""
    return picture_name(player.picture if player.picture in PICTURES else PICTURES[0])


def looks(player: Player) -> list[Node]:
    """Every picture in their colour, and every colour behind their picture."""
    pictures = {
        it: (portrait(player._replace(picture=it)), unseen(picture_name(it))) for it in PICTURES
    }
    colours = {
        it: (portrait(player._replace(colour=it)), unseen(_(COLOUR_NAMES[it]))) for it in COLOURS
    }
    return [
        forms.choice(_("Picture"), "picture", player.picture, pictures, style=".looks"),
        forms.choice(_("Colour"), "colour", player.colour, colours, style=".looks.tones"),
    ]
