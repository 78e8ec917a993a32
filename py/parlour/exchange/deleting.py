"""Moving a game or a study to the bin, and bringing it back just as an import would."""

from parlour import record
from parlour.errors import BadRecord
from parlour.exchange import merging
from parlour.record import Summary
from parlour.storage import studies
from parlour.storage.bin import Binned
from parlour.storage.database import Database
from parlour.storage.migrations.impossible_dates import with_real_dates
from parlour.storage.studies import SavedStudies
from parlour.storage.versions import Outcome


def delete(database: Database, name: str, *, study: bool = False) -> Binned:
    """Move an entry to the bin. A finished game leaves its result. Raises `BadRecord`."""
    place = SavedStudies(database.store) if study else database.saved_games
    text, entry, result = place.text(name), place.entry(name), None
    if isinstance(entry, Summary) and entry.over:
        result = database.saved_games.fields(name) | {
            "id": name,
            "updated": entry.updated,
            "position": entry.state.position(),
            "rolls": [*map(dict, entry.tallies)],
        }
    place.remove(name)
    if result:
        database.results.keep(result)
    return database.bin.add(name, text, study=study)


def restore(database: Database, binned: Binned) -> tuple[Outcome, str]:
    """Bring an entry back, overwriting nothing. Say how it stood to what was here, and its id."""
    saved = SavedStudies(database.store)
    database.bin.drop(binned)
    try:
        if not binned.study:
            return _restore_game(database, binned)
        study = studies.read(binned.text)
        study.label = study.label._replace(id=binned.id)
        outcome, study = saved.take_in(study)
    except BadRecord:
        place = saved if binned.study else database.saved_games
        place.put(name := place.free_id(binned.id), binned.text)
        return Outcome.NEW, name
    return outcome, study.id


def _restore_game(database: Database, binned: Binned) -> tuple[Outcome, str]:
    saved_games = database.saved_games
    fields = with_real_dates(record.parse(binned.text)) | {"id": binned.id}
    outcome, match, *_more = merging.take_in(saved_games, record.read(fields))
    if outcome.changes:
        saved_games.save(match, playing=False)
        database.results.forget_copy(match.id)
    if not (match.over or saved_games.latest()):
        saved_games.continue_with(match.id)
    return outcome, match.id
