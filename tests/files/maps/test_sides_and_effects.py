"""Teams, goals of several parts and effects on units: their errors and warnings, each at its §."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from game.files.maps import keys, load_map
from game.files.maps.dump import as_document, as_map_text
from game.files.maps.load import load_document
from game.files.yamltext.problems import BadFileError
from game.tactics.model.events import Join, Leave
from game.tactics.model.teams import USUAL_ALLIES
from game.text.texts import Texts
from tests.drawn import loaded, scenario

from .editing.samples import SIDES_AND_EFFECTS, furnish
from .test_map_problems import check_explanation, place_of_mark

T = "tiles: ['....~.', '....~.']\n"
TWO = T + "units:\n- {name: Gorm, at: [3, 0], team: red}\n- name: Elin\n  at: [0, 0]\n"
FLAG = "{seize: [1, 1]}"
MEET = "events: {when: {meets: [Elin, Gorm]}, "
TURN = "events: {when: {turn: 2}, "
LAST_WORDS = "events:\n- {when: §won, say: [{Gorm: Ouch}, {Elin: Ha}, {gorm: Oh}]}\n"
SPOKEN = LAST_WORDS.replace("§", "")
WALLED = """\
terrain: {X: {blocks_shots: true}}
tiles: ['.X.']
units:
- {name: Elin, class: archer, at: [0, 0], move: 0}
- {name: Gorm, at: §[2, 0], team: yellow, move: 0}
"""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TWO + "  wounds: §20", "less than this unit's `health` of 20"),
        (TWO + "  wounds: §50%", "whole number"),
        (TWO + "  §hurt: 3", "did you mean `wounds`?"),
        (TWO + "  traits: §[shove, pull]", "`shove` and `pull`"),
        (TWO + "  class: healer\n  traits: §relay", "`relay` and `heal`"),
        (TWO + "  class: a\n  heal: §3\nclasses: {a: {traits: relay}}", "`relay` and `heal`"),
        (TWO + "  class: a\nclasses: {a: {base: healer, traits: §relay}}", "`relay` and `heal`"),
        (
            TWO + "  traits: shove\n" + TURN + "grant: §{unit: Elin, traits: pull}}",
            "Elin cannot be",
        ),
        (TWO + "  traits: relay\n" + TURN + "grant: §{unit: Elin, heal: 2}}", "Elin cannot be"),
        (TWO + MEET + "grant: §{heal: 2, traits: relay}}", "`relay` and `heal`"),
        (TWO + "allies: [[blue, green], [red, §Green]]", "in `allies` twice"),
        (TWO + "allies: [blue, §gren]", "did you mean `green`?"),
        (TWO + "allies: §green", "blue included"),
        (TWO + "allies: §[green]", "blue included"),
        (TWO + "allies: §{blue: green}", "blue included"),
        (T + "units: §[{at: [0, 0], team: red}, {at: [1, 0], team: green}]", "needs a blue unit"),
        (TWO + f"goal: §{{all: [{FLAG}], count: 2}}", "has only 1 part"),
        (TWO + "goal: {all: §[]}", "needs a list"),
        (TWO + "goal: {§all: }", "has no value"),
        (TWO + "goal: §{count: 2}", "{all: [goals], count: n}"),
        (TWO + f"goal: {{all: [rout, §{{all: [{FLAG}]}}]}}", "cannot hold another"),
        (TWO + "goal: §{all: [{defeat: Gorm}, {defeat: gorm}]}", "same `defeat` twice"),
        (TWO + "goal: {all: [rout, §{seize: [9, 9]}]}", "off the map"),
        (TWO + "lose: {all: [{after: 3}, §{falls: Elim}]}", "did you mean `Elin`?"),
        (TWO + "events: {when: §{won: true}, say: Hi}", "and `won`"),
        (TWO + "events: {when: {§enters: }, say: Hi}", "has no value"),
        (TWO + "events: {when: §{enters: [[1, 0], [7, 0]]}, say: Hi}", "[7, 0] is off the map"),
        (TWO + "events: {when: §{enters: [1, 0], by: red}, say: Hi}", "goes under `team`"),
        (TWO + "events: {when: {enters: [1, 0], by: §[Elin, Gorm]}, say: Hi}", "one unit's name"),
        (TWO + "events: {when: {meets: §Gorm}, say: Hi}", "two units"),
        (TWO + "events: {when: §{meets: [Elin, Grom]}, say: Hi}", "did you mean `Gorm`?"),
        (TWO + "events: {when: §{meets: [Elin, ELIN]}, say: Hi}", "both names"),
        (TWO + MEET + "join: §Grom}", "did you mean `Gorm`?"),
        (TWO + MEET + "join: §blue}", "goes under `team`"),
        (TWO + MEET + "§join: }", "has no value"),
        (TWO + MEET + "grant: §pierce}", "`grant` takes"),
        (TWO + MEET + "grant: {§hp: 2}}", "did you mean `health`?"),
        (TWO + MEET + "grant: §{unit: Zed, move: 1}}", "choose from"),
        (TWO + MEET + "orders: §hold}", "go under `to`"),
        (TWO + MEET + "orders: §{unit: Gorm}}", "go under `to`"),
        (TWO + MEET + "orders: {unit: Gorm, to: §{guard: [0, 2]}}}", "off the map"),
        (TWO + "- {name: Gorm, at: [1, 0]}\n" + TURN + "leave: §Gorm}", "2 units are called"),
        (TWO + TURN + "join: §{team: red}}", "no unit sets off `turn`"),
        (TWO + "events: {when: won, grant: §{attack: 1}}", "no unit sets off `won`"),
    ],
)
def test_one_mistake_gets_one_located_explanation(text, words):
    check_explanation(text, words)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (TWO + "- {at: §[1, 0], class: healer, traits: splash}", "idle_trait"),
        (TWO + "- {at: §[1, 0], move: 0, traits: relay}", "trait_points"),
        (TWO + "- {at: §[1, 0], traits: pull}", "trait_reach"),
        (TWO + TURN + "grant: §{unit: Elin, traits: pull}}", "trait_reach"),
        (TWO + "terrain: {§f: {deadly: true}}", "not_deadly"),
        ("terrain: {§X: {blocks_shots: true}}\ntiles: '.#'", "other_wall"),
        (WALLED, "enemy_cut_off"),
        (TWO + "rout_wins: §false", "rout_is_goal"),
        (TWO + f"goal: {{all: [§rout, {FLAG}]}}", "rout_in_all"),
        (TWO + f"goal: {{all: [{FLAG}, §{{seize: [5, 0]}}]}}", "goal_cut_off"),
        (TWO + "- {name: Hob, team: green, at: [1, 0]}\ngoal: §{defeat: Hob}", "own_unit"),
        (TWO + f"allies: [blue, red]\ngoal: §{FLAG}", "goal_in_sandbox"),
        (TWO + "- {team: yellow, at: [1, 0]}\nlose: §{seized: [1, 0]}", "seized_at_once"),
        (TWO + "goal: §{defeat: Gorm}\n" + MEET + "join: Gorm}", "foe_goes"),
        (TWO + "goal: §{defeat: Gorm}\n" + TURN + "leave: Gorm}", "foe_goes"),
        (TWO + "events: {when: §won, leave: Elin}", "after_the_win"),
        (T + "events: {when: §won, say: Hi}", "never_won"),
        (TWO + LAST_WORDS, "never_said"),
        (TWO + LAST_WORDS + "goal: {defeat: Gorm}", "never_said"),
        (TWO + LAST_WORDS + f"goal: {{all: [{FLAG}, {{defeat: Gorm}}]}}", "never_said"),
        (TWO + MEET + "grant: §{unit: Elin}}", "empty_grant"),
        (TWO + MEET + "join: §{team: blue}}", "either_joins"),
        (TWO + MEET + "join: §Elin}", "own_team"),
        (TWO + "events: {when: {enters: [1, 0]}, join: §{}}", "own_team"),
        (TWO + "events: {when: {falls: Gorm}, join: §Gorm}", "has_fallen"),
        (TWO + MEET + "orders: §{unit: Gorm, to: {reach: [4, 0]}}}", "bad_post"),
        (TWO + "events: {when: §{enters: [1, 0], team: green}, say: Hi}", "never_entered"),
        (TWO + "events: {when: §{enters: [1, 0], by: Elin, team: red}, say: Hi}", "never_entered"),
        (
            TWO + "- {name: Jo, at: [5, 0]}\nevents: {when: §{meets: [Jo, Elin]}, say: Hi}",
            "never_meet",
        ),
        (
            TWO + "lose: {all: [{after: 2}, {after: 4}]}\nevents: {when: §{turn: 5}, say: Hi}",
            "too_late",
        ),
    ],
)
def test_what_cannot_be_meant_gets_a_located_warning(text, key):
    [warning] = loaded(text.replace("§", "")).warnings
    assert warning.cause.key == f"playability.{key}"
    assert (warning.line, warning.column) == place_of_mark(text)
    assert warning.message(Texts("zh")) != warning.message(Texts())


@pytest.mark.parametrize(
    "text",
    [
        TWO + "  attack: 0\n  traits: pierce\n" + TURN + "grant: {unit: Elin, attack: 5}}",
        TWO + "  attack: 0\n- {team: green, at: [1, 0]}",
        TWO + "goal: {seize: [1, 1], by: Gorm}\n" + MEET + "join: Gorm}",
        TWO + f"goal: [{FLAG}, {{defeat: Gorm}}]\n" + TURN + "leave: Gorm}",
        TWO + "- {team: green, at: [5, 0]}\ngoal: {all: [{seize: [0, 0]}, {seize: [5, 1]}]}",
        TWO + "lose: {all: [{seized: [3, 0]}, {seized: [0, 1]}]}",
        TWO + "events: {when: {enters: [[5, 0], [1, 0]], by: Gorm}, leave: {}}",
        TWO + f"goal: {{all: [{FLAG}, {{survive: 2}}]}}\nevents: {{when: {{turn: 5}}, say: Hi}}",
        WALLED.replace("§", "") + TURN + "change: {at: [1, 0], to: '~'}}",
        WALLED.replace("§", "") + TURN + "leave: Gorm}",
        TWO + "goal: {defeat: Gorm}\nevents: {when: {falls: Gorm}, say: {Gorm: Ouch}}",
        TWO + SPOKEN + f"goal: [{FLAG}, {{defeat: Gorm}}]",
        TWO + SPOKEN + f"goal: {{all: [{FLAG}, {{defeat: Gorm}}], count: 1}}",
        TWO + SPOKEN + "- {when: {turn: 2}, leave: Gorm}",
        TWO + SPOKEN + "- {when: {turn: 2}, join: Gorm}",
        TWO + "- {name: Gorm, at: [1, 0]}\n" + SPOKEN,
        TWO.replace("Gorm", "Hob")
        + SPOKEN
        + "- {when: {turn: 9}, arrive: {name: Gorm, team: red, at: [2, 0]}}\ngoal: {defeat: Gorm}",
    ],
)
def test_what_allies_and_events_make_possible_gets_no_warning(text):
    assert loaded(text).warnings == ()


def test_the_short_spellings_mean_what_the_long_ones_do():
    text = TWO + "allies: [blue, yellow]\n" + MEET + "join: Gorm, leave: [Elin, {unit: Gorm}]}"
    read = scenario(text)
    assert read.allies == (("blue", "yellow"),)
    assert read.events[0].unit_effects == (Join("blue", "Gorm"), Leave("Elin"), Leave("Gorm"))
    Draft7Validator(keys.schema()).validate(yaml.safe_load(text.replace("events: ", "events:\n- ")))


def test_every_key_survives_being_written_out_and_fits_the_schema(tmp_path):
    furnish(tmp_path)
    file = load_map(tmp_path / "quay.yaml", SIDES_AND_EFFECTS.encode())
    assert file.warnings == ()
    document = json.loads(json.dumps(as_document(file.content)))
    assert load_document(file.path, document) == file.content
    assert load_map(file.path, as_map_text(file.content).encode()).content == file.content
    for each in (document, yaml.safe_load(SIDES_AND_EFFECTS)):
        Draft7Validator(keys.schema()).validate(each)


def with_rules(folder, rules, text=TWO):
    (folder / "rules.yaml").write_text(rules)
    return load_map(folder / "map.yaml", f"include: rules.yaml\n{text}".encode())


def test_shared_rules_hold_settings_and_the_maps_own_win(tmp_path):
    rules = "zone_of_control: true\ntheme: night\nallies: []"
    own = "zone_of_control: false\ntheme: day\nallies: [blue, green]"
    for text, wanted in (("", (True, "night", ())), (own, (False, "day", USUAL_ALLIES))):
        read = with_rules(tmp_path, rules, TWO + text).content
        assert (read.zone_of_control, read.theme, read.allies) == wanted
        assert load_document(Path("gone.yaml"), as_document(read)) == read
    with pytest.raises(BadFileError) as refusal:
        with_rules(tmp_path, "\ntheme: nihgt")
    assert [(Path(p.file).name, p.line) for p in refusal.value.problems] == [("rules.yaml", 2)]


@pytest.mark.parametrize(
    ("later", "theme"),
    [("theme: night", "night"), ("theme: &c '#3f8b4f'\nterrain: {g: {cost: 1, color: *c}}", "day")],
)
def test_a_released_map_may_hold_an_anchor_under_allies(later, theme):
    file = loaded(f"allies: &a {{class: archer}}\n{later}\n{T}units: [{{<<: *a, at: [0, 0]}}]")
    read = file.content
    assert (read.units[0].kind.key, read.allies, read.theme) == ("archer", USUAL_ALLIES, theme)
    assert file.warnings == ()


@pytest.mark.parametrize(
    ("held", "use", "warnings"),
    [
        ("{class: archer}", "{<<: *h, at: [0, 0]}", []),
        ("archer", "{class: *h, at: [0, 0]}", ["key.only_an_anchor"]),
    ],
)
def test_a_released_map_may_hold_an_anchor_under_hint(held, use, warnings):
    file = loaded(f"hint: &h {held}\n{T}units: [{use}]")
    assert (file.content.units[0].kind.key, file.content.hint.texts) == ("archer", ())
    assert [warning.cause.key for warning in file.warnings] == warnings


def test_a_hint_and_descriptions_are_stored_with_the_battle(tmp_path):
    rules = """classes:
      guard: {description: {en: Slow., zh: 很慢。}}
      soldier: {description: Plain.}
      ram: {description: Step aside.}"""
    own = "hint: {en: Wait., zh: 等。}\nclasses: {ram: {base: guard}, wall: {base: guard}, new: {}}"
    read = with_rules(tmp_path, rules, TWO + own).content
    told = {kind.key: kind.description.get("zh") for kind in read.classes if kind.description}
    assert told == {"guard": "很慢。", "soldier": "Plain.", "ram": "Step aside."}
    assert (read.hint.get("zh"), read.units[0].kind.description.get("en")) == ("等。", "Plain.")
    assert load_document(Path("gone.yaml"), as_document(read)) == read
    assert loaded(as_map_text(read)).content == read


def test_an_anchor_that_could_be_a_setting_sets_nothing_and_says_so(tmp_path):
    file = loaded(TWO + "rout_wins: &no false\ntutorial: *no")
    shared = with_rules(tmp_path, "theme: &n night\nclasses: {guard: {name: *n}}")
    assert (file.content.rout_wins, shared.content.theme) == (True, "day")
    assert [w.cause.key for w in (*file.warnings, *shared.warnings)] == ["key.only_an_anchor"] * 2
