"""Checks against the rules themselves. They look at every unit, and know no trait by name.

The generators draw from ``TRAITS``, so a new trait is checked here without being asked.
"""

import json
from dataclasses import replace
from random import Random

from game.pathfinding.geometry import distance
from game.tactics.analysis.risk import risks_across
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for, targets
from game.tactics.commands import Act, EndTurn, Move, Struck
from game.tactics.model.goals import Rout
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from game.tactics.solver import solve
from game.tactics.strike import damage_of, most_damage
from game.tactics.traits import TRAITS, combined, traits_of
from game.tactics.traits.trait import DEADLY, Alter, Hit, Push
from tests.drawn import scenario

from .solver.positions import wins_by_brute_force


def after(battle, commands):
    for command in commands:
        battle, _ = perform(battle, command)
    return battle


def every_act(battle):
    """Each attack and heal of the team to move, from each cell, with its forecast."""
    for unit in [unit for unit in battle.army(battle.team) if not unit.done]:
        moves = moves_of(battle, unit)
        for target, cells in targets(moves):
            for cell in cells:
                yield (
                    Act(unit.id, moves.cheapest(cell), target.id),
                    forecast_for(moves, cell, target),
                )


def check_forecasts(battle):
    """The forecast, its sums and the bounds on it all agree with what the rules then do."""
    battle = replace(battle, scenario=replace(battle.scenario, events=(), goal=Rout(), lose=()))
    for act, said in every_act(battle):
        unit, target = battle.unit(act.unit), battle.unit(act.target)
        done, events = perform(battle, act)
        changes = said.health_changes(unit, target)
        cells = {unit.id: act.route[-1]}
        cells |= {each.unit.id: each.to for each in said.effects if isinstance(each, Push)}
        expected = {
            u.id: (u.health + changes.get(u.id, 0), cells.get(u.id, u.at)) for u in battle.units
        }
        assert {
            u.id: (u.health, u.at) for u in (*done.fallen, *done.units) if u.id in expected
        } == (expected)
        assert said.pushed_to == cells.get(target.id)
        for each in (each for each in said.effects if isinstance(each, Alter)):
            assert not (now := done.unit(each.unit.id)) or each.changes.items() <= vars(now).items()
        if said.damage:
            blows = [event for event in events if isinstance(event, Struck)]
            assert blows[0].amount == min(sum(said.terms.values()), target.health)
            counter = sum(each.amount for each in blows if each.is_counter)
            assert counter == said.counter <= sum(said.counter_terms.values())
            _check_bounds(battle.field, blows[0].unit, target, said)


def _check_bounds(field, unit, target, said):
    total, traits = sum(said.terms.values()), traits_of(unit)
    if not (unit.kind.traits or target.kind.traits):  # the quick path
        assert damage_of(field, unit, target) == total
    if not traits.is_unbounded:
        assert total <= most_damage(unit, target, field[target.at].defense)
        for each in said.effects:
            if isinstance(each, Hit) and each.cause != DEADLY:
                cover = field[each.unit.at].defense
                assert 1 <= distance(field.shape, each.unit.at, target.at) <= traits.spread
                assert each.damage <= most_damage(unit, each.unit, cover) // 2
            else:
                assert each.unit.id == target.id
                assert traits.pushes or isinstance(each, Alter)


def check_solver(battle):
    """Returns the solver's verdict, once it has agreed with brute force and its orders have won."""
    verdict = solve(battle)
    assert verdict.is_winnable == wins_by_brute_force(battle)
    if verdict.is_winnable:
        assert after(battle, verdict.orders).is_won_by(battle.team)
    return verdict


def ambush(seed, enemies=1):
    """Three blue units, too tough to fall, among enemies that have any traits."""
    dice = Random(seed)
    cells = dice.sample([(x, y) for x in range(5) for y in range(4)], 7 + enemies)
    walls = cells[3 + enemies :]
    rows = ["".join("X" if (x, y) in walls else "." for x in range(5)) for y in range(4)]
    units = [{"at": cell, "health": 999, "move": 2} for cell in cells[:3]]
    for cell in cells[3 : 3 + enemies]:
        kind, health = dice.choice(["soldier", "archer", "rider"]), dice.choice([4, 20])
        units.append({"at": cell, "team": "red", "class": kind, "health": health, "move": 3})
    for unit in units:
        unit["traits"] = combined(dice.sample(list(TRAITS), dice.randint(1, 3)))
    rules = {"grid": dice.choice(["square", "hex"]), "zone_of_control": dice.random() < 0.5}
    return Battle.start(scenario(json.dumps({"tiles": rows, "units": units, **rules})))


def most_in_play(battle, unit_id):
    """The most wounds that the unit can have after any attacks, at any targets, in any order."""
    ends = (perform(battle, act)[0] for act, _ in every_act(battle) if not battle.outcome)
    return max([battle.unit(unit_id).wounds, *(most_in_play(end, unit_id) for end in ends)])


def check_risk_of_one_enemy(seed):
    """On every cell of every unit's range, the risk is just the most that the rules can take."""
    battle = ambush(seed)
    for unit in battle.army("blue"):
        moves = moves_of(battle, unit)
        risks = risks_across(moves)
        for cell in moves.destinations():
            walk = [Move(unit.id, moves.cheapest(cell))] * (cell != unit.at)
            most = most_in_play(after(battle, [*walk, EndTurn()]), unit.id)
            assert (risks[cell].damage if cell in risks else 0) == most, (unit.id, cell)
