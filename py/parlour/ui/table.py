"""What a game must provide to be played on a screen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar
from unicodedata import normalize

from parlour.game import Event, State
from parlour.match import Score, Seat, Step, replay
from parlour.ui.markup import Child, Node
from parlour.ui.players import name_of
from parlour.ui.timeline import Timeline

_State = TypeVar("_State", bound=State)
Notable = Literal["glad", "amazed"] | None
_PLAIN_SIGNS = str.maketrans("×–—−‑", "x----")


def squeezed(typed: str) -> str:
    """Drop the case and spaces of a typed action, and the signs that keyboards swap in."""
    # An input method may type full-width letters.
    return "".join(normalize("NFKC", typed).lower().split()).translate(_PLAIN_SIGNS).rstrip(".°")


class Sketch(NamedTuple):
    """A plan that is drawn on the board, from the state shown. Chance in it is passed over."""

    plan: tuple[str, ...]
    style: Literal["better", "played", "reply", "clue"] = "better"
    """A clue only rings the piece that the plan is about.

    A reply is the next player's turn, so the state to show is the one after the turn it answers.
    """
    likely: tuple[str, ...] = ()
    """If the plan stops at chance: the next action for each outcome, the likeliest first."""


class Scene(NamedTuple):
    """What is drawn besides the state."""

    seats: tuple[Seat, ...]
    recent: tuple[Event, ...] = ()
    """The last move, which stays marked."""
    switches: frozenset[str] = frozenset()
    """The names of the game's `Switch`es that are on."""
    open: bool = False
    """Whether a person may act now."""
    elsewhere: tuple[int, ...] = ()
    """The seats that are played on another device."""
    stars: tuple[str, ...] = ()
    """The cells that an exercise is about."""
    foreseen: tuple[str, ...] = ()
    """Chance to come, which a puzzle shows."""
    unaided: bool = False
    """Whether to keep back the help that would give a puzzle away."""
    quick: bool = False
    """Whether to drop the confirmations that an undo can put right: quick play."""
    turned: int = 0
    """Quarter turns clockwise by which the players have turned the board."""
    facing: int = 0
    """The edge from which numbers are read, in quarter turns clockwise from the bottom."""
    score: Score | None = None
    """The running score of a match."""
    sketches: tuple[Sketch, ...] = ()
    """Only a screen that is fetched on demand may have any: so is the code that draws them."""
    face_to_face: bool = False
    """Whether people look at the board from different edges."""

    def name(self, seat: int) -> str:
        """What to call a seat's player."""
        return name_of(self.seats[seat], self.seats)


class Reply(NamedTuple):
    """What a tap or a drop asks for."""

    actions: tuple[str, ...] = ()
    preview: tuple[Event, ...] = ()
    """What is being tried, to animate though nothing is played."""
    seen: bool = False
    """Whether the first event was seen already, in a preview or under the player's finger."""


class Switch(NamedTuple):
    """A setting of one game's table. Its label is not yet translated."""

    name: str
    label: str
    usually: bool


class Variant(NamedTuple):
    """An option as the new-game screen offers it. Values are spelt as in an address."""

    name: str
    label: str
    note: str = ""
    choices: Mapping[str, str] | None = None
    """Labels for a few values to choose between."""
    on: str = ""
    """For a switch, its value when on."""
    counted: Mapping[str, str] | None = None
    """Labels for the things that the option counts. With none of these three, it is typed."""


class Controls(ABC):
    """Turns taps into actions, and holds what is selected meanwhile. Lasts for one state."""

    scene = Scene(())

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether something is selected or in hand, so that the tray is in use."""

    @abstractmethod
    def tap(self, target: str) -> Reply:
        """Answer a tap on a target or a button. Raises a `Refusal` that says why not."""

    @abstractmethod
    def lift(self, source: str) -> None:
        """Note that a drag has begun."""

    @abstractmethod
    def drop(self, source: str, target: str) -> Reply:
        """Answer the end of a drag. Raises a `Refusal` that says why not."""

    @abstractmethod
    def suggest(self, plan: Sequence[str]) -> tuple[Event, ...]:
        """Select the start of a bot's plan, ready to confirm; return what to preview."""

    @abstractmethod
    def towards(self, action: str) -> str:
        """Name what to tap next in order to play a legal action."""

    @abstractmethod
    def prompt(self) -> str:
        """Say what the player can do now."""


class Table(ABC, Generic[_State]):
    """One state, laid out for players."""

    player_counts: ClassVar[range]
    switches: ClassVar[tuple[Switch, ...]]
    controls: Controls

    def __init__(self, state: _State, scene: Scene) -> None:
        self.state = state
        self.scene = scene

    def restage(self, scene: Scene) -> None:
        """Change the scene, and keep what is selected."""
        self.scene = self.controls.scene = scene

    def describe_action(self, action: str) -> str:
        """Say a legal action in words, and nothing of what it leads to."""
        [step] = replay(self.state, [action])
        return self.describe(step._replace(events=step.events[:1]), self.scene)

    def describe_hint(self, plan: Sequence[str]) -> str:
        """Say the start of a bot's plan, and what it is good for."""
        return f"{self.describe_action(plan[0])} {self.explain_plan(plan)}"

    def say(self, plan: Sequence[str]) -> str:
        """Say a whole turn in plain words. As with sketches, the code is fetched on demand."""
        return self.describe_action(plan[0])

    def news(self, turn: Sequence[Step]) -> str:
        """Say briefly, to someone who is far away, what a turn did."""
        moves = (it._replace(events=it.events[:1]) for it in turn if not it.before.awaited_chance)
        return " ".join(self.describe(move, self.scene) for move in moves)

    def outcome(self, action: str) -> Child:
        """Picture one of the few things that chance may bring now."""
        return action.partition(" ")[2]

    @staticmethod
    def starting_edges(_players: int) -> tuple[int, ...]:
        """If seats have sides of the board, where those lie unturned: see `Scene.facing`."""
        return ()

    def gauge(self) -> Child:
        """Draw what is left of the turn, beside the prompt."""
        return None

    def finale(self, steps: Sequence[Step]) -> Child:
        """Draw the small scene that ends a match."""
        return None

    def fact(self, steps: Sequence[Step], seat: int) -> str:
        """Say one true, kind thing about how a seat played."""
        return ""

    def notable(self, events: Sequence[Event]) -> Notable:
        """Say how an onlooker takes the events that lead to what is drawn now."""
        return None

    def remark(self, notes: Mapping[str, int]) -> str:
        """Say what a match's notes, such as those of a daily deal, mean for this state."""
        return ""

    def praise(self, notes: Mapping[str, int]) -> str:
        """Add to `remark`, for a win that counts and had no help."""
        return ""

    @staticmethod
    @abstractmethod
    def variants() -> Sequence[Variant]:
        """List the options besides `players`."""

    @staticmethod
    @abstractmethod
    def who_starts() -> str:
        """Ask who plays first."""

    @staticmethod
    @abstractmethod
    def spell(typed: str) -> str:
        """Put what was typed into the notation, forgiving case and spaces."""

    @staticmethod
    @abstractmethod
    def describe(step: Step, scene: Scene) -> str:
        """Say in words what an action did."""

    @abstractmethod
    def board(self) -> Node:
        """Draw the board, with its tap targets."""

    @abstractmethod
    def figure(self, label: str | None = None) -> Node:
        """Draw the board only to be looked at."""

    @abstractmethod
    def tray(self) -> Child:
        """Draw the buttons and piles beside the board."""

    @abstractmethod
    def holdings(self, seat: int) -> Child:
        """Draw what a seat has gained, under its name."""

    @abstractmethod
    def legend(self) -> Child:
        """Explain the pieces at a glance."""

    @abstractmethod
    def explain_plan(self, plan: Sequence[str]) -> str:
        """Say in a sentence what the start of a bot's plan is good for."""

    @abstractmethod
    def score(self, seat: int) -> str:
        """Say a seat's score in words."""

    @abstractmethod
    def verdict(self) -> tuple[str, str]:
        """For a game played to its end, give a headline and the reason."""

    @abstractmethod
    def animate(self, events: Sequence[Event], *, seen: bool = False) -> Timeline:
        """Animate events that lead to what is drawn now. `seen` is as in `Reply`."""
