from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.tactics.analysis.assignment import best_assignment
from game.tactics.analysis.risk import risk_after, risk_of, risks_across
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for, stands
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.model.goals import Rout
from game.tactics.model.orders import Hold
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from game.tactics.script.obey_orders import barred_cells
from game.tactics.strike import counter_of
from game.tactics.traits import TRAITS
from tests.drawn import scenario
from tests.sizes import seeds
from tests.tactics.oracles import check_risk_of_one_enemy
from tests.tactics.script.generated import scripted

CORRIDOR = (
    "tiles: ['......']\nunits: [{at: [0, 0], %s}, "
    "{at: [2, 0], team: red, %s}, {at: [3, 0], team: red}]"
)


def start(text):
    return Battle.start(scenario(text))


def figures(risk):
    return len(risk.strikes), risk.damage


def test_the_assignment_is_the_best_of_all():
    dice = Random(1)
    for _ in range(300):
        bids = [
            {(x, 0): dice.randint(1, 9) for x in dice.sample(range(4), dice.randint(0, 3))}
            for _ in range(dice.randint(1, 5))
        ]

        def worth(places, bids=bids):
            taken = [place for place in places if place]
            gains = sum(bid[place] for bid, place in zip(bids, places, strict=True) if place)
            return gains if len(taken) == len(set(taken)) else -1

        assert worth(best_assignment(bids)) == max(map(worth, product(*([None, *b] for b in bids))))


@pytest.mark.parametrize(
    ("blue", "red", "expected"),
    [
        ("", "", (1, 8)),
        ("", "class: archer", (2, 16)),
        ("", "orders: hold", (1, 8)),
        ("traits: [brace]", "", (1, 6)),
        ("", "traits: [aim]", (1, 10)),
        ("", "traits: [shove]", (1, 11)),
        ("", "traits: [hit_and_run]", (2, 16)),
        ("", "health: 3", (2, 16)),  # it falls to the counter-blow, and the next steps up
        ("health: 2", "", (1, 8)),
    ],
)
def test_a_corridor_has_room_for_one(blue, red, expected):
    battle = start(CORRIDOR % (blue, red))
    assert figures(risk_of(battle, battle.units[0])) == expected


def test_one_that_cannot_step_aside_keeps_its_cell():
    battle = start(CORRIDOR % ("", "class: healer, orders: hold"))
    walk = Move(0, ((0, 0), (1, 0)))
    assert [figures(risk_after(battle, walk, obeys)) for obeys in (True, False)] == [(0, 0), (1, 8)]


def test_an_attack_counts_its_own_result():
    attack = Act(0, ((0, 0), (1, 0)), 1)
    risk = risk_after(start(CORRIDOR % ("health: 16", "")), attack)
    assert (risk.health, risk.damage, risk.is_lethal) == (8, 8, True)
    risk = risk_after(start(CORRIDOR % ("health: 16", "health: 8, attack: 50")), attack)
    assert (risk.health, risk.damage, risk.is_lethal) == (16, 8, False)


def test_ground_that_hurts_can_make_a_cell_lethal():
    text = CORRIDOR % ("health: 10", "") + "\nterrain: {'.': {damage: 2}}"
    battle = start(text)
    risk = risk_of(battle, battle.units[0])
    assert (risk.damage, risk.ground, risk.is_lethal) == (8, 2, True)


def every_way_to_strike(battle, target):
    """For each enemy: (damage, the cell that it keeps), by new searches and real forecasts."""
    places = {}
    for enemy in battle.army("red"):
        moves = moves_of(battle, enemy)
        places[enemy.id] = set(moves.reach) - set(barred_cells(moves))
    for enemy in battle.army("red"):
        ways = [(0, None)]
        for cell in places[enemy.id] if enemy.kind.attack else ():
            ally = battle.unit_at(cell)
            is_stuck = ally not in (None, enemy) and len(places[ally.id]) == 1
            if is_stuck and not could_fall(battle, ally, ally.at, battle.army("blue")):
                continue
            cleared = battle.with_unit(ally.wounded(999)) if ally not in (None, enemy) else battle
            moves = moves_of(cleared, enemy)
            if cell in stands(moves, target):
                ways.append(strike_from(moves, cell, target))
        yield set(ways)


def could_fall(battle, enemy, cell, victims):
    """After a walk so long that it has no brace left."""
    weary = enemy.standing_on(cell, 0)
    return enemy.kind.attack and any(
        counter_of(battle.field, victim, weary) >= enemy.health for victim in victims
    )


def strike_from(moves, cell, target):
    battle, enemy = moves.battle, moves.unit
    runs = "hit_and_run" in enemy.kind.traits and enemy.orders != Hold()
    onward = moves_of(battle, enemy.changed(at=cell), moves.reach[cell]).reach
    leaves = could_fall(battle, enemy, cell, [target]) or (runs and len(onward) > 1)
    return forecast_for(moves, cell, target).damage, None if leaves else cell


def brute_force(battle, unit_id):
    unit = battle.unit(unit_id)
    tough = unit.changed(kind=replace(unit.kind, health=9999))
    battle, _ = perform(battle.with_unit(tough), EndTurn())
    best = (0, 0)
    for ways in product(*every_way_to_strike(battle, battle.unit(unit_id))):
        kept = [cell for _, cell in ways if cell]
        if len(kept) == len(set(kept)):
            best = max(best, (sum(damage for damage, _ in ways), sum(d > 0 for d, _ in ways)))
    return best[::-1]


def on_its_own(unit):
    """The unit without the traits by which one attacker's go changes another's."""
    bounds = {key: TRAITS[key].bound for key in unit.kind.traits}
    traits = tuple(key for key, b in bounds.items() if not (b.pushes or b.spread or b.lends))
    return unit.changed(kind=replace(unit.kind, traits=traits))


@pytest.mark.parametrize("seed", seeds(3, 16))
def test_while_nobody_is_moved_each_cell_has_just_the_hardest_blows_that_fit_together(seed):
    dice, made = Random(seed), scripted(seed)
    units = tuple(map(on_its_own, made.units))
    battle = Battle.start(replace(made, units=units, goal=Rout(), lose=(), events=()))
    battle = battle.updated(*(u.wounded(dice.choice([0, 0, u.health - 4])) for u in battle.units))
    unit = battle.army("blue")[0]
    moves = moves_of(battle, unit)
    risks = risks_across(moves)
    for cell in moves.destinations():
        walk = Move(unit.id, moves.cheapest(cell))
        expected = brute_force(battle if cell == unit.at else perform(battle, walk)[0], unit.id)
        assert (figures(risks[cell].direct) if cell in risks else (0, 0)) == expected, cell
        if cell != unit.at:
            assert figures(risk_after(battle, walk).direct) == expected


@pytest.mark.parametrize("seed", seeds(5, 60))
def test_against_one_enemy_it_is_just_what_the_rules_can_take(seed):
    check_risk_of_one_enemy(seed)
