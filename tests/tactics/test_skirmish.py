"""Generated maps, as the rules of battle see them."""

import hashlib
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, count, product

import pytest

from game.files.maps.dump import as_map_text
from game.files.maps.skirmish import new_muster, scenario_of, setup_of
from game.pathfinding import distance_map, find_path
from game.pathfinding.geometry import adjacent, distance
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn, Move
from game.tactics.dice import Dice
from game.tactics.model.scenario import THEMES
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from game.tactics.skirmish.army import PRICES, price_of, suggested, why_not_ready
from game.tactics.skirmish.checks import has_neat_roads, unevenness
from game.tactics.skirmish.flags import place_flags
from game.tactics.skirmish.landforms import LANDFORMS
from game.tactics.skirmish.setup import SCALES, SHAPES, SIZES, SWEEP_TURN, Setup
from game.tactics.skirmish.sketch import Sketch
from game.text.texts import LANGUAGES, Texts
from game.ui.shell.verdict import verdict
from tests.drawn import ROOT, loaded
from tests.sizes import long


def seed_of(landform, first):
    return next(n for n in count(first) if Dice(f"land {n}").pick(list(LANDFORMS)) == landform)


# Every landform in every size and shape, each from another seed.
SETUPS = [
    Setup(seed_of(landform, 100 * index), size, shape, THEMES[index % len(THEMES)])
    for index, (landform, size, shape) in enumerate(product(LANDFORMS, SIZES, SHAPES))
]
ON_SALE = {kind.key: kind for kind in new_muster(Setup()).on_sale}

pytestmark = pytest.mark.xdist_group("skirmish")  # so that each map is made once
each_setup = pytest.mark.parametrize(
    "setup", [setup if index % 7 == 0 else long(setup) for index, setup in enumerate(SETUPS)]
)


@cache
def made(setup):
    muster = new_muster(setup)
    return muster.land, scenario_of(muster)


@each_setup
def test_every_map_is_written_as_a_file_with_no_warnings_that_plays_the_same(setup):
    _, scenario = made(setup)
    file = loaded(as_map_text(scenario))
    assert file.warnings == (), setup
    read, used = file.content, set("".join(scenario.field.rows))
    assert (read.field.shape, read.field.rows) == (setup.shape, scenario.field.rows)
    assert all(read.field.legend[each] == scenario.field.legend[each] for each in used)
    assert replace(read, field=scenario.field) == scenario
    assert setup_of(read, setup.seed, "hard") == setup


@each_setup
def test_the_flags_stand_apart_in_the_open_and_each_army_has_the_same_marches(setup):
    land, scenario = made(setup)
    grid = scenario.field.grid("foot", dearest=3)
    ways = (distance_map(grid, [keep]) for keep in land.keeps.values())
    blues, reds = (sorted(way[flag] for flag in land.flags) for way in ways)
    assert len(blues) == 3
    assert all(abs(blue - red) <= 1 for blue, red in zip(blues, reds, strict=True)), setup
    assert all(scenario.field[flag].defense == 0 for flag in land.flags)
    assert min(distance(setup.shape, *two) for two in combinations(land.flags, 2)) >= 4


def ending_with(holders):
    """The verdict, if these teams take the flags in turn 1 and then nobody moves."""
    muster = new_muster(Setup(1, "small"))
    scenario = scenario_of(muster)
    swift = replace(ON_SALE["flyer"], move=30)
    units = [replace(unit, kind=swift) for unit in scenario.units]
    battle = Battle.start(replace(scenario, units=tuple(units)))
    while not battle.outcome:
        flags = [
            f for f, team in zip(muster.land.flags, holders, strict=True) if team == battle.team
        ]
        for unit, flag in zip(battle.army(battle.team), flags * (battle.turn == 1), strict=False):
            battle, _ = perform(battle, Move(unit.id, moves_of(battle, unit).cheapest(flag)))
        battle, _ = perform(battle, EndTurn())
    return Texts("en").say(verdict(battle, dict.fromkeys(TWO_TEAMS, "person")))


@pytest.mark.parametrize(("team", "other"), [TWO_TEAMS, TWO_TEAMS[::-1]])
def test_three_flags_win_only_after_the_opening_and_two_in_the_last_turn(team, other):
    # Blue's three are counted as turn 4 is about to begin, and red's as its go in that turn does.
    name, sweep = team.title(), 3 if team == "blue" else 4
    assert ending_with([team, team, team]) == f"{name} held 3 of 3 flags in turn {sweep}."
    assert ending_with([team, other, team]) == f"{name} held 2 of 3 flags in turn 5."
    assert "draw" in ending_with([team, other, None])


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
        (Setup(0, "small", "square"), "f9ef86e3aeab"),
        (Setup(1, "medium", "hex"), "18a268f063bf"),
        (Setup(2026, "large", "square"), "64272f58d139"),
        (Setup(999_999_999, "small", "hex"), "8b84fd442396"),
    ],
)
def test_a_seed_makes_the_same_battle_everywhere(setup, digest):
    scenario = scenario_of(new_muster(setup))
    facts = scenario.field.rows, scenario.flags, [(u.kind.key, u.at) for u in scenario.units]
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


def test_each_bank_of_a_river_has_one_flag_and_the_bridge_has_the_third():
    keeps, river, bridge = [(1, 5), (13, 5)], ".......~.......", ".......=......."
    flags = place_flags(sketched(" ".join([river] * 5 + [bridge] + [river] * 5)), keeps)
    west, middle, east = sorted(flags)
    assert west[0] < 7 < east[0]
    assert middle == (7, 5)
    assert place_flags(sketched(" ".join([river] * 11)), keeps) is None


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
def test_suggested_armies_are_mixed_spend_the_budget_and_use_every_class(size):
    budget, on_sale = SCALES[size].budget, tuple(ON_SALE.values())
    armies = [suggested(on_sale, seed, budget, team) for seed in range(50) for team in TWO_TEAMS]
    lists = [sorted(kind.key for kind in army) for army in armies]
    for army, keys in zip(armies, lists, strict=True):
        assert budget - 2 <= price_of(army) <= budget
        assert max(map(keys.count, keys)) <= 2
        assert {kind.reach[1] > 1 for kind in army if kind.attack} == {True, False}
        assert "drummer" not in keys or {"guard", "ram", "bruiser"} & set(keys)
    assert len(set(map(tuple, lists))) >= 90
    assert {key for keys in lists for key in keys} == set(PRICES)


def test_the_whole_bestiary_is_on_sale():
    assert set(ON_SALE.values()) == set(made(SETUPS[0])[1].classes)


def test_an_army_is_refused_by_what_it_can_do():
    helpers = {(0, 0): ON_SALE["drummer"], (0, 1): ON_SALE["healer"]}
    assert why_not_ready("blue", helpers, 60).key == "skirmish.no_fighter"
    assert why_not_ready("blue", {(0, 0): replace(ON_SALE["drummer"], attack=1)}, 60) is None


def test_no_choice_loses_a_picked_or_placed_army():
    muster = new_muster(Setup(1, "small", opponent="person"))
    computers = muster.army_of("red")
    for team in TWO_TEAMS:
        muster.set_army(team, {})
        muster.recruit(team, ON_SALE["flyer"])
        muster.move(team, *muster.army_of(team), muster.land.keeps[team])
    placed = muster.armies
    muster.choose(seed=2)
    assert list(muster.army_of("blue").values()) == [ON_SALE["flyer"]]
    assert set(muster.army_of("blue")) <= set(muster.land.camps["blue"])
    muster.choose(seed=1, opponent="hard", theme="night")
    assert muster.armies == {"blue": placed["blue"], "red": computers}
    muster.choose(size="medium")
    assert muster.is_suggested("blue")
    muster.choose(size="small", opponent="person")
    assert muster.armies == placed


def test_the_manual_has_the_games_own_sizes_and_prices():
    page = (ROOT / "docs" / "skirmish.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+) \| (.*) \|$", page, re.M)
    assert {key: int(price) for price, keys in rows for key in keys.split(", ")} == PRICES
    assert f"from turn {SWEEP_TURN} on" in page
    for size, scale in SCALES.items():
        assert "`{}` | {} x {} | {} | {} |".format(size, *scale) in page
