"""Saying what an import, or bringing something back from the bin, has done."""

from parlour.core.i18n import _, ngettext
from parlour.exchange.importing import Kind, Report
from parlour.storage.versions import Outcome


def of_import(report: Report) -> str:
    """Say what was stored, and then what wasn't."""
    stored = (
        of_arrivals(kind, outcome, count)
        for kind in ("player", "game", "study", "challenge")
        for outcome in reversed(Outcome)
        if (count := report.stored[kind, outcome])
    )
    learnt = [_("Lessons and puzzles are brought up to date.")] if report.progress else []
    return " ".join([*stored, *learnt, *map(_unsaved, report.unsaved, report.unsaved.values())])


def of_arrivals(kind: Kind, outcome: Outcome, n: int) -> str:
    """Say how so many things stood to what was here."""
    if kind == "player":
        return ngettext("{n} player added.", "{n} players added.", n)
    if kind == "challenge":
        return ngettext("{n} challenge imported.", "{n} challenges imported.", n)
    return (_games(n) if kind == "game" else _studies(n))[outcome]


def _games(n: int) -> dict[Outcome, str]:
    return {
        Outcome.NEW: ngettext("{n} game added.", "{n} games added.", n),
        Outcome.NEWER: ngettext("{n} game brought up to date.", "{n} games brought up to date.", n),
        Outcome.SAME: ngettext("{n} game was already here.", "{n} games were already here.", n),
        Outcome.OLDER: ngettext(
            "{n} game has gone further here, and stays as it is.",
            "{n} games have gone further here, and stay as they are.",
            n,
        ),
        Outcome.DIFFERENT: ngettext(
            "{n} game differs from the one here: both are kept.",
            "{n} games differ from the ones here: all are kept.",
            n,
        ),
    }


def _studies(n: int) -> dict[Outcome, str]:
    imported = ngettext("{n} study imported.", "{n} studies imported.", n)
    return {
        Outcome.NEW: imported,
        Outcome.NEWER: ngettext(
            "{n} study brought up to date.", "{n} studies brought up to date.", n
        ),
        Outcome.SAME: ngettext("{n} study was already here.", "{n} studies were already here.", n),
        Outcome.OLDER: ngettext(
            "{n} study is newer here, and stays as it is.",
            "{n} studies are newer here, and stay as they are.",
            n,
        ),
        Outcome.DIFFERENT: f"{imported} " + _("There are two versions of a study: both are kept."),
    }


def _unsaved(kind: Kind, n: int) -> str:
    return {
        "game": ngettext("No room for {n} game.", "No room for {n} games.", n),
        "study": ngettext("No room for {n} study.", "No room for {n} studies.", n),
        "player": ngettext("No room for {n} player.", "No room for {n} players.", n),
        "challenge": ngettext("No room for {n} challenge.", "No room for {n} challenges.", n),
    }[kind]
