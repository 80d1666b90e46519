import json
import os
from dataclasses import replace

import pytest

from benchmarks.generated import mirrored
from game.files.maps import load
from game.files.maps.built_in import built_in
from game.files.maps.catalog import maps_in
from game.files.maps.dump import as_document
from game.files.user import saves
from game.files.user.records import Records
from game.files.user.slot import StoreError
from game.files.yamltext.quoting import as_yaml
from game.shipped import shipped
from game.tactics.computer import play_out
from game.tactics.history import History
from game.tactics.terrain import same_cost
from tests.drawn import CASES, scenario

PLAYERS = {"blue": "person", "red": "hard"}
FIXTURE = CASES / "stored" / "save-1.json"


@pytest.fixture
def save(tmp_path):
    history = History.start(mirrored(1))
    for command, _ in play_out(history.now, {"blue": "easy", "red": "easy"}, 0):
        history, _ = history.then(command)
    return saves.Save(history.turned_to(history.at - 5), PLAYERS, map_path=tmp_path / "gone.yaml")


def store(save):
    saves.slot_for(save.map_path).save(saves.as_content(save))
    return saves.newest_first()[0]


def test_a_loaded_save_has_the_same_past_present_and_future(save):
    assert saves.read_save(store(save)) == save


def test_a_save_outlives_a_change_to_the_built_in_numbers(save, monkeypatch):
    path, rules = store(save), built_in()
    classes = {
        key: replace(kind, attack=1, move=1, bonus_by_movement=same_cost(9))
        for key, kind in rules.classes.items()
    }
    terrain = {
        key: replace(kind, cost_by_movement=same_cost(9), defense=9)
        for key, kind in rules.terrain.items()
    }
    monkeypatch.setattr(
        load, "built_in", lambda _: replace(rules, classes=classes, terrain=terrain, draw_after=1)
    )
    assert saves.read_save(path) == save


def test_a_version_1_save_still_opens():
    save = saves.read_save(FIXTURE)
    battle = save.history.now
    assert (save.map_path.name, battle.turn, battle.team, len(save.history.commands)) == (
        "6-frozen-pass.yaml",
        3,
        "blue",
        33,
    )
    assert [unit.health for unit in battle.units] == [20, 4, 11, 15, 5, 1, 15, 20, 1]


ODD = r"""
    name: {en: "a: b #1 \"\u2028\x85", zh: 渡口😀}
    terrain: {";": 2, "\"": {cost: 3, color: "#123"}, f: {look: marsh}, "\\": {name: "No", cost: 4}}
    classes: {"Iron Lord": {base: guard, name: "1.10"}}
    tiles: [";\"f\\12"]
    units: [{at: [0, 0], class: iron lord, name: "~", reach: 3}]
"""


def test_any_map_survives_being_written_out():
    for each in [
        scenario(ODD),
        *(load.load_map(path).content for path in maps_in(shipped("maps") / "battles")),
    ]:
        assert scenario(as_yaml(as_document(each)).encode()) == each


def changed(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "store.damaged"),
        (lambda text: "", "store.damaged"),
        (lambda text: "[" * 100_000, "store.damaged"),
        (changed(commands=[{"do": "move", "unit": 0, "route": [[9, 9]]}]), "store.damaged"),
        (changed(commands=[{"do": "move"}]), "store.damaged"),
        (changed(players={"blue": "person", "red": "wizard"}), "store.damaged"),
        (changed(map={"tiles": "?"}), "store.damaged"),
        (changed(at="3"), "store.damaged"),
        (changed(format=2), "store.newer"),
    ],
)
def test_a_save_that_cannot_be_read_is_explained_and_kept(save, spoil, cause):
    path = store(save)
    path.write_text(spoiled := spoil(path.read_text()))
    slot = saves.slot_for(save.map_path)
    assert (slot.load(), slot.trouble.key) == (None, cause)
    store(save)
    assert (path.read_text(), slot.load(), slot.trouble) == (spoiled, save, None)
    slot.clear()
    assert saves.newest_first() == [path]


def test_a_full_disk_leaves_the_old_save_and_no_litter(save, monkeypatch):
    path = store(save)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError) as error:
        store(replace(save, seed=5))
    assert error.value.cause.values["reason"] == "No space left on device"
    assert (saves.read_save(path), list(path.parent.iterdir())) == (save, [path])


def test_records_keep_the_best_from_every_window():
    first, second = Records(), Records()
    first.add("a", 5)
    second.add("a", 7)
    second.add("b", 2)
    assert (Records().best("a"), Records().best("b")) == (5, 2)
