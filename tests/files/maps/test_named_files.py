"""``include`` and ``image``."""

from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.files.disk.writing import write_atomically
from game.files.maps import BadFileError, load_map
from game.files.maps.live_file import open_live
from game.files.user.save_folder import SaveSlot, under_way
from game.files.user.saves import new_save, read_save
from game.tactics.commands import EndTurn
from tests.files.maps.picture_files import saved
from tests.systems import makes_links

DUEL = "tiles: ..\nunits: [{at: [0, 0]}, {at: [1, 0], team: red}]\n"


@pytest.fixture
def put(tmp_path):
    def put(name, data):
        path = tmp_path / "maps" / name
        write_atomically(path, data.encode() if isinstance(data, str) else data)
        return path

    return put


def png(width, height):
    return saved(Image.new("1", (width, height)), "PNG")


def refusal(path):
    with pytest.raises(BadFileError) as error:
        load_map(path)
    [problem] = error.value.problems
    return Path(problem.file).name, problem.line, problem.cause.key


@pytest.mark.parametrize("kind", ["bandit", "archer"])
def test_changing_what_is_included_keeps_its_name(put, kind):
    put(
        "rules.yaml",
        f"classes: {{{kind}: {{name: Robber}}}}\nterrain: {{m: {{name: Bog, cost: 2}}}}",
    )
    own = f"include: rules.yaml\nclasses: {{{kind}: {{health: 9}}}}\nterrain: {{m: {{heal: 1}}}}\n"
    scenario = load_map(put("map.yaml", own + DUEL)).content
    [changed] = [each for each in scenario.classes if each.key == kind]
    assert (changed.name.get("en"), changed.health) == ("Robber", 9)
    assert scenario.field.legend["m"].name.get("en") == "Bog"


def test_later_files_change_earlier_ones_and_the_maps_own_entries_win(put):
    put("art/m.png", png(4_096, 1))
    put(
        "art/base.yaml",
        (
            "\ufeffterrain: {m: {cost: 2, heal: 1, image: m.png}}\r\n"
            "classes: {a: {move: 1, health: 1}}"
        ),
    )
    put(
        "more.yaml",
        (
            "include: art/base.yaml\nterrain: {m: {cost: {sea: 3}}}\n"
            "classes: {a: {move: 2, attack: 2, bonus: {b: 1}}}"
        ),
    )
    put("empty.yaml", "# nothing yet")
    own = "movements: {sea: blocked}\nterrain: {m: {heal: 9}}\nclasses: {a: {attack: 3}, b: {}}\n"
    file = load_map(
        put("map.yaml", f"include: [more.yaml, art\\base.yaml, empty.yaml]\n{own}{DUEL}")
    )
    marsh, [kind] = (
        file.content.field.legend["m"],
        [k for k in file.content.classes if k.key == "a"],
    )
    assert (marsh.cost("foot"), marsh.cost("sea"), marsh.heal, marsh.image) == (
        2,
        3,
        9,
        "art/m.png",
    )
    assert (kind.health, kind.move, kind.attack, dict(kind.bonuses)) == (1, 2, 3, {"b": 1})
    assert {path.name for path in file.uses} == {"more.yaml", "base.yaml", "empty.yaml", "m.png"}


LINKED = ("link.png", "up/out.png")


@pytest.mark.parametrize("key", ["include: %s", "terrain: {f: {image: %s}}"])
@pytest.mark.parametrize(
    "name",
    [
        *("../out.png", "/etc/passwd", "C:\\out.png", "a/../../out.png"),
        *(pytest.param(name, marks=makes_links) for name in LINKED),
    ],
)
def test_a_name_cannot_leave_the_folder(put, tmp_path, key, name):
    path = put("map.yaml", DUEL + key % f"'{name}'")
    (tmp_path / "out.png").write_bytes(png(1, 1))
    if name in LINKED:
        path.with_name("link.png").symlink_to(tmp_path / "out.png")
        path.with_name("up").symlink_to(tmp_path)
    assert refusal(path) == ("map.yaml", 3, "include.outside")


@pytest.mark.parametrize(
    ("rules", "error"),
    [
        ("include: map.yaml", ("rules.yaml", 1, "include.loop")),
        ("\ninclude: ./rules.yaml", ("rules.yaml", 2, "include.loop")),
        ("include: none.yaml", ("rules.yaml", 1, "include.bad")),
        ("terrain:\n  m: {cost: 0}", ("rules.yaml", 2, "terrain_entry.cost")),
        ("tiles: ..", ("rules.yaml", 1, "key.unknown")),
        ("classes：{}", ("rules.yaml", 1, "typo.wide")),
        ("# a\n# 规则".encode("gbk"), ("rules.yaml", 2, "file.not_utf8")),
        ("classes: {}".encode("utf-16"), ("rules.yaml", 1, "file.not_utf8")),
        ("#" * (9 << 20), ("map.yaml", 3, "include.too_big")),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_include_is_explained_where_it_is_wrong(put, rules, error):
    put("rules.yaml", rules)
    assert refusal(put("map.yaml", DUEL + "include: rules.yaml")) == error


def test_a_chain_of_includes_has_an_end(put):
    for n in range(30):
        put(f"{n}.yaml", f"include: {n + 1}.yaml")
    assert refusal(put("map.yaml", DUEL + "include: 0.yaml"))[2] == "include.too_many"


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (png(4_097, 1), "image.too_large"),
        (png(1, 1) + bytes(8 << 20), "include.too_big"),
        (b"text", "image.unknown"),
        (b"", "image.unknown"),
    ],
    ids=["wide", "heavy", "text", "empty"],
)
def test_a_bad_picture_is_explained(put, data, key):
    put("a.png", data)
    assert refusal(put("map.yaml", DUEL + "classes: {a: {image: a.png}}")) == ("map.yaml", 3, key)


@pytest.mark.parametrize("name", ["a.png", "a.JPG", "a.bmp"])
def test_real_pictures_are_taken(put, name):
    path = put("map.yaml", DUEL + f"classes: {{soldier: {{image: {name}}}}}")
    pygame.image.save(pygame.Surface((9, 9)), path.with_name(name))
    assert load_map(path).content.units[0].kind.image == name


def test_a_save_holds_its_rules_whole(put):
    files = [
        put("a.png", png(1, 1)),
        put("rules.yaml", "classes: {soldier: {image: a.png, traits: aim}}"),
    ]
    path = put(
        "map.yaml", DUEL.replace("red}", "red, class: archer, traits: []}") + "include: rules.yaml"
    )
    save = new_save(path, load_map(path).content).then(EndTurn())[0]
    SaveSlot().write(save)
    for gone in (*files, path):
        gone.unlink()
    assert read_save(under_way()[0].path) == save


def test_saving_an_included_file_reloads_the_map_even_after_it_was_missing(put):
    put("rules.yaml", "classes: {soldier: {move: 1}}")
    live = open_live(put("map.yaml", DUEL + "include: rules.yaml"), load_map)

    def after(name, text):
        put(name, text)
        assert any(live.update(0.1) for _ in range(3))
        return live.file.content.units[0].kind.move, len(live.errors)

    assert after("rules.yaml", "classes: {soldier: {move: 2}}") == (2, 0)
    assert after("rules.yaml", "include: more.yaml") == (2, 1)
    assert after("more.yaml", "classes: {soldier: {move: 3}}") == (3, 0)
