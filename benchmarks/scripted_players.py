"""The lazy and the odd ways that people play. Each gives the commands of one turn."""

from game.pathfinding.geometry import distance
from game.tactics.analysis.danger import Threats
from game.tactics.combat import forecast_for, targets
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.movement import moves_of
from game.tactics.rules import perform


def idle(battle):
    return [EndTurn()]


def camp(battle):
    """Each unit takes the best cover near its start, and strikes only from there."""
    return _turn(battle, _camping)


def bait(battle):
    """The sturdiest unit steps just inside the enemy's reach. All strike whoever comes near."""
    lure = max(battle.army(battle.team), key=lambda unit: (unit.kind.defense, unit.health))

    def order(moves):
        everywhere = moves.destinations()
        return _best_blow(moves, everywhere) or (
            _luring(moves) if moves.unit.id == lure.id else None
        )

    return _turn(battle, order)


def _turn(battle, order):
    commands = []
    for unit in battle.army(battle.team):
        standing = battle.unit(unit.id)  # a friend's splash may have felled it
        if standing and (command := order(moves_of(battle, standing))):
            commands.append(command)
            battle, _ = perform(battle, command)
            if battle.outcome:
                return commands
    return [*commands, EndTurn()]


def _best_blow(moves, allowed):
    """The most damage for the least counter, and never at the price of its life."""
    blows = [
        (result.damage + result.healing - result.counter + 20 * is_kill, cell, target.id)
        for target, cells in targets(moves)
        for cell in cells
        if cell in allowed
        for result in [forecast_for(moves, cell, target)]
        for is_kill in [result.damage == target.health]
        if result.counter < moves.unit.health
    ]
    if blows:
        _, cell, target = max(blows)
        return Act(moves.unit.id, moves.cheapest(cell), target)
    return None


def _camping(moves):
    unit, field = moves.unit, moves.battle.field
    cell = max(moves.destinations(), key=lambda cell: (field[cell].defense, cell == unit.at))
    walk = Move(unit.id, moves.cheapest(cell)) if cell != unit.at else None
    return _best_blow(moves, [cell]) or walk


def _luring(moves):
    battle, unit = moves.battle, moves.unit
    enemies = battle.enemies_of(unit.team)
    danger = Threats().zone(battle, enemies, unit)

    def appeal(cell):
        gap = min(distance(battle.field.shape, cell, enemy.at) for enemy in enemies)
        return (1, gap, battle.field[cell].defense) if cell in danger else (0, -gap, 0)

    cell = max(moves.destinations(), key=appeal)
    return Move(unit.id, moves.cheapest(cell)) if cell != unit.at else None


SCRIPTED = {"idle": idle, "camp": camp, "bait": bait}
