import json
import os
from dataclasses import replace
from textwrap import dedent

import pytest

from benchmarks.generated import mirrored
from game.files.maps import load, load_map
from game.files.maps.built_in import built_in
from game.files.maps.catalog import find_map, maps_in
from game.files.maps.dump import as_document
from game.files.user import saves
from game.files.user.replays import read_replay, record
from game.files.user.save_folder import SaveSlot, under_way, under_way_on
from game.files.user.saves import SaveWriter, new_save
from game.files.user.stored import StoreError
from game.files.yamltext.quoting import as_yaml
from game.shipped import shipped
from game.tactics import strike
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.computer import plan_turn, play_out
from game.tactics.model.terrain import same_cost
from game.tactics.session.history import History
from tests.drawn import CASES, scenario
from tests.sizes import long
from tests.systems import makes_links

PLAYERS = {"blue": "person", "red": "hard"}
FIXTURE = CASES / "stored" / "save-1.json"


@pytest.fixture(scope="module")
def history():
    history = History.start(mirrored(1))
    for command, _ in play_out(history.now, {"blue": "easy", "red": "easy"}, 0):
        history, _ = history.then(command)
    return history.turned_to(history.at - 5)


@pytest.fixture
def save(history, tmp_path):
    return saves.Save(history, PLAYERS, map_path=tmp_path / "gone.yaml")


def store(save):
    slot = SaveSlot()
    slot.write(save)
    slot.release()
    return under_way()[0].path


def test_a_loaded_save_has_the_same_past_present_and_future(save):
    assert saves.read_save(store(save)) == save


def test_a_save_outlives_a_change_to_the_built_in_numbers(save, monkeypatch):
    path, rules = store(save), built_in()
    classes = {
        key: replace(kind, attack=1, move=1, bonuses=same_cost(9))
        for key, kind in rules.classes.items()
    }
    terrain = {
        key: replace(kind, cost_by_movement=same_cost(9), defense=9)
        for key, kind in rules.terrain.items()
    }
    monkeypatch.setattr(
        load, "built_in", lambda _: rules._replace(classes=classes, terrain=terrain, draw_after=1)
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
        (changed(digest=None), "store.damaged"),
        (changed(at=3), "store.mismatch"),
        (changed(format=saves.VERSION + 1), "store.newer"),
    ],
)
def test_a_save_that_cannot_be_read_is_explained_and_kept(save, spoil, cause):
    path = store(save)
    path.write_text(spoiled := spoil(path.read_text()))
    slot = SaveSlot()
    with pytest.raises(StoreError) as refusal:
        slot.open(path)
    assert refusal.value.cause.key == cause
    slot.write(save)
    [other] = set(path.parent.iterdir()) - {path}
    assert (path.read_text(), saves.read_save(other)) == (spoiled, save)
    slot.clear()
    assert [listing.path for listing in under_way()] == [path]


@pytest.mark.parametrize("change", [-1, 1, 30])
def test_a_save_made_under_other_rules_is_explained_and_kept(save, monkeypatch, change):
    """A weaker blow leaves other health; a stronger one also makes later commands illegal."""
    path, bonus = store(save), strike._bonus
    before = path.read_bytes()
    monkeypatch.setattr(strike, "_bonus", lambda *who: bonus(*who) + change)
    with pytest.raises(StoreError) as refusal:
        saves.read_save(path)
    assert (refusal.value.cause.key, path.read_bytes()) == ("store.mismatch", before)


def many_terrains():
    symbols = [chr(0x4E00 + n) for n in range(14_000)]
    return "terrain:\n" + "".join(f"  {s}: 2\n" for s in symbols) + f"tiles: {symbols[-1]}.."


@pytest.mark.parametrize(
    "text",
    [
        long(many_terrains()),
        long("classes:\n" + "".join(f"  c{n}: {{}}\n" for n in range(9_000)) + "tiles: ..."),
        f"classes: {{a: {{name: &long {'名' * 900_000}}}, b: {{name: *long}}}}\n"
        "name: *long\ndescription: *long\ntiles: ...",
        dedent(ODD).split("units")[0],
    ],
    ids=["terrains", "classes", "aliases", "odd"],
)
def test_whatever_loads_is_saved_and_opens_again(tmp_path, text):
    content = scenario(text + "\nunits: [{at: [0, 0]}, {at: [2, 0], team: red}]")
    save = saves.Save(History.start(content, [EndTurn()]), PLAYERS, map_path=tmp_path / "a.yaml")
    assert saves.read_save(store(save)) == save


@pytest.mark.parametrize("name", ["a\0b", "\ud800", "user:\0", "x" * 9_000, "", "/maps/\0"])
def test_a_save_opens_whatever_its_map_file_is_called(save, name):
    path = store(save)
    path.write_text(changed(map_file=name)(path.read_text()))
    slot = SaveSlot()
    opened = slot.open(path)
    slot.write(opened)
    assert (opened.history, len(under_way_on(opened.map_path))) == (save.history, 1)


@makes_links
def test_one_bad_entry_hides_no_save(save):
    path = store(save)
    (path.parent / "dangling.json").symlink_to("nowhere")
    (path.parent / "circle.json").symlink_to("circle.json")
    (path.parent / "folder.json").mkdir()
    assert [listing.path for listing in under_way() if listing.known_as] == [path]


def test_a_listing_names_the_battle_and_its_turn(save):
    store(save)
    [listing] = under_way()
    assert (listing.name, listing.turn) == (save.battle.scenario.name, save.battle.turn)


def test_a_file_changed_behind_a_windows_back_is_not_written_over(save):
    slot = SaveSlot()
    slot.write(save)
    [path] = (listing.path for listing in under_way())
    path.write_text(newer := changed(format=99)(path.read_text()))
    slot.write(save)
    assert (path.read_text(), len(under_way())) == (newer, 2)


def test_a_full_disk_leaves_the_old_save_and_no_litter(save, monkeypatch):
    path, slot = store(save), SaveSlot()
    slot.open(path)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError) as error:
        slot.write(replace(save, seed=5))
    assert error.value.cause.values["reason"] == "No space left on device"
    assert (saves.read_save(path), list(path.parent.iterdir())) == (save, [path])


NEW_RULES = """
    tiles: |
      ............
      ............
    units:
      - {name: Elin, at: [0, 0]}
      - {at: [4, 0], reach: 2, traits: [snare]}
      - {at: [4, 1], reach: 2, traits: [wind_up]}
      - {name: Gorm, at: [2, 0], team: red}
      - {at: [6, 0], team: red}
      - {at: [6, 1], team: yellow}
      - {at: [0, 1], team: green}
    goal: {all: [{seize: [1, 0]}, {seize: [11, 0]}, {seize: [11, 1]}], count: 2}
    events:
      - {when: {meets: [Elin, Gorm]}, join: {unit: Gorm, team: blue}, grant: {move: 1}}
"""


def test_a_battle_of_four_teams_comes_back_with_all_that_is_in_force(tmp_path):
    save = saves.new_save(tmp_path / "gone.yaml", scenario(NEW_RULES)).with_player("green", "easy")
    for command in Move(0, ((0, 0), (1, 0))), Act(1, ((4, 0),), 4), Act(2, ((4, 1),), 5), EndTurn():
        save, _ = save.then(command)
    opened = saves.read_save(store(save))
    battle = opened.battle
    assert (opened, under_way()[0].turn) == (save, 1)
    assert (battle.unit(2).marked, battle.unit(4).next_points) == ((6, 1), 2)
    assert (battle.unit(3).team, len(battle.achieved), len(battle.rewards)) == ("blue", 1, 1)
    for command, _ in play_out(battle, dict.fromkeys(save.players, "easy"), 0):
        save, opened = save.then(command)[0], opened.then(command)[0]
    (path := tmp_path / "a.replay").write_bytes(record(opened, opened.map_path).data)
    replay = read_replay(path)
    assert (replay.match.history, replay.match.players) == (save.history, save.players)
    assert all(save.turned_to(at).battle.team == team for at, team in replay.goes)


def test_a_writer_that_has_written_other_saves_gives_the_same_bytes_as_a_new_one():
    path = find_map("first-steps")
    save, writer = new_save(path, load_map(path).content), SaveWriter()
    saves = [save := save.then(command)[0] for command in plan_turn(save.battle, "easy", 0)]
    undone = save.turned_to(1)
    other = new_save(path, load_map(find_map("the-ford")).content)
    for each in (*saves, undone, undone.then(EndTurn())[0], save, other):
        assert writer.bytes_of(each) == SaveWriter().bytes_of(each)
