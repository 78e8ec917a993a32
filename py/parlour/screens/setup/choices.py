"""The rules that are chosen for a new match, spelt as in an address."""

from collections.abc import Sequence

from parlour.core import options
from parlour.games import registry
from parlour.match.score import FIRST_TO
from parlour.screens.screen import table_of
from parlour.storage.settings import Settings

OFF = "0"
_TABLE_RULES = {"take_backs": True, "hints": True, "series": False}
"""The rules that are the same for every game, and how they usually stand."""


class Choices:
    """Starts from what was chosen last time."""

    def __init__(self, settings: Settings, game: str) -> None:
        self._settings, self._game = settings, registry.find(game)
        known = self._game.rules().known_options()
        self._usual = {name: options.to_text(value) or OFF for name, value in known.items()}
        self.little = {name: str(it) for name, it in (self._game.little or {}).items()}
        last: dict[str, object] = settings.get(f"{game}.options", {})
        per_seat = {name for name, value in known.items() if value == []}
        self.texts = {
            name: text if name in per_seat else str(last.get(name, text))
            for name, text in self._usual.items()
        }
        """The game's options. Only head starts set those that have a number for each seat."""
        # Earlier releases had a short game instead, which set one of those for everyone.
        if not last or any(last.get(name, OFF) != OFF for name in per_seat):
            self.choose_board(little=True)
        if self.texts["players"] not in map(str, table_of(game).player_counts):
            self.texts["players"] = self._usual["players"]
        self.table_rules = {name: settings.get(name, on) for name, on in _TABLE_RULES.items()}

    @property
    def players(self) -> int:
        """How many play, when they play together."""
        return int(self.texts["players"])

    @property
    def board(self) -> str:
        """“little”, “classic”, or nothing for any other board."""
        if self.little.items() <= self.texts.items():
            return "little"
        return "classic" if all(self.texts[it] == self._usual[it] for it in self.little) else ""

    def choose_board(self, *, little: bool) -> None:
        self.texts |= self.little if little else {name: self._usual[name] for name in self.little}

    def is_unusual(self, name: str) -> bool:
        """Whether an option is set to something that neither Little nor Classic has."""
        return self.texts[name] not in {self._usual[name], self.little.get(name)}

    def restore(self, name: str) -> None:
        self.texts[name] = self._usual[name]

    def counts(self, name: str) -> dict[str, str]:
        """Read an option that counts things."""
        pairs = (item.partition(":") for item in self.texts[name].split(","))
        return {thing: count for thing, _colon, count in pairs}

    def offers(self, name: str, players: int) -> bool:
        """Whether a choice makes sense as the others stand: one player is no team."""
        match name:
            case "team":
                return players > 1
            case "series":
                return players > 1 and self.texts.get("team", OFF) == OFF
        return True

    def reset(self) -> None:
        """Go back to the usual rules, for as many players, and still Little if it was."""
        kept = self.little if self.board == "little" else {}
        self.texts = self._usual | kept | {"players": self.texts["players"]}
        self.table_rules = dict(_TABLE_RULES)

    def remember(self) -> None:
        """Keep all this for next time."""
        self._settings.set(f"{self._game.name}.options", self.texts)
        for name, on in self.table_rules.items():
            self._settings.set(name, on)

    def game_options(self, steps: Sequence[int]) -> dict[str, object]:
        """Give the options that aren't the usual ones, with each seat's head start.

        Raises `BadOption`.
        """
        texts = {
            name: text
            for name, text in self.texts.items()
            if text != self._usual[name] and self.offers(name, len(steps))
        }
        chosen = registry.read_options(self._game.name, texts) | {"players": len(steps)}
        if not (self._game.head_starts and any(steps)):
            return chosen
        even = registry.new_game(self._game.name, **chosen).options.as_dict()
        uneven = self._game.head_starts().options(even, steps)
        usual = self._usual | {"players": ""}
        return {name: it for name, it in uneven.items() if options.to_text(it) != usual[name]}

    def query(self, steps: Sequence[int]) -> dict[str, str]:
        """Spell the game's options and the table's rules. Raises `BadOption`."""
        texts = {name: options.to_text(it) for name, it in self.game_options(steps).items()}
        texts |= {name: OFF for name in ("hints", "take_backs") if not self.table_rules[name]}
        if self.table_rules["series"] and self.offers("series", len(steps)):
            texts["series"] = str(FIRST_TO)
        return texts
