"""Chabyrinthe's rules page, illustrated by the real board."""

from parlour.core.fields import Fields
from parlour.core.i18n import _
from parlour.games.chabyrinthe import position
from parlour.games.chabyrinthe.view import board, tray, words
from parlour.games.chabyrinthe.view.controls import Controls
from parlour.match import usual_seats
from parlour.ui.guide import Guide, Topic
from parlour.ui.markup import Node, h
from parlour.ui.table import Scene

_NEARLY_HOME = (
    "size=3 board=NS,ES,EW/NE,SW,NS-EW/NE-SW,ESW,NS strays=top-a:0,bottom-c:10 homes=right-1,left-3"
)


def guide() -> Guide:
    return Guide(_rules(), _variants())


def _rules() -> tuple[Topic, ...]:
    return (
        Topic(
            _("Lead the cats home"),
            _(
                "Two stray cats wait at the edge of the rooftops. Join a cat to a home with an "
                "unbroken gutter, and it is yours, with its points. When the last cat is home, "
                "the player with the most points is the cats' best friend."
            ),
            _figure(_("One card is all that keeps this cat from its home.")),
            house=(
                _("Players with equal points share the win."),
                _(
                    "Every card starts turned at random. If a cat could already get home, we deal "
                    "again."
                ),
            ),
        ),
        Topic(
            _("Turn a card"),
            _(
                "On your turn you take two actions, and at least one must be a rotation: turn any "
                "card a quarter either way, or half round. Whoever last saw a black cat starts."
            ),
            _figure(_("The middle card is turned, and the way home is open."), taps=("b2",)),
            house=(_("You may turn the same card twice, or turn one so that nothing changes."),),
        ),
        Topic(
            _("Push a card in"),
            _(
                "For one of your actions you may draw a card instead, and slide it in at the end "
                "of a row or a column. The card at the far end falls out and goes under the pile. "
                "Cats and homes stay where they are. Once you have drawn, you must push."
            ),
            _figure(
                _("A cross is pushed in from the left."),
                plays=("draw", "card cross"),
                taps=("left-1",),
            ),
            house=(
                _("You may push with the card any way round, even where a cat or a home stands."),
            ),
        ),
        Topic(
            _("The gutters"),
            _(
                "Cats walk only along gutters, never round the edge or past another cat. On a "
                "bridge or a double bend, the two gutters don't meet. At the start, the top right "
                "and bottom left cards are always elbows."
            ),
            tray.legend(),
            house=(
                _(
                    "We found no card counts, so these are assumed: 8 elbows, 6 straights, 4 tees, "
                    "3 double bends, 3 bridges, 2 crosses, and five cats each of 3, 4 and 5 "
                    "points. If you own the box, enter yours under “More options”."
                ),
            ),
        ),
        Topic(
            _("Homes move on"),
            _(
                "Cats are won after each action, both at once if both have a way. The home then "
                "moves one place clockwise, and a new cat arrives at the next free place after "
                "the old one's. If that opens another way home, that cat is yours too, and so on."
            ),
            _figure(
                _("The home has moved on, and a new cat has come."), plays=("turn b2 90", "cat 4")
            ),
            house=(
                _("A cat that can reach both homes takes the first one clockwise."),
                _(
                    "Won cats are dealt with clockwise from the top left. A home skips places that "
                    "are taken, and moves twice if it took in two cats."
                ),
            ),
        ),
    )


def _variants() -> tuple[Topic, ...]:
    return (
        Topic(_("Kitten 3×3"), _("Nine cards only: quick, and good for the youngest.")),
        Topic(
            _("Big tom 5×5"),
            _("The fans' large board. Whenever the next draw is certain, the pile shows it."),
        ),
        Topic(_("Two pushes"), _("Both actions of a turn may be pushes.")),
        Topic(
            _("Solo"),
            _(
                "Alone or as a team, bring every cat home in as few turns as you can. A turn that "
                "was begun counts."
            ),
            h("ul.bands", (h("li", _(band)) for _most, band in words.SOLO_BANDS)),
            house=(_("The names of the ranks are our own."),),
        ),
        Topic(
            _("Team"),
            _(
                "All win together, in as few turns as you can. Take turns as usual. Everyone's "
                "turns count, and the solo ranks apply."
            ),
        ),
        Topic(
            _("Head starts"),
            _("A head start lets a child and an adult play each other in earnest."),
            house=(
                _(
                    "A player may have from 1 to 4 actions in a turn. Only one of them may be a "
                    "push, so a turn of one action may be a push."
                ),
                _("A player may score up to 5 more points for every cat."),
            ),
        ),
    )


def _figure(label: str, *, plays: tuple[str, ...] = (), taps: tuple[str, ...] = ()) -> Node:
    state = position.read(Fields(_NEARLY_HOME.split()))
    for action in plays:
        state = state.play(action)
    scene = Scene(usual_seats(2), switches=frozenset({board.TINT}), open=True)
    controls = Controls(state, scene)
    for target in taps:
        controls.tap(target)
    return h("figure", board.figure(controls, scene), h("figcaption", label))
