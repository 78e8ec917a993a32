"""Taking in a study from a file or a link, with no twin made and no line or note lost."""

from contextlib import suppress

from parlour import record
from parlour.analysis.study import Study
from parlour.core import dates
from parlour.errors import BadRecord
from parlour.exchange.merging import Outcome
from parlour.storage import studies
from parlour.storage.drawer import Drawer

CHANGES = (Outcome.NEW, Outcome.LONGER, Outcome.DIFFERENT)
"""The outcomes that leave something to save."""


def take_in(drawer: Drawer, theirs: Study) -> tuple[Outcome, Study]:
    """Compare a study with its relatives here; return it as it should stand. Nothing changes."""
    ids, relatives = drawer.ids(), []
    for study_id in ids:
        if record.family_of(study_id) == record.family_of(theirs.id):
            with suppress(BadRecord):
                relatives.append(studies.load(drawer, study_id))
    holding = [it for it in relatives if it.covers(theirs)]
    alike = [it for it in holding if theirs.covers(it)]
    if alike and not all(_reordered(theirs, it) for it in alike):
        return Outcome.SAME, alike[0]
    if holding and not alike:
        return Outcome.OLDER, holding[0]
    if ours := next((it for it in alike or relatives if theirs.covers(it)), None):
        name, updated = ours.name or theirs.name, theirs.label.updated
        theirs.relabel(ours.label.played(updated)._replace(name=name))
        return Outcome.LONGER, theirs
    if theirs.id in ids:
        theirs.relabel(theirs.label._replace(id=record.branch_id(theirs.id)))
    return Outcome.DIFFERENT if relatives else Outcome.NEW, theirs


def _reordered(theirs: Study, ours: Study) -> bool:
    """Whether another line has been made the main one since ours was changed."""
    later = dates.instant(theirs.label.updated) > dates.instant(ours.label.updated)
    return later and theirs.branches() != ours.branches()
