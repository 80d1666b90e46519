"""Generated maps, as the rules of battle see them."""

import hashlib
from dataclasses import replace
from functools import cache
from itertools import count, product

import pytest

from game.files.maps.skirmish import scenario_of, setup_of, skirmish_text
from game.pathfinding import distance_map, find_path
from game.pathfinding.geometry import adjacent, around, distance
from game.tactics.dice import Dice
from game.tactics.model.scenario import THEMES
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.skirmish.army import PRICES, price_of, suggested
from game.tactics.skirmish.checks import has_neat_roads, has_two_ways, unevenness
from game.tactics.skirmish.landforms import LANDFORMS
from game.tactics.skirmish.muster import Muster
from game.tactics.skirmish.setup import SCALES, SHAPES, SIZES, Setup
from game.tactics.skirmish.sketch import Sketch
from game.text.texts import LANGUAGES, Texts
from tests.drawn import ROOT, loaded
from tests.sizes import long


def seed_of(landform, first):
    return next(n for n in count(first) if Dice(f"land {n}").pick(list(LANDFORMS)) == landform)


# Every landform in every size and shape, each from another seed.
SETUPS = [
    Setup(seed_of(landform, 100 * index), size, shape, THEMES[index % len(THEMES)])
    for index, (landform, size, shape) in enumerate(product(LANDFORMS, SIZES, SHAPES))
]


pytestmark = pytest.mark.xdist_group("skirmish")  # so that each map is made once
each_setup = pytest.mark.parametrize(
    "setup", [setup if index % 7 == 0 else long(setup) for index, setup in enumerate(SETUPS)]
)


@cache
def made(setup):
    muster = Muster(setup)
    return muster.land, scenario_of(muster)


@each_setup
def test_every_map_is_written_as_a_file_with_no_warnings_that_plays_the_same(setup):
    _, scenario = made(setup)
    file = loaded(skirmish_text(scenario))
    assert file.warnings == (), setup
    read, used = file.content, set("".join(scenario.field.rows))
    assert (read.field.shape, read.field.rows) == (setup.shape, scenario.field.rows)
    assert all(read.field.legend[each] == scenario.field.legend[each] for each in used)
    assert replace(read, field=scenario.field) == scenario
    assert setup_of(read, setup.seed, "hard") == setup


@each_setup
def test_no_knot_of_defenders_between_the_camps_can_bar_every_way(setup):
    land, scenario = made(setup)
    grid, keeps = scenario.field.grid("foot", dearest=3), land.keeps.values()
    best = find_path(grid, *keeps)
    for cell in best.cells:
        if min(distance(setup.shape, cell, keep) for keep in keeps) > 4:
            barred = around(setup.shape, cell, 0, 1)
            assert find_path(grid, *keeps, blocked=barred).cost <= 1.5 * best.cost, setup


@each_setup
def test_a_road_joins_the_keeps_and_every_building_can_be_walked_to(setup):
    land, scenario = made(setup)
    field, (blue, red) = scenario.field, land.keeps.values()
    cells = {cell: field[cell].symbol for cell in product(range(field.width), range(field.height))}
    off_road = [cell for cell, symbol in cells.items() if symbol not in "=+pv"]
    assert find_path(field.grid("horse"), blue, red, blocked=off_road), setup
    walkable = distance_map(field.grid("foot", dearest=3), [blue])
    assert all(cell in walkable for cell, symbol in cells.items() if symbol in "+v"), setup
    assert "v" in cells.values()
    trees = [cell for cell, symbol in cells.items() if symbol == "f"]
    lone = [t for t in trees if "f" not in map(cells.get, adjacent(setup.shape, t))]
    assert len(lone) <= len(trees) / 10, setup


@pytest.mark.parametrize("step", [7, long(1)])
def test_no_map_is_a_mirror_or_the_same_as_another(step):
    maps = [made(setup)[0].rows for setup in SETUPS[::step]]
    assert len(set(maps)) == len(maps)
    for rows in maps:
        for image in ([row[::-1] for row in rows], [row[::-1] for row in reversed(rows)]):
            unlike = sum(a != b for a, b in zip("".join(rows), "".join(image), strict=True))
            assert unlike > len(rows) * len(rows[0]) / 10


@pytest.mark.parametrize("kind", ["rider", "flyer", "archer"])
def test_no_army_however_placed_can_strike_in_the_first_go(kind):
    for setup in SETUPS:
        land, scenario = made(setup)
        [fastest] = [each for each in scenario.classes if each.key == kind]
        pairs = product(*land.camps.values())
        assert min(distance(setup.shape, *pair) for pair in pairs) > fastest.move + fastest.reach[1]


@pytest.mark.parametrize(
    ("setup", "digest"),
    [
        (Setup(0, "small", "square"), "98c1cd3bf1fe"),
        (Setup(1, "medium", "hex"), "f97bd36dabb0"),
        (Setup(2026, "large", "square"), "cac7a0e5fdfa"),
        (Setup(999_999_999, "small", "hex"), "91fb87dc1644"),
    ],
)
def test_a_seed_makes_the_same_battle_everywhere(setup, digest):
    scenario = scenario_of(Muster(setup))
    facts = scenario.field.rows, [(unit.kind.key, unit.at) for unit in scenario.units]
    assert hashlib.sha256(repr(facts).encode()).hexdigest()[:12] == digest


def test_every_landform_has_a_name_in_every_language():
    texts = [Texts(language) for language in LANGUAGES]
    assert len({len(each("place.words").split()) for each in texts}) == 1
    assert all(each.has(f"place.{landform}") for each in texts for landform in LANDFORMS)


def sketched(text):
    rows = text.split()
    sketch = Sketch(len(rows[0]), len(rows), "square", Dice(""))
    sketch.ground = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    return sketch


def test_one_bridge_is_not_enough_and_nor_is_a_second_beside_it():
    river, bridge, keeps = "......~......", "......=......", [(0, 2), (12, 2)]
    for bridges, is_enough in (({2}, False), ({2, 3}, False), ({2, 4}, True)):
        sketch = sketched(" ".join(bridge if y in bridges else river for y in range(6)))
        assert has_two_ways(sketch, keeps) == is_enough


def test_cover_or_shelter_on_one_side_only_is_uneven():
    keeps = [(0, 0), (8, 0)]
    assert unevenness(sketched("+.fv.vf.+"), keeps) == 0
    assert unevenness(sketched("+.fv..f.+"), keeps) >= 0.5


@pytest.mark.parametrize(
    ("text", "is_neat"),
    [
        ("..~.. ===== ..~..", True),
        ("..~.. ===.. ..~..", False),  # a bridge to nowhere
        ("..... ===== .==..", False),  # side by side
        (".~~~~. ====== .~~~~.", False),  # too long
        ("..~.. ===== ..~.. ===== ..~..", False),  # too close together
    ],
)
def test_roads_that_nobody_would_build_are_refused(text, is_neat):
    assert has_neat_roads(sketched(text)) == is_neat


@pytest.mark.parametrize("size", SIZES)
def test_a_suggested_army_is_mixed_and_leaves_too_little_for_another_fighter(size):
    budget = SCALES[size].budget
    armies = [suggested(seed, budget, team) for seed in range(100) for team in TWO_TEAMS]
    for army in armies:
        assert budget - PRICES["soldier"] < price_of(army) <= budget
        assert len(set(army)) >= 3
    assert len({tuple(sorted(army)) for army in armies}) >= 5


def test_no_choice_loses_a_picked_or_placed_army():
    muster = Muster(Setup(1, "small", opponent="person"))
    computers = muster.army_of("red")
    for team in TWO_TEAMS:
        muster.set_army(team, {})
        muster.recruit(team, "flyer")
        muster.move(team, *muster.army_of(team), muster.land.keeps[team])
    placed = muster.armies
    muster.choose(seed=2)
    assert list(muster.army_of("blue").values()) == ["flyer"]
    assert set(muster.army_of("blue")) <= set(muster.land.camps["blue"])
    muster.choose(seed=1, opponent="hard", theme="night")
    assert muster.armies == {"blue": placed["blue"], "red": computers}
    muster.choose(size="medium")
    assert muster.is_suggested("blue")
    muster.choose(size="small", opponent="person")
    assert muster.armies == placed


def test_the_manual_has_the_games_own_sizes_and_prices():
    page = (ROOT / "docs" / "skirmish.md").read_text("utf-8")
    assert " | ".join(PRICES) in page
    assert " | ".join(map(str, PRICES.values())) in page
    for size, (width, height, budget) in SCALES.items():
        assert f"`{size}` | {width} x {height} | {budget} |" in page
