"""Why one Chabyrinthe turn is better than another, and why an easy cat can wait."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from parlour.computer.advice import Advice, Explanation, Reason
from parlour.core.i18n import N_, _, listed, ngettext
from parlour.games.chabyrinthe.ai.bot import is_idle
from parlour.games.chabyrinthe.ai.lines import after_draw, ranked
from parlour.games.chabyrinthe.ai.packed import Boards, pushes, rotations
from parlour.games.chabyrinthe.ai.search import HORIZON, most_cats
from parlour.games.chabyrinthe.events import CatWon
from parlour.games.chabyrinthe.rehearsal import rehearse
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import words

_CERTAIN = 100
_WORDS = {
    "draw": N_("With a new card, the chance of more cats is {odds} in 100."),
    "gamble": N_("With a new card, the chance of doing as well was {odds} in 100."),
    "draw-first": N_("Draw first: then you can turn a card to suit the one that you get."),
    "easy": N_("That leaves {player} a cat that is one rotation from home."),
    "idle": N_("That card lies the same way after the rotation as before."),
    "placing": N_("The better move leaves the gutters better placed for what comes next."),
}
_Found: TypeAlias = Iterator[tuple[float, Explanation]]
"""Explanations, each with about how many cats it accounts for."""


class _Outcome(NamedTuple):
    """A turn, played out up to a draw whose card is not known."""

    plan: tuple[str, ...]
    end: State
    cats: int
    named: list[int]
    """Those of its cats that could be seen at the start."""
    hauls: list[int]
    """If it draws: for each card in the pile, the most cats that the whole turn can win."""
    sequel: int | None
    """How many cats the next turn can win by rotations, if this turn is whole."""


def explain(state: State, played: Sequence[str], better: Sequence[str]) -> Explanation:
    """Find the weightiest thing that is true of one turn and not of the other."""
    ours, best = _outcome(state, played), _outcome(state, better)
    found = (it for kind in (_catch, _draws, _leavings) for it in kind(state, ours, best))
    return max(found, key=lambda it: it[0], default=(0, Explanation(Reason("placing"))))[1]


def why(state: State, explanation: Explanation, names: Sequence[str] = ()) -> str:
    reason = explanation.reason
    count, cats = reason.amount, map(words.cat_name, reason.pieces)
    match reason.kind:
        case "missed":
            return _("Only the better move brings {cats} home.", cats=listed(cats))
        case "richer":
            return _(
                "The better move brings {cats} home, for {points} more.",
                cats=listed(cats),
                points=words.points(count),
            )
        case "chain":
            return ngettext(
                "The better move brings {n} cat home in all.",
                "The better move brings {n} cats home in all.",
                count,
            )
        case "gift":
            return ngettext(
                "That leaves {player} {n} cat to win just by turning cards.",
                "That leaves {player} {n} cats to win just by turning cards.",
                count,
                player=reason.player(names),
            )
        case "risk":
            return ngettext(
                "That leaves {player} {n} cat to win, which a new card might have prevented.",
                "That leaves {player} {n} cats to win, which a new card might have prevented.",
                count,
                player=reason.player(names),
            )
        case "opening":
            return ngettext(
                "That gives {player} a better chance of {n} cat with a new card.",
                "That gives {player} a better chance of {n} cats with a new card.",
                count,
                player=reason.player(names),
            )
        case "sets-up":
            return ngettext(
                "The better move sets up {n} cat for the next turn.",
                "The better move sets up {n} cats for the next turn.",
                count,
            )
        case "prepares":
            return ngettext(
                "After the better move, more of the new cards bring {n} cat home.",
                "After the better move, more of the new cards bring {n} cats home.",
                count,
            )
        case "draw" if count == _CERTAIN:
            return _("Any new card would have brought more cats home.")
    return _(_WORDS[reason.kind], odds=count, player=reason.player(names))


def _catch(state: State, ours: _Outcome, best: _Outcome) -> _Found:
    """The cats that the turns themselves bring home."""
    missed = tuple(cat for cat in best.named if cat not in ours.named)
    more, points = best.cats - ours.cats, _worth(state, best) - _worth(state, ours)
    if more > 0 and len(missed) >= more:
        at_once = len(best.named) == len(_outcome(state, best.plan[:1]).named)
        yield more, Explanation(Reason("missed", 0, missed), "look" if at_once else "pairs")
    elif more > 0:
        yield more, Explanation(Reason("chain", best.cats), "chains")
    known = len(ours.named) == ours.cats == best.cats == len(best.named) and ours.sequel is not None
    if known and points > 0 and not state.options.together:
        yield points / 4, Explanation(Reason("richer", points, missed), "look")
    if is_idle(state, ours.plan[0]) and not any(is_idle(state, it) for it in best.plan):
        yield 0.2, Explanation(Reason("idle"), "pairs")


def _draws(state: State, ours: _Outcome, best: _Outcome) -> _Found:
    """What the pile had to offer either turn."""
    if ours.hauls and best.hauls:
        gain, cats = _likelier(best.hauls, ours.hauls)
        sooner = best.plan[0] == "draw" != ours.plan[0]
        if cats:
            reason = Reason("draw-first") if sooner else Reason("prepares", cats)
            yield gain, Explanation(reason, "order" if sooner else "pairs")
    elif best.hauls and ours.sequel is not None:
        if odds := _odds(best.hauls, ours.cats + 1):
            gain = _mean(best.hauls) - ours.cats
            yield gain, Explanation(Reason("draw", odds), "draw")
    elif ours.hauls and (odds := _odds(ours.hauls, best.cats)) < _CERTAIN:
        yield 0.9 - odds / _CERTAIN, Explanation(Reason("gamble", odds), "pairs")


def _leavings(state: State, ours: _Outcome, best: _Outcome) -> _Found:
    """What each turn leaves for the next. If the better one draws, it has an end for each card."""
    ends = [best]
    if rests := after_draw(state, best.plan):
        by_shape = {shape: _outcome(state, best.plan + rest) for shape, rest in rests.items()}
        ends = [by_shape[shape] for shape in best.end.drawable]
    sequels = [it.sequel for it in ends if it.sequel is not None]
    if ours.sequel is None or ours.end.winners or len(sequels) < len(ends):
        return
    left, instead = _hauls(ours.end), [cats for it in ends for cats in _hauls(it.end)]
    if state.options.together:
        if (more := min(sequels) - ours.sequel) > 0:
            yield 0.7 * more, Explanation(Reason("sets-up", min(sequels)), "chains")
        gain, cats = _likelier(instead, left)
        if cats:
            yield 0.5 * gain, Explanation(Reason("prepares", cats), "chains")
        return

    def gift(kind: str, cats: int, reply: tuple[str, ...]) -> Explanation:
        return Explanation(Reason(kind, cats, (), ours.end.seat), reply=reply)

    cats, reply = _grab(ours.end, HORIZON)
    if (spared := cats - _mean(sequels)) > 0:
        yield 0.9 * spared, gift("gift" if max(sequels) < cats else "risk", cats, reply)
    cats, reply = _grab(ours.end, 1)
    if cats and not any(_grab(end, 1)[0] for end in {it.end for it in ends}):
        yield 0.3, gift("easy", cats, reply)
    gain, cats = _likelier(left, instead)
    if cats:
        yield 0.5 * gain, gift("opening", cats, ("draw",))


def advice(state: State, plan: tuple[str, ...]) -> Advice:
    """Keep a plan that passes over an easy cat only if there is a reason to give."""
    if state.hand or _outcome(state, plan[:1]).cats:
        return Advice(plan)
    easy = (line.plan for line in ranked(state) if line.gained)
    if not (take := next(easy, None)):
        return Advice(plan)
    if reason := _why_wait(state, _outcome(state, take), _outcome(state, plan)):
        return Advice(plan, take[:1], reason._replace(pieces=_outcome(state, take[:1]).named[:1]))
    return Advice(take)


def clue(state: State, hint: Advice, names: Sequence[str] = ()) -> str:
    """Say what to look at, or why the easy cat can wait."""
    if reason := hint.reason:
        cat = words.cat_name(reason.pieces[0])
        can_wait = _("{cat} is one rotation from home, but can wait.", cat=cat)
        return f"{can_wait} {_waiting_words(reason, names)}"
    if named := _outcome(state, hint.plan).named:
        return _("You can bring {cats} home this turn.", cats=listed(map(words.cat_name, named)))
    match hint.plan[0].split():
        case ["turn", cell, _angle]:
            return _("Look at the card on {cell}.", cell=cell)
        case ["push", slot, _card]:
            where = words.slot_name(state.grid, state.grid.slot_named[slot])
            return _("Look at the arrow {where}.", where=where)
    return _("Look at the pile.")


def _waiting_words(reason: Reason, names: Sequence[str]) -> str:
    match reason.kind:
        case "chain":
            return ngettext(
                "Another way brings {n} cat home.",
                "Another way brings {n} cats home.",
                reason.amount,
            )
        case "richer":
            return _("Another way wins {points}.", points=words.points(reason.amount))
        case "gift":
            return _("Another way leaves {player} fewer cats.", player=reason.player(names))
        case "sets-up":
            return _("Another way sets up more for the next turn.")
        case "odds":
            return _(_WORDS["draw"], odds=reason.amount)
    return _("Any card that you draw wins a cat, and some win more.")


def _why_wait(state: State, take: _Outcome, best: _Outcome) -> Reason | None:
    if best.cats > take.cats:
        return Reason("chain", best.cats)
    if hauls := best.hauls:
        lucky = _odds(hauls, take.cats + 1)
        if lucky and min(hauls):
            return Reason("draw")
        pays = sum(hauls) > take.cats * len(hauls)
        return Reason("odds", lucky) if pays else None
    if best.cats == take.cats == len(take.named) and _worth(state, best) > _worth(state, take):
        return Reason("richer", _worth(state, best))
    if best.sequel is None or take.sequel is None:
        return None
    together, spared = state.options.together, take.sequel - best.sequel
    if (-spared if together else spared) <= max(take.cats - best.cats, 0):
        return None
    return Reason("sets-up") if together else Reason("gift", seat=take.end.seat)


def _outcome(state: State, plan: Sequence[str]) -> _Outcome:
    steps = rehearse(state, plan)
    end = steps[-1].after
    cats = [event.cat for step in steps for event in step.events if isinstance(event, CatWon)]
    seen = [stray.cat for stray in state.strays]
    drawn = (step.before for step in steps if step.action == "draw")
    hauls = []
    if before := next(drawn, None):
        won = sum(map(len, before.won)) - sum(map(len, state.won))
        hauls = [won + more for more in _hauls(before)]
    sequel = None
    if end.winners:
        sequel = 0
    elif end.turn != state.turn:
        sequel = most_cats(end, Boards.of(end), end.actions_left)
    named = [cat for cat in cats if cat in seen]
    return _Outcome(tuple(plan), end, len(cats), named, hauls, sequel)


def _worth(state: State, outcome: _Outcome) -> int:
    return state.options.points(state.seat, outcome.named)


@lru_cache(maxsize=8)
def _hauls(state: State) -> list[int]:
    """For each card that may be drawn, the most cats that it and the turn's rotations can win."""
    boards, turns = Boards.of(state), state.actions_left - 1
    most = {
        shape: most_cats(state, boards.after(pushes(state.grid, shape)), turns)
        for shape in {*state.drawable}
    }
    return [most[shape] for shape in state.drawable]


def _odds(hauls: list[int], cats: int) -> int:
    """The chance in 100 of at least so many cats."""
    return round(_CERTAIN * sum(haul >= cats for haul in hauls) / len(hauls))


def _likelier(hauls: list[int], others: list[int]) -> tuple[float, int]:
    """How many more cats one draw wins on average, and the number that it makes likelier."""
    gaps = {n: _odds(hauls, n) - _odds(others, n) for n in range(1, max(hauls) + 1)}
    gain, cats = _mean(hauls) - _mean(others), max(gaps, key=gaps.__getitem__, default=0)
    return (gain, cats) if gain > 0 and gaps[cats] > 0 else (0, 0)


def _grab(state: State, limit: int) -> tuple[int, tuple[str, ...]]:
    """Find the most cats that a few rotations win, and the shortest way to."""
    boards, moves = Boards.of(state), rotations(state.grid)
    left, most, way = min(ring.left for ring in boards.rings), 0, tuple[str, ...]()
    for turns in range(1, min(state.actions_left, limit) + 1):
        boards = boards.after(moves)
        ring = max(boards.rings, key=lambda it: (-it.left, it.gained))
        if left - ring.left > most:
            most, lane = left - ring.left, boards.rings[ring].bit_length() - 1
            way = tuple(moves[lane // len(moves) ** n % len(moves)].action for n in range(turns))
    return most, way


def _mean(counts: list[int]) -> float:
    return sum(counts) / len(counts)
