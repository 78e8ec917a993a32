"""Why one Chabyrinthe turn is better than another, and why an easy cat can wait."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.computer.advice import Advice, Explanation, Reason
from parlour.core.i18n import _, listed, ngettext
from parlour.games.chabyrinthe.ai.lines import ranked
from parlour.games.chabyrinthe.ai.packed import Boards, pushes
from parlour.games.chabyrinthe.ai.search import most_cats
from parlour.games.chabyrinthe.events import CatWon
from parlour.games.chabyrinthe.rehearsal import rehearse
from parlour.games.chabyrinthe.rules import State
from parlour.games.chabyrinthe.view import words

_CERTAIN = 100


class _Outcome(NamedTuple):
    """A turn, played out up to a draw whose card is not known."""

    end: State
    cats: int
    named: list[int]
    """Those of its cats that could be seen at the start."""
    draws_from: State | None
    """Where it reaches for the pile."""
    sequel: int | None
    """How many cats the next turn can win by rotations, if this turn is whole."""


def find(state: State, played: Sequence[str], better: Sequence[str]) -> Reason:
    """Find the plainest difference between two turns."""
    ours, best = _outcome(state, played), _outcome(state, better)
    missed = [cat for cat in best.named if cat not in ours.named]
    if missed and best.cats >= ours.cats and _worth(state, best) > _worth(state, ours):
        return Reason("missed", pieces=missed)
    if best.cats > ours.cats:
        return Reason("chain", best.cats)
    if reason := _by_sequel(state, ours, best):
        return reason
    if best.draws_from and not ours.draws_from:
        hauls = _hauls(best.draws_from)
        if lucky := sum(best.cats + cats > ours.cats for cats in hauls):
            return Reason("draw", round(_CERTAIN * lucky / len(hauls)))
    if played[0].startswith("turn") and state.play(played[0]).board == state.board:
        return Reason("idle")
    return Reason("gamble" if ours.draws_from and not best.draws_from else "placing")


def explain(state: State, played: Sequence[str], better: Sequence[str]) -> Explanation:
    return Explanation(find(state, played, better))


def why(state: State, explanation: Explanation, names: Sequence[str] = ()) -> str:
    reason = explanation.reason
    match reason.kind:
        case "missed":
            return _(
                "The better move brings {cats} home: {points}.",
                cats=listed(map(words.cat_name, reason.pieces)),
                points=words.points(state.options.points(state.seat, reason.pieces)),
            )
        case "chain":
            return ngettext(
                "The better move brings {n} cat home in all.",
                "The better move brings {n} cats home in all.",
                reason.amount,
            )
        case "gift":
            return ngettext(
                "That leaves {player} {n} cat to win just by turning cards.",
                "That leaves {player} {n} cats to win just by turning cards.",
                reason.amount,
                player=reason.player(names),
            )
        case "sets-up":
            return ngettext(
                "The better move sets up {n} cat for the next turn.",
                "The better move sets up {n} cats for the next turn.",
                reason.amount,
            )
        case "draw" if reason.amount == _CERTAIN:
            return _("Any new card would have brought more cats home.")
        case "draw":
            return _odds_in_words(reason)
        case "idle":
            return _("That card lies the same way after the rotation as before.")
        case "gamble":
            return _("That leaves it to the luck of the draw, where rotations were the surer way.")
    return _("The better move leaves the gutters better placed for what comes next.")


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
            return _odds_in_words(reason)
    return _("Any card that you draw wins a cat, and some win more.")


def _odds_in_words(reason: Reason) -> str:
    return _("With a new card, the chance of more cats is {odds} in 100.", odds=reason.amount)


def _why_wait(state: State, take: _Outcome, best: _Outcome) -> Reason | None:
    if best.cats > take.cats:
        return Reason("chain", best.cats)
    if best.draws_from:
        hauls = [best.cats + cats for cats in _hauls(best.draws_from)]
        lucky = sum(cats > take.cats for cats in hauls)
        if lucky and min(hauls):
            return Reason("draw")
        pays = sum(hauls) > take.cats * len(hauls)
        return Reason("odds", round(_CERTAIN * lucky / len(hauls))) if pays else None
    if best.cats == take.cats == len(take.named) and _worth(state, best) > _worth(state, take):
        return Reason("richer", _worth(state, best))
    if best.sequel is None or take.sequel is None:
        return None
    worth_it = abs(best.sequel - take.sequel) > take.cats - best.cats
    return _by_sequel(state, take, best) if worth_it else None


def _by_sequel(state: State, ours: _Outcome, best: _Outcome) -> Reason | None:
    """Compare what two whole turns leave for the next."""
    if ours.sequel is None or best.sequel is None:
        return None
    if state.options.together:
        return Reason("sets-up", best.sequel) if best.sequel > ours.sequel else None
    return Reason("gift", ours.sequel, seat=ours.end.seat) if ours.sequel > best.sequel else None


def _outcome(state: State, plan: Sequence[str]) -> _Outcome:
    steps = rehearse(state, plan)
    end = steps[-1].after
    cats = [event.cat for step in steps for event in step.events if isinstance(event, CatWon)]
    seen = [stray.cat for stray in state.strays]
    draws_from = next((step.before for step in steps if step.action == "draw"), None)
    sequel = None
    if end.winners:
        sequel = 0
    elif end.turn != state.turn:
        sequel = most_cats(end, Boards.of(end), end.actions_left)
    return _Outcome(end, len(cats), [cat for cat in cats if cat in seen], draws_from, sequel)


def _worth(state: State, outcome: _Outcome) -> int:
    return state.options.points(state.seat, outcome.named)


def _hauls(state: State) -> list[int]:
    """For each card that may be drawn, the most cats that it and the turn's rotations can win."""
    boards, turns = Boards.of(state), state.actions_left - 1
    most = {
        shape: most_cats(state, boards.after(pushes(state.grid, shape)), turns)
        for shape in {*state.drawable}
    }
    return [most[shape] for shape in state.drawable]
