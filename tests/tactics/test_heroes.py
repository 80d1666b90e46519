from dataclasses import replace
from pathlib import Path

import pytest

from game.files.maps import limits, load_map
from game.files.maps.dump import as_document
from game.files.maps.load import load_document
from game.tactics.model.units import MOST
from game.tactics.session.heroes import (
    IMPROVEMENTS,
    Gain,
    differs_only_by_gains,
    offers,
    with_gains,
)

ELIN = frozenset(["elin"])


def scenario(hero="", others=""):
    text = f"tiles: .....\nunits: [{others}{{name: Elin, at: [0, 0], {hero}}}]"
    return load_map(Path("map.yaml"), text.encode()).content


@pytest.mark.parametrize(
    ("hero", "offered"),
    [
        ("class: guard", "health attack defense move brace shove"),
        ("class: archer", "health attack defense move aim hit_and_run"),
        ("class: rider, traits: [charge]", "health attack defense move hit_and_run shove"),
        ("class: healer, attack: 0", "health heal defense move brace"),
        ("move: 0", "health attack defense shove"),
        ("health: 999, move: 1", "attack defense move shove"),
    ],
)
def test_a_hero_is_offered_only_what_it_lacks_and_can_use(hero, offered):
    assert offers(scenario(hero).units[0].kind) == offered.split()


def test_gains_stay_within_what_a_save_can_hold():
    plain = scenario("health: 998, attack: 999, move: 999, traits: [shove]")
    gained = with_gains(plain, [Gain(ELIN, each) for each in reversed(IMPROVEMENTS)])
    assert MOST == limits.NUMBER == limits.POINTS == gained.units[0].kind.health
    assert load_document(Path("map.yaml"), as_document(gained)) == gained


def test_a_gain_goes_to_one_blue_unit():
    plain = scenario(others="{name: Elin, team: red, at: [4, 0]}, {name: ELIN, at: [1, 0]}, ")
    gained = with_gains(plain, [Gain(ELIN, "health")] * 2)
    assert [b.health - a.health for a, b in zip(plain.units, gained.units, strict=True)] == [
        0,
        8,
        0,
    ]


@pytest.mark.parametrize(("starts", "gained"), [("Elin", [4, 0, 0, 0]), ("Ida", [0, 4, 0, 0])])
def test_of_namesakes_that_start_or_arrive_only_the_first_has_the_gain(starts, gained):
    late = "{name: Elin, at: [1, 0]}"
    text = (
        f"tiles: .....\nunits: [{{name: {starts}, at: [0, 0]}}]\nevents:\n"
        f"- {{when: {{turn: 1}}, arrive: [{late}]}}\n"
        f"- {{when: {{turn: 1}}, arrive: [{late}, {late}]}}"
    )
    plain = load_map(Path("map.yaml"), text.encode()).content
    pairs = zip(plain.cast, with_gains(plain, [Gain(ELIN, "health")]).cast, strict=True)
    assert [after.health - before.health for before, after in pairs] == gained


def test_other_gains_are_told_from_another_map():
    plain = scenario("health: 20")
    gained = with_gains(plain, [Gain(ELIN, "health"), Gain(ELIN, "aim")])
    others = gained, scenario("health: 19"), scenario("health: 21"), replace(gained, draw_after=3)
    assert [differs_only_by_gains(plain, other) for other in others] == [True, False, False, False]
