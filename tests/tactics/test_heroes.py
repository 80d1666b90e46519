from dataclasses import replace
from pathlib import Path

import pytest

from game.files.maps import limits, load_map
from game.files.maps.dump import as_document
from game.files.maps.keys import BUILT_IN_CLASSES
from game.files.maps.load import load_document
from game.tactics.model.units import MOST
from game.tactics.session.heroes import (
    IMPROVEMENTS,
    Gain,
    amounts_in,
    differs_only_by_gains,
    improved,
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
        ("class: soldier", "pierce tough hit_and_run"),
        ("class: guard", "pierce tough shove"),
        ("class: archer", "attack tough hit_and_run"),
        ("class: archer, traits: [shove, wind_up]", "attack tough swift"),
        ("class: rider", "pierce tough swift"),
        ("class: rider, traits: [pierce]", "attack tough swift"),
        ("class: rider, heal: 5, remedies: 1", "pierce heal tough swift"),
        ("class: healer", "heal tough swift"),
        ("move: 0", "pierce tough"),
        ("health: 999, defense: 999, attack: 0, move: 1", "swift"),
    ],
)
def test_a_hero_is_offered_only_what_it_lacks_and_can_use(hero, offered):
    assert [*offers(scenario(hero).units[0].kind).values()] == offered.split()


@pytest.mark.parametrize("hero", BUILT_IN_CLASSES)
def test_no_two_offers_raise_the_same_number_whatever_was_picked_before(hero):
    raises = {"pierce": "attack", "aim": "attack", "charge": "attack", "brace": "defense"}
    kinds = {scenario(f"class: {hero}").units[0].kind}
    for _ in range(5):
        for kind in kinds:
            names = [raises.get(n, n) for each in offers(kind).values() for n in amounts_in(each)]
            assert (len(offers(kind)), len(names)) == (3, len(set(names)))
        kinds = {improved(kind, each) for kind in kinds for each in offers(kind).values()}


def test_no_offer_comes_twice_until_all_have_been_taken():
    kind, taken = scenario("class: soldier").units[0].kind, []
    for _ in range(7):
        taken.append(next(iter(offers(kind, taken).values())))
        kind = improved(kind, taken[-1])
    assert taken == ["pierce", "attack", "tough", "hit_and_run", "swift", "attack", "attack"]


def test_a_pick_of_several_numbers_is_told_from_another_map():
    plain = scenario()
    gained = with_gains(plain, [Gain(ELIN, "tough"), Gain(ELIN, "swift")])
    kind = gained.units[0].kind
    assert (kind.health, kind.defense, kind.move) == (28, 4, 7)
    assert differs_only_by_gains(plain, gained)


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
