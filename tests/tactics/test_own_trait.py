"""Traits that the game has never heard of, one with a bound and one without, are got right."""

from dataclasses import replace
from functools import reduce

import pytest

from game.pathfinding.geometry import adjacent, around
from game.tactics.analysis.danger import Threats
from game.tactics.analysis.risk import risk_of
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for
from game.tactics.commands import Act, EndTurn
from game.tactics.computer import plan_turn, play_out
from game.tactics.model.scenario import LEVELS
from game.tactics.movement import moves_of
from game.tactics.rules import after_event, perform
from game.tactics.session.log import entries_in
from game.tactics.traits import TRAITS
from game.tactics.traits.trait import Bound, Hit, Trait
from tests.drawn import scenario
from tests.sizes import seeds

from . import oracles
from .oracles import after
from .risk.every_order import check_risk, melee
from .solver.positions import position


class Cleave(Trait):
    """It ignores the target's own defence, and the others beside the target take half a blow."""

    key = "cleave"

    def amend(self, terms):
        return {name: amount for name, amount in terms.items() if name != "defense"}

    def effects(self, blow):
        for other in map(blow.unit_at, adjacent(blow.board.field.shape, blow.target.at)):
            if other and other.id != blow.unit.id:
                yield Hit(other, blow.damage_to(other) // 2)


class Quake(Trait):
    """It must stand to strike, is not answered, and shakes everyone within two cells."""

    key = "quake"
    bound = Bound(spread=2)
    needs_to_stand, draws_counter = True, False

    def effects(self, blow):
        for other in map(blow.unit_at, around(blow.board.field.shape, blow.target.at, 1, 2)):
            if other and other.id != blow.unit.id:
                yield Hit(other, blow.damage_to(other) // 2, self.key)


@pytest.fixture(autouse=True)
def _cleave(monkeypatch):
    monkeypatch.setitem(TRAITS, Cleave.key, Cleave())


@pytest.fixture
def _quake(monkeypatch):
    monkeypatch.delitem(TRAITS, Cleave.key)
    monkeypatch.setitem(TRAITS, Quake.key, Quake())


def start(tiles, units, rest=""):
    return Battle.start(scenario(f"tiles: {tiles}\nunits: [{units}]\n{rest}"))


def with_trait(battle, key="cleave"):
    """The generators give it to some unit of most positions. This gives it to one more."""
    unit = battle.army(battle.team)[0]
    kind = replace(unit.kind, traits=tuple({*unit.kind.traits, key}))
    units = [replace(each, kind=kind) if each == unit else each for each in battle.units]
    return replace(
        battle, units=tuple(units), scenario=replace(battle.scenario, units=tuple(units))
    )


AXE = "{at: [0, 0], traits: [cleave], move: 0}"
PAIR = "{at: [1, 0], team: red}, {name: Gorm, at: [2, 0], team: red, health: 5}"


def test_the_forecast_its_sum_the_rules_and_the_log_tell_of_the_third_unit():
    battle = start(["...."], f"{AXE}, {PAIR}")
    unit, target, _ = battle.units
    said = forecast_for(moves_of(battle, unit), unit.at, target)
    assert {name: n for name, n in said.terms.items() if n} == {"attack": 11}
    assert said.health_changes(unit, target) == {0: -8, 1: -11, 2: -5}
    done, events = perform(battle, Act(0, (unit.at,), 1))
    assert [(u.id, u.health) for u in done.units] == [(0, 12), (1, 9)]
    assert reduce(after_event, events, battle).units == done.units
    assert [(e.target.id, e.change, e.counter) for e in entries_in(events)] == [
        (1, -11, 8),
        (2, -5, 0),
    ]


def test_the_risk_counts_a_blow_at_a_friend():
    battle = start(["...."], f"{AXE}, {PAIR}")
    risk = risk_of(battle, battle.unit(2))
    assert (risk.damage, risk.is_lethal, [each.unit.id for each in risk.strikes]) == (5, True, [0])


def test_the_solver_has_a_friend_step_out_of_the_way_first():
    ward = "{name: Elin, at: [1, 1], health: 1, attack: 0, move: 1}"
    rules = "goal: {defeat: Gorm}\nlose: {falls: Elin}"
    verdict = oracles.check_solver(start(["...", "X.."], f"{AXE}, {PAIR}, {ward}", rules))
    assert [order.unit for order in verdict.orders] == [3, 0]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_picks_the_blow_that_fells_a_third_unit(level):
    """The guard is the worse target by itself, and the battle is not won either way."""
    foes = "{at: [0, 0], team: red}, {at: [2, 0], team: red, health: 99, attack: 12}"
    battle = start(
        ["...."], f"{AXE.replace('0, 0', '1, 0')}, {foes}, {{at: [3, 0], team: red, health: 5}}"
    )
    assert [unit.id for unit in after(battle, plan_turn(battle, level, 0)).fallen] == [3]


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_cleaves_its_own_leader_down(level):
    units = f"{AXE}, {{at: [1, 0], team: red, attack: 0}}, "
    units += "{name: Elin, at: [2, 0], health: 5, attack: 0, move: 0}"
    battle = start(["..."], units, "lose: {falls: Elin}")
    assert plan_turn(battle, level, 0) == [EndTurn()]


def test_master_takes_its_leader_away_from_a_friend_whom_the_enemy_can_cleave():
    units = "{at: [1, 0], attack: 0, move: 0, health: 99}, "
    units += "{name: Elin, at: [2, 0], health: 5, attack: 0, move: 1}, "
    units += "{at: [0, 0], team: red, traits: [cleave], move: 0}"
    battle = start(["...."], units, "lose: {falls: Elin}")
    assert after(battle, plan_turn(battle, "master", 0)).unit(1).at == (3, 0)


@pytest.mark.parametrize("seed", seeds(12, 150))
def test_the_oracles_hold(seed):
    battle = position(seed, armies=[(3, 2), (2, 2), (2, 3)][seed % 3])
    battle = with_trait(replace(battle, team="red") if seed % 5 == 0 else battle)
    oracles.check_forecasts(battle)
    is_winnable = oracles.check_solver(battle).is_winnable
    level = LEVELS[seed % 3]
    winner = (end := after(battle, plan_turn(battle, level, 0)).outcome) and end.winner
    assert level == "easy" or (winner == battle.team) == is_winnable


@pytest.mark.parametrize("seed", seeds(5, 60))
def test_the_oracles_of_risk_hold(seed):
    oracles.check_risk_of_one_enemy(seed)
    check_risk(melee(seed), obeys_orders=True)


def test_the_generators_draw_it_without_being_asked():
    for make in (position, oracles.ambush, melee):
        assert any("cleave" in make(seed).scenario.traits for seed in range(8))


@pytest.mark.parametrize("seed", seeds(2, 12))
def test_a_battle_with_it_ends(seed):
    start = with_trait(position(seed, 5, 4, has_events=False))
    *_, (_, end) = play_out(start, {"blue": LEVELS[seed % 3], "red": "easy"}, seed)
    assert end.turn < 60


@pytest.mark.usefixtures("_quake")
def test_a_wider_spread_is_in_the_danger_zone_the_risk_and_the_solver():
    units = "{at: [0, 0], traits: [quake]}, {at: [1, 0], team: red}, "
    units += "{name: Gorm, at: [3, 0], team: red, health: 4}"
    battle = start(["......"], units, "goal: {defeat: Gorm}")
    assert max(Threats().of(battle, battle.unit(0))) == (3, 0)
    assert risk_of(battle, battle.unit(2)).is_lethal
    assert list(oracles.check_solver(battle).orders) == [Act(0, ((0, 0),), 1)]


@pytest.mark.usefixtures("_quake")
@pytest.mark.parametrize("seed", seeds(8, 150))
def test_the_oracles_hold_for_a_wider_spread(seed):
    battle = with_trait(position(seed, armies=(3, 2)), "quake")
    oracles.check_forecasts(battle)
    oracles.check_solver(battle)
    ambush = replace(melee(seed), team="red")
    check_risk(replace(with_trait(ambush, "quake"), team="blue"), obeys_orders=True)
