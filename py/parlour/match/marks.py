"""What a match remembers beside its moves: help, who moved, and the score of earlier matches."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from parlour.core import limits
from parlour.match import checks
from parlour.match.seat import COLOURS, Seat

SEVERAL = -1
"""In `Marks.moved`, once more than one player has moved for a seat."""
_NOTE_BITS = 2000
"""Well short of the numbers that JSON can't read."""
_USUAL_NOTES = {"hints": 1, "par": 0}
"""What most game files come to."""


@dataclass(frozen=True)
class Marks:
    """Players go by their colour, which stays theirs as the seats rotate.

    A game file spells these as notes, each a name and a whole number.

    >>> Marks.from_notes({"hinted.red": 1}).hinted
    frozenset({'red'})
    """

    hints: bool = True
    """Whether the computer may help a player."""
    hinted: frozenset[str] = frozenset()
    """Who has had a hint."""
    helped: frozenset[str] = frozenset()
    """Who studied the match, or its deal, before the end."""
    reviewed: bool = False
    """Whether it has been studied since it ended."""
    branched: bool = False
    """Whether it branched from another. Unlike `inherited`, this outlasts an undo or a link."""
    end_unsent: bool = False
    """Whether it was finished early, or reopened, since its last link. No action shows that."""
    moved: Mapping[str, int] = field(default_factory=dict, hash=False)
    """The `Seat.force` that moved for a colour, or `SEVERAL`. Absent if plainly the seat's own."""
    taken_over: Mapping[int, int] = field(default_factory=dict, hash=False)
    """By seat, how many actions there were when a person took over from the computer."""
    lined_up: int | None = None
    """If each seat lines up at its first turn, how many have. The others' rows only stand in."""
    par: int = 0
    """How many turns the computer took on the same deal."""
    series: int = 0
    """How many wins take the series."""
    earlier: int = 0
    """How many matches the running score covers, before this one."""
    won: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Each player's wins in those."""
    other: Mapping[str, int] = field(default_factory=dict, hash=False)
    """The notes that mean nothing here, such as a program's own."""
    as_read: Mapping[str, int] = field(default_factory=dict, compare=False, repr=False)
    """The notes that these came from, so that a file is written back as it came."""

    @classmethod
    def from_notes(cls, notes: Mapping[str, int]) -> Self:
        """Read notes. Raises `BadOption` unless a game file can hold them."""
        if notes == _USUAL_NOTES and {*map(type, notes.values())} == {int}:
            return cls(as_read=_USUAL_NOTES)
        for name, value in notes.items():
            checks.typed("notes", name, str)
            if checks.typed("notes", value, int).bit_length() > _NOTE_BITS:
                raise checks.wrong("notes")

        def by_colour(kind: str) -> dict[str, int]:
            return {it: notes[name] for it in COLOURS if (name := f"{kind}.{it}") in notes}

        marks = cls(
            hints=bool(notes.get("hints", 1)),
            hinted=frozenset(colour for colour, it in by_colour("hinted").items() if it),
            helped=frozenset(colour for colour, it in by_colour("helped").items() if it),
            reviewed="reviewed" in notes,
            branched=bool(notes.get("branched")),
            end_unsent=bool(notes.get("end_unsent")),
            moved=by_colour("moved"),
            taken_over={n: notes[it] for n in range(len(COLOURS)) if (it := f"since{n}") in notes},
            lined_up=notes.get("lined"),
            par=checks.number("par", notes.get("par", 0), limits.ACTIONS),
            series=notes.get("series", 0),
            earlier=notes.get("earlier", 0),
            won=by_colour("won"),
        )
        known = {"hints", "par", *marks.as_notes()}
        other = {name: it for name, it in notes.items() if name not in known}
        return replace(marks, other=other, as_read=dict(notes))

    def as_notes(self) -> dict[str, int]:
        """Spell the marks as notes, without those that only state a default."""
        flags = {
            **{f"hinted.{colour}": True for colour in sorted(self.hinted)},
            **{f"helped.{colour}": True for colour in sorted(self.helped)},
            "reviewed": self.reviewed,
            "branched": self.branched,
            "end_unsent": self.end_unsent,
        }
        counts = {"earlier": self.earlier, "series": self.series, "par": self.par}
        notes = {
            **self.other,
            **({} if self.hints else {"hints": 0}),
            **{name: self.as_read.get(name) or 1 for name, is_set in flags.items() if is_set},
            **{f"moved.{colour}": force for colour, force in self.moved.items()},
            **{f"since{seat}": length for seat, length in self.taken_over.items()},
            **({} if self.lined_up is None else {"lined": self.lined_up}),
            **{f"won.{colour}": wins for colour, wins in self.won.items()},
            **{name: count for name, count in counts.items() if count},
        }
        return {name: notes[name] for name in self.as_read if name in notes} | notes

    def changed_hands(self, seat: Seat) -> bool:
        """Whether anyone but this seat's player has moved for it."""
        return self.moved.get(seat.colour, seat.force) != seat.force

    def moved_by(self, seat: Seat) -> Self:
        """Remember who has moved for this seat so far, unless that is already known."""
        return replace(self, moved={seat.colour: seat.force, **self.moved})

    def moved_by_several(self, seat: Seat) -> Self:
        """Remember that more than one player has moved for this seat."""
        return replace(self, moved={**self.moved, seat.colour: SEVERAL})
