"""Seeded positions that are close to being won in one turn, and a search that tries everything."""

import json
from contextlib import suppress
from dataclasses import fields
from operator import attrgetter
from pathlib import Path
from random import Random

from game.files.maps import BadFileError, load_map
from game.pathfinding.geometry import adjacent
from game.tactics.battle import Battle
from game.tactics.commands import Act, EndTurn, IllegalCommandError, Move
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from game.tactics.traits import TRAITS

CLASSES = ["soldier", "soldier", "archer", "guard", "healer", "rider", "flyer"]
_all_but_its_class = attrgetter(*(f.name for f in fields(Unit) if f.name not in ("kind", "name")))


def position(seed, width=4, height=3, armies=(3, 2), most_points=3, has_events=True):
    for attempt in range(200):
        with suppress(BadFileError):
            dice = Random(f"{seed}/{attempt}")
            document = _document(dice, width, height, armies, most_points, has_events)
            battle = Battle.start(load_map(Path("made"), json.dumps(document).encode()).content)
            units = [
                unit.wounded(dice.randrange(unit.health)) if dice.random() < 0.4 else unit
                for unit in battle.units
            ]
            return battle.updated(*units)
    raise ValueError(f"no position for seed {seed}")


def _document(dice, width, height, armies, most_points, has_events):
    cells = [[x, y] for y in range(height) for x in range(width)]
    dice.shuffle(cells)
    ground = dice.choices(".fsX", [60, 10, 6, 24], k=len(cells))
    ground[: sum(armies) + 2] = dice.choices(".fs", [80, 10, 10], k=sum(armies) + 2)
    rows = [[ground[cells.index([x, y])] for x in range(width)] for y in range(height)]
    units = []
    for team, count, health in (("blue", armies[0], 20), ("red", armies[1], 16)):
        for number in range(count):
            unit = {"team": team, "name": f"{team}{number}", "at": cells[len(units)]}
            unit |= {"class": dice.choice(CLASSES), "health": dice.randint(3, health)}
            unit |= {"traits": dice.sample(list(TRAITS), dice.choice([0, 0, 1, 1, 2]))}
            units.append(unit | ({"move": dice.randint(1, most_points)} if most_points else {}))

    def cell():
        return dice.choice(cells[armies[0] : sum(armies) + 2])

    goals = ["rout", "rout", {"defeat": "red0"}, {"seize": cell()}, {"survive": 1}]
    goals += [{"seize": cell(), "by": "blue0"}, [{"defeat": "red0"}, {"seize": cell()}]]
    losses = [{"falls": "blue0"}, {"after": 1}, {"falls": "red1"}, {"seized": cell()}]
    event = {"when": dice.choice([{"enters": cell()}, {"falls": "red1"}])}
    event |= dice.choice(
        [
            {"change": {"at": dice.choice(cells), "to": dice.choice(".X")}},
            {"arrive": {"at": cell(), "team": dice.choice(["blue", "red"]), "move": 1}},
        ]
    )
    return {
        "grid": dice.choice(["square", "hex"]),
        "zone_of_control": dice.random() < 0.4,
        "terrain": {"s": {"cost": 1, "damage": 4, "defense": -1}},
        "tiles": ["".join(row) for row in rows],
        "units": units,
        "goal": dice.choice(goals),
        "lose": dice.sample(losses, dice.choice([0, 0, 1, 2])),
        "events": [event] if has_events and dice.random() < 0.12 else [],
    }


def wins_by_brute_force(battle, seen=None):
    """Every order, by every route, in every sequence. It knows nothing but the rules."""
    seen = set() if seen is None else seen
    for command in every_order(battle):
        try:
            after, _ = perform(battle, command)
        except IllegalCommandError:
            continue
        if after.outcome:
            if after.outcome.winner == battle.team:
                return True
        elif command != EndTurn():
            facts = [_all_but_its_class(unit) for unit in after.units]
            if (state := (*facts, after.field.rows, after.happened)) not in seen:
                seen.add(state)
                if wins_by_brute_force(after, seen):
                    return True
    return False


def every_order(battle):
    yield EndTurn()
    for unit in battle.army(battle.team):
        if not unit.done:
            here = (unit.at,)
            yield from (Act(unit.id, here, target.id) for target in battle.units)
            yield from (Move(unit.id, route) for route in _routes(moves_of(battle, unit), here))


def _routes(moves, route):
    for near in adjacent(moves.battle.field.shape, route[-1]):
        if moves.allows(longer := (*route, near)):
            yield longer
            yield from _routes(moves, longer)
