"""Two tabs on a small storage play, study, delete, merge and import old backups, at random.

Nothing that was shown as kept may be lost, and nothing may be counted twice.
"""

from collections import defaultdict
from random import Random

import pytest

import parlour
from parlour.exchange import deleting, files
from parlour.record import family_of
from parlour.screens.addresses import study_address
from parlour.screens.dialogs.player_picker import new_player
from parlour.storage.house import Origin
from parlour.storage.players import GUEST
from parlour.storage.studies import SavedStudies
from tests.screens.device import Device
from tests.storage.support import BROWSER_QUOTA, Quota
from tools.players import eager_action

STUDY = study_address(parlour.from_position("gype seat=1 south=Fc4 north=Hd7"))


class Family:
    """Does things, and notes what must be true afterwards."""

    def __init__(self, seed):
        self.rng, self.storage = Random(seed), Quota()
        first = Device(self.storage)
        self.names = {new_player(first.app.context, it).id: it for it in ("Ada", "Bo", "Cy", "Di")}
        self.tabs = [first, Device(self.storage)]
        self.histories, self.notes = defaultdict(list), {}
        self.finished, self.struck, self.backups = set(), {}, []
        self.done, self.colours, self.settings = defaultdict(set), {}, {}
        self.offered, self.chosen, self.places = defaultdict(set), defaultdict(dict), {}

    def step(self, number):
        self.tab, self.number = self.rng.choice(self.tabs), number
        self.database = self.tab.app.context.database
        self.player = self.rng.choice([*self.names])
        self.rng.choice(self.STEPS)(self)
        if self.database.store.held:
            assert "isn't saving" in self.tab.text
        families = [family_of(it.id) for it in self.database.results.summaries()]
        assert len(families) == len({*families})

    def begin(self):
        self.tab.visit(f"#/new/chabyrinthe?size=3&cats=3,4,5&seed={self.number}")
        self.play()

    def resume(self):
        if ids := self.database.saved_games.ids():
            self.tab.visit(f"#/play/{self.rng.choice(ids)}")
            self.play()

    def play(self):
        for _action in range(self.rng.randrange(1, 9)):
            if not self.tab.address.startswith("#/play/") or self.tab.match.over:
                return
            self.tab.type(eager_action(self.tab.match.state, self.rng))
            match = self.tab.match
            self.histories[family_of(match.id)].append([*match.actions])
            if match.over:
                self.finished.add(family_of(match.id))

    def write_a_note(self):
        saved = SavedStudies(self.database.store)
        if not self.tab.address.startswith("#/study") or self.rng.random() < 0.3:
            self.tab.visit(
                self.rng.choice([STUDY, *(f"#/study/gype?id={it}" for it in saved.ids())])
            )
        study = self.tab.app.screen.study
        self.notes.pop(study.root.note, None)
        self.tab.app.run("note", f"note {self.number}")
        self.notes[f"note {self.number}"] = family_of(study.id)

    def delete(self):
        study = self.rng.random() < 0.3
        place = SavedStudies(self.database.store) if study else self.database.saved_games
        if ids := place.ids():
            self.tab.visit("#/")
            deleting.delete(self.database, name := self.rng.choice(ids), study=study)
            self.histories.pop(family_of(name), None)
            self.notes = {note: it for note, it in self.notes.items() if it != family_of(name)}

    def bring_back(self):
        self.tab.visit("#/bin")
        if self.database.bin.entries():
            self.tab.do("restore 0")

    def learn(self):
        self.database.players.progress(self.player).add([name := f"puzzles/gype/{self.number}"])
        self.done[self.player].add(name)

    def earn(self):
        origin = Origin(self.tab.clock(), "gype", key := f"game{self.number}")
        self.database.house(self.player).offer(key, origin)
        self.offered[self.player].add(key)

    def choose(self):
        house = self.database.house(self.player)
        known = {key for chosen in self.chosen.values() for key in chosen}
        if waiting := [it for it in house.waiting() if it.key not in known]:
            choice = self.rng.choice(waiting)
            name = self.rng.choice(choice.options)
            assert house.choose(choice.key, name)
            (owner,) = (it for it, keys in self.offered.items() if choice.key in keys)
            self.chosen[owner][choice.key] = name

    def move_a_keepsake(self):
        name = self.rng.choice(["thing/yarn-0", "cat/minou/0"])
        self.database.house(GUEST).move(name, self.number, 50, 50)
        self.places[name] = f"{self.number} 50 50"

    def edit_a_player(self):
        self.tab.visit("#/players")
        if self.database.players.merged_into(self.player) != self.player:
            return
        self.tab.do(f"choose {self.player}")
        if self.rng.random() < 0.5:
            self.tab.do(f"name {(name := f'Name{self.number}')}", "close")
            self.names[self.player] = name
        elif (colour := self.rng.choice(["red", "green"])) != self.database.players.find(
            self.player
        ).colour:
            self.tab.do(f"colour {colour}", "close")
            self.colours[self.player] = colour

    def merge_or_part(self):
        players = self.database.players
        if players.merged_into(self.player) == self.player:
            players.merge(self.player, self.rng.choice([*self.names]))
        else:
            players.restore(self.player)

    def strike(self):
        if results := self.database.results.all():
            name = self.rng.choice(results).id
            on = self.struck[family_of(name)] = (
                family_of(name) not in self.database.results.struck()
            )
            self.database.results.strike(name, on=on)

    def change_a_setting(self):
        self.database.settings.set(name := f"of tab {self.tabs.index(self.tab)}", self.number)
        self.settings[name] = self.number

    def back_up(self):
        self.backups.append(files.everything(self.database))

    def import_a_backup(self):
        if self.backups:
            self.tab.app.receive(self.rng.choice(self.backups))
            self.tab.settle()
            assert self.tab.alert == ""

    def hear_of_the_other_tab(self):
        self.tab.app.attempt(self.tab.app.stored_elsewhere)

    def change_the_room(self):
        self.storage.leave(self.rng.choice([0, 0, 40, 600, 30_000]))

    def reload(self):
        if not self.database.store.unsaved():
            self.tab.address = "#/"
            self.tab.reload()

    STEPS = (
        *(begin, resume, play, play, write_a_note, write_a_note, delete, bring_back, learn),
        *(edit_a_player, merge_or_part, strike, change_a_setting, back_up, import_a_backup),
        *(hear_of_the_other_tab, change_the_room, reload, earn, choose, move_a_keepsake),
    )

    def check(self, database):
        for family, histories in self.histories.items():
            kept = [
                database.saved_games.open(it).actions
                for it in database.saved_games.relatives(family)
            ]
            assert all(any(it[: len(shown)] == shown for it in kept) for shown in histories)
        saved = SavedStudies(database.store)
        assert {*self.notes} <= {saved.open(it).root.note for it in saved.ids()}
        counted = sorted(family_of(it.id) for it in database.results.summaries())
        assert counted == sorted(it for it in self.finished if not self.struck.get(it))
        players = database.players
        for player, name in self.names.items():
            assert players.stored(player).name == name
            assert players.stored(player).colour == self.colours.get(
                player, players.stored(player).colour
            )
            assert players.progress(player).own == self.done[player]
            own = database.house(player).own()
            assert own.get("games", {}).keys() == self.offered[player]
            assert own.get("chosen", {}) == self.chosen[player]
        guests = database.house(GUEST).own()
        assert guests.get("places", {}) == self.places
        assert {*guests.get("games", ())} == {f"{it}:{n}" for it in self.finished for n in (0, 1)}
        listed = [it for player in players.everyone() for it in players.group(player.id)]
        assert sorted(listed) == sorted(self.names)


@pytest.mark.parametrize("seed", range(20))
def test_nothing_is_lost_and_nothing_is_counted_twice(seed):
    family = Family(seed)
    for number in range(120):
        family.step(number)
    family.storage.quota = BROWSER_QUOTA
    for tab in family.tabs:
        tab.app.context.database.store.catch_up()
        assert "isn't saving" not in tab.text
    database = Device(family.storage).app.context.database
    family.check(database)
    assert {name: database.settings.get(name, 0) for name in family.settings} == family.settings

    (elsewhere := Device()).app.receive(files.everything(database), *family.backups)
    elsewhere.settle()
    family.check(elsewhere.app.context.database)
