"""Edits to a map with a script: what follows them, what is refused, and how they are written."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from game.files.maps.checks.playability import warnings_about
from game.files.maps.keys import EVENT_KEYS, MAP_KEYS, TERRAIN_KEYS, UNIT_KEYS
from game.files.maps.load import load_map
from game.pathfinding.geometry import distance
from game.tactics.editing.clips import copied, pasted
from game.tactics.editing.ground import boxed, painted
from game.tactics.editing.units import renumbered
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.goals import After, All, Defeat, Rout, Seize, Survive, Visit
from game.tactics.model.terrain import Terrain, same_cost
from game.text.label import Label
from game.text.texts import Texts
from game.ui.scenes.editor.tools import Tools
from tests.sizes import counts

from .samples import EVERY_KEY, SIDES_AND_EFFECTS
from .test_rewriting import comments, edit_at_random

SAMPLES = pytest.mark.parametrize("sample", [EVERY_KEY, SIDES_AND_EFFECTS], ids=["keep", "quay"])


@pytest.fixture
def told():
    return []


@pytest.fixture
def tools_for(opened, told):
    return lambda text: Tools(opened(text), lambda what: told.append(Texts().say(what)))


def saved(tools):
    tools.edited.save()
    return tools.edited.path.read_text("utf-8")


def with_changes(text, *pairs):
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


def test_the_sample_has_every_key():
    for key in (*MAP_KEYS, *UNIT_KEYS, *TERRAIN_KEYS, *EVENT_KEYS):
        assert f"{key}:" in EVERY_KEY + SIDES_AND_EFFECTS


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("runs", counts(3, 25))
@SAMPLES
def test_long_random_runs_keep_all_that_cannot_be_edited(tools_for, sample, grid, runs):
    def untouched(scenario):
        events = [
            (e.when.key, [s.text for s in e.say], [c.to for c in e.change], len(e.arrive))
            for e in scenario.events
        ]
        events += [replace(each, unit="") for e in scenario.events for each in (*e.join, *e.grant)]
        events += [(len(e.orders), len(e.leave)) for e in scenario.events]
        images = {kind.image for kind in scenario.field.legend.values()}
        sides = scenario.allies, scenario.rout_wins
        return (
            sides,
            scenario.hint,
            events,
            images,
            scenario.movements,
            scenario.classes,
            scenario.author,
            scenario.theme,
        )

    for seed in range(runs):
        tools, dice = tools_for(sample.replace("square", grid)), Random(seed)
        first, kept = tools.scenario, comments(tools.edited)
        for _ in range(40):
            edit_at_random(tools, dice)
            assert all(Texts().say(cause) for *_, cause in warnings_about(tools.scenario))
        text = saved(tools)
        assert load_map(tools.edited.path).content == renumbered(tools.scenario)
        assert untouched(tools.scenario) == untouched(first)
        assert [comment for comment in kept if comment not in text] == []
        assert "include: rules.yaml  # shared" in text


def test_a_new_name_reaches_goals_triggers_and_speakers(tools_for):
    tools = tools_for(EVERY_KEY)
    elin, _, gorm, *_ = tools.scenario.units
    tools.put(replace(gorm, name=Label.of("Orm")))
    tools.put(replace(elin, name=elin.name.reworded("en", "Ada")))
    assert saved(tools) == with_changes(EVERY_KEY, ("Gorm", "Orm"), ("Elin", "Ada"))


def test_a_new_name_reaches_meetings_effects_and_parts(tools_for):
    tools, names = tools_for(SIDES_AND_EFFECTS), ("Elin", "Gorm", "Miller", "Hild", "Ulf")
    for old in names:
        unit = tools.scenario.called(old)
        tools.put(replace(unit, name=unit.name.reworded("en", f"Old {old}")))
    assert saved(tools) == with_changes(SIDES_AND_EFFECTS, *((n, f"Old {n}") for n in names))


def test_a_part_goes_with_its_unit_or_cell_and_an_all_with_its_last_part(tools_for, told):
    tools = tools_for(SIDES_AND_EFFECTS)
    tools.remove(tools.scenario.called("Ulf"))
    assert tools.scenario.goal == All((Seize((3, 0)), Seize((5, 0), "Elin")), 2)
    assert "1 goal named" in told[0]
    assert all(note in saved(tools) for note in ("# west", "# their engine", "# of three"))
    tools = tools_for(
        "tiles: ....\ngoal: {all: [{seize: [0, 0]}, {seize: [3, 0]}], count: 2}\n"
        "lose: [{all: {seized: [3, 0]}}, {after: 9}]"
    )
    tools.resize(3, 1)
    assert (tools.scenario.goal, tools.scenario.lose) == (All((Seize((0, 0)),), 1), (After(9),))
    assert "count: 1" in saved(tools)


def test_an_edit_that_would_not_load_is_refused_with_its_reason(tools_for, told):
    tools = tools_for(SIDES_AND_EFFECTS)
    elin, _, miller, *_ = tools.scenario.units
    tools.remove(miller)
    tools.put(replace(miller, name=Label()))
    tools.resize(9, 4)
    tools.set_numbers(elin, health=6)
    tools.set_numbers(elin, traits=("shove",))
    tools.set_numbers(miller, traits=("relay",), heal=1)
    reasons = (
        "names Miller",
        "needs that name",
        "[9, 1]",
        "`wounds`",
        "granted",
        "`relay` and `heal`",
    )
    assert all(reason in notice for reason, notice in zip(reasons, told, strict=True))
    assert not tools.edited.has_edits
    tools = tools_for("tiles: ...\nunits: [{at: [0, 0]}, {at: [1, 0], team: red}]")
    tools.put(replace(tools.scenario.units[0], team="yellow"))
    assert "needs a blue unit" in told[-1]


def test_a_setting_from_shared_rules_is_overridden_in_the_map(tools_for, tmp_path):
    (tmp_path / "night.yaml").write_text("theme: night\nzone_of_control: true\nallies: []")
    tools = tools_for("include: night.yaml\ntiles: ...\n")
    tools.change(replace(tools.scenario, theme="day", zone_of_control=False))
    assert saved(tools) == "include: night.yaml\ntiles: ...\ntheme: day\nzone_of_control: false\n"


TALK = """\
tiles: ....
units:
  - {name: Elin, at: [0, 0]}
  - {name: Bram, at: [1, 0]}
events:
  - when: {turn: 1}
    say:
      - Elin：你好  # wide
      - "Elin: Hello, friend"
      - en: Elin:Go
      - zh: Elin：走
      - Elin: {en: Now}
      - Elin: {zh: 现在}
      - Sign：keep out  # nobody
  - {when: {turn: 1}, say: [Elin: We have 1,000 men, Elin：2,000]}
  - {when: {turn: 1}, say: Elin：好}
"""


def test_a_new_name_reaches_speakers_however_they_are_typed(tools_for):
    tools = tools_for(TALK)
    tools.put(replace(tools.scenario.called("Elin"), name=Label.of("Ada")))
    assert saved(tools) == TALK.replace("Elin", "Ada")


def test_a_narrators_line_stays_so_when_a_unit_takes_the_name_that_it_starts_with(tools_for):
    tools = tools_for(TALK)
    tools.put(replace(tools.scenario.called("Bram"), name=Label.of("Sign")))
    changes = ("Sign：keep out", '{text: "Sign：keep out"}'), ("Bram", "Sign")
    assert saved(tools) == with_changes(TALK, *changes)


@pytest.mark.parametrize("name", [None, "", "Sir: 'A', #1", "艾琳"])
def test_speakers_outlast_any_change_to_their_unit(tools_for, name):
    tools = tools_for(TALK)
    elin = tools.scenario.called("Elin")
    if name is None:
        tools.remove(elin)
    else:
        tools.put(replace(elin, name=Label.of(name)))
    assert "      - Sign：keep out  # nobody\n" in saved(tools)
    assert "# wide" in saved(tools)
    events = load_map(tools.edited.path).content.events
    speakers = [line.speaker.get("en") for event in events for line in event.say]
    assert speakers == [name or "Elin"] * 4 + [""] + [name or "Elin"] * 3


@pytest.mark.parametrize(("name", "cause"), [("", "name_needed"), ("ELIN", "name_taken")])
def test_a_name_that_the_script_could_not_follow_is_refused(tools_for, name, cause):
    tools = tools_for(EVERY_KEY)
    gorm = replace(tools.scenario.called("Gorm"), name=Label.of(name))
    assert tools.try_to_put(gorm).key == f"editor.{cause}"
    assert not tools.edited.has_edits


def test_removing_a_unit_drops_its_goals_and_says_so(tools_for, told):
    tools = tools_for(EVERY_KEY)
    tools.remove(tools.scenario.called("Elin"))
    assert tools.scenario.goals == (Defeat("Gorm"), Survive(20))
    assert "1 goal named" in told[0]
    assert "1 way to lose named" in told[0]
    assert "  # only she\n  - defeat: Gorm  # or him\n" in saved(tools)


def test_nothing_that_an_event_needs_can_go(tools_for, told):
    tools = tools_for(EVERY_KEY)
    tools.remove(tools.scenario.called("Gorm"))
    tools.resize(10, 3)
    tools.resize(8, 4, left=-2)  # where an arrival is to go
    assert ["names Gorm" in told[0], "[7, 3]" in told[1], "[1, 3]" in told[2]] == [True] * 3
    tools.change(painted(tools.scenario, [(7, 3)], "X"))
    tools.change(boxed(tools.scenario, (7, 3), (7, 3), "^"))
    blocked = FrozenMap(dict.fromkeys(tools.scenario.all_movements))
    walled = replace(tools.scenario.field.legend["."], cost_by_movement=blocked)
    assert tools.set_terrain(walled).key == "editor.stands_on_it"
    assert not tools.edited.has_edits


def test_cutting_off_cells_drops_orders_and_goals_and_says_so(tools_for, told):
    tools = tools_for(
        "tiles: ....\nunits: [{at: [1, 0], orders: {guard: [0, 0]}}]\n"
        "goal: {seize: [0, 0]}\nmedals: [{visit: [0, 0]}, {visit: [3, 0]}]"
    )
    tools.edge_move("left", -1)()
    now = tools.scenario
    assert (now.goal, now.medals, now.units[0].orders) == (Rout(), (Visit((2, 0)),), None)
    assert all(words in told[0] for words in ("1 goal", "1 medal", "1 unit lost its orders"))


def named_cells(scenario):
    cells = [cell for each in scenario.conditions for cell in each.places]
    cells += [getattr(each.to, "cell", None) for event in scenario.events for each in event.orders]
    cells += [cell for u in scenario.cast for cell in (u.at, getattr(u.orders, "cell", None))]
    return [*filter(None, cells), *(c.at for event in scenario.events for c in event.change)]


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("edit", ["left", "top", "across", "down"])
@SAMPLES
def test_every_named_cell_keeps_its_ground_and_its_distances(tools_for, sample, grid, edit):
    tools = tools_for(sample.replace("square", grid))

    def survey():
        field, cells = tools.scenario.field, named_cells(tools.scenario)
        return [field[c] for c in cells], [distance(grid, *pair) for pair in combinations(cells, 2)]

    before, cells = survey(), named_cells(tools.scenario)
    tools.edge_move(edit, 1)() if edit in ("left", "top") else tools.mirror(edit)
    assert survey() == before
    assert named_cells(tools.scenario) != cells
    saved(tools)
    assert named_cells(load_map(tools.edited.path).content) == named_cells(tools.scenario)


def test_a_hex_map_grows_for_a_mirror_only_once(tools_for):
    tools = tools_for("grid: hex\ntiles: [123, 456, 789]")
    for rows in [("3321", "6544", "9987"), ("1233", "4566", "7899"), ("3321", "6544", "9987")]:
        tools.mirror("across")
        assert tools.scenario.field.rows == rows


@pytest.mark.parametrize(
    ("top", "to", "axis"), list(product([0, 1], [4, 5], ["", "across", "down"]))
)
def test_pasted_hexes_keep_their_shape(opened, top, to, axis):
    rows = ["........"] * 9
    rows[top : top + 2] = "123.....", "456....."
    scenario = opened(f"grid: hex\ntiles: {rows}").now
    clip = copied(scenario.field, (-1, top), (2, top + 1))
    blank = boxed(scenario, (0, 0), (7, 8), ".")
    after = pasted(blank, clip.mirrored(axis) if axis else clip, (4, to))

    def gaps(field):
        at = {s: (x, y) for y, row in enumerate(field.rows) for x, s in enumerate(row)}
        return [distance("hex", at[a], at[b]) for a, b in combinations("123456", 2)]

    assert gaps(after.field) == gaps(scenario.field)


def test_a_rows_comment_moves_with_it(tools_for):
    text = "tiles:\n  - f..  # wood\n  - .~~  # river\n"
    tools = tools_for(text)
    tools.edge_move("top", 1)()
    assert saved(tools) == text.replace("tiles:\n", "tiles:\n  - ...\n")
    tools.resize(3, 1, top=-2)
    assert saved(tools) == "tiles:\n  # wood\n  - .~~  # river\n"


SAND = Terrain("d", "sand", same_cost(2), name=Label.of("dune"), damage=1)


@pytest.mark.parametrize(
    ("before", "symbol", "changes", "after"),
    [
        ("", "d", {}, "terrain:\n  d: {name: dune, cost: 2, damage: 1, look: sand}\n"),
        ("", "f", {"heal": 2}, "terrain:\n  f: {heal: 2}\n"),
        ("", "f", {"name": Label.of("lake")}, "terrain:\n  f: {name: lake, look: forest}\n"),
        (
            "terrain: {m: 3}  # x\n",
            "m",
            {"cost_by_movement": same_cost(4)},
            "terrain: {m: 4}  # x\n",
        ),
        ("terrain: {m: 3}\n", "m", {"defense": -1}, "terrain: {m: {cost: 3, defense: -1}}\n"),
        (
            "include: rules.yaml\n",
            "i",
            {"heal": 1},
            "include: rules.yaml\nterrain:\n  i: {heal: 1}\n",
        ),
    ],
)
def test_terrain_is_written_with_no_more_than_it_needs(tools_for, before, symbol, changes, after):
    tools = tools_for(f"tiles: ...\n{before}")
    tools.set_terrain(replace(tools.scenario.field.legend.get(symbol, SAND), **changes))
    assert saved(tools) == f"tiles: ...\n{after}"


def test_units_that_two_events_share_move_once(tools_for):
    text = (
        "tiles: ....\nevents:\n- {when: {turn: 2}, arrive: &riders [{at: [1, 0]}]}\n"
        "- {when: {turn: 4}, arrive: *riders}\n"
    )
    tools = tools_for(text)
    tools.mirror("across")
    assert saved(tools) == text.replace("[1, 0]", "[2, 0]")
