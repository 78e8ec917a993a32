"""What the dice really did, for the honours."""

from parlour.core.i18n import _
from parlour.games.gype.dice import FACES
from parlour.games.gype.view import tray, words
from parlour.ui.tally import Tally


def tally() -> Tally:
    return Tally(
        _("Faces rolled"),
        _("Every face has one chance in six. A few dozen rolls are rarely even."),
        {f"face {face}": tray.wooden(face, words.face_name(face)) for face in FACES},
    )
