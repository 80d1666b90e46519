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
from game.tactics.model.targeting import cells_to_strike_from
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of
from game.tactics.rules import perform
from game.tactics.traits import TRAITS, combined, traits_of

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


def tangle(seed):
    """A position of two to four teams with all the rules, and with goals of several parts."""
    for attempt in range(400):
        with suppress(BadFileError):
            dice = Random(f"tangle {seed}/{attempt}")
            document = _document(dice, 4, 3, dice.choice([(3, 2), (2, 3), (2, 2)]), 2, True)
            for unit in document["units"][1:] if seed % 2 else ():
                unit["team"] = dice.choice([unit["team"]] * 3 + ["green", "yellow"])
            with_new_rules(dice, document)
            near = [unit["at"] for unit in dice.sample(document["units"], 2)]
            parts = [{"defeat": "red0"}, *({"seize": at} for at in near), {"survive": 1}, "rout"]
            losses = [{"falls": "blue0"}, {"falls": "blue1"}, *({"seized": at} for at in near)]
            for key, options in (("goal", parts), ("lose", losses)):
                if dice.random() < 0.3:
                    document[key] = {"all": dice.sample(options, 3), "count": dice.randint(1, 2)}
            document["rout_wins"] = dice.random() < 0.8
            battle = Battle.start(load_map(Path("made"), json.dumps(document).encode()).content)
            team = dice.choice(["blue", *(unit.team for unit in battle.units)])
            units = [unit.wounded(dice.randrange(unit.health)) for unit in battle.units[1::2]]
            if not battle.scenario.is_sandbox:
                return under_way(dice, battle.updated(*units, team=team))
    raise ValueError(f"no position for seed {seed}")


def near_rout(seed):
    """A position in which blue's first unit has a splash or a relay, and only a rout wins."""
    for attempt in range(200):
        with suppress(BadFileError):
            dice = Random(f"near rout {seed}/{attempt}")
            document = _document(dice, *dice.choice([(4, 3), (6, 2)]), (3, 2), 2, False)
            first = document["units"][0]
            first["traits"] = combined([["splash", "relay"][seed % 2], *first["traits"]])
            document |= {"goal": "rout", "lose": []}
            return Battle.start(load_map(Path("made"), json.dumps(document).encode()).content)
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
            unit |= {"traits": combined(dice.sample(list(TRAITS), dice.choice([0, 0, 1, 1, 2])))}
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


def with_new_rules(dice, document, counts=(0, 0, 0, 1, 2)):
    """Add sight, deadly ground, alliances and events that act on units, each to some documents."""
    units, rows = document["units"], document["tiles"]
    cells = [[x, y] for y, row in enumerate(rows) for x, each in enumerate(row) if each != "X"]
    document["terrain"]["X"] = {dice.choice(["deadly", "blocks_shots"]): True}
    document["terrain"]["f"] = {"blocks_shots": dice.random() < 0.3}
    if dice.random() < 0.2:
        document["allies"] = dice.choice([[], [["red", "yellow"], ["blue", "green"]]])

    def name():
        return dice.choice(units)["name"]

    def event():
        whom = dice.choice([{}, {"unit": name()}])
        entry = {"enters": dice.sample(cells, 2), "team": dice.choice(units)["team"]}
        gift = {dice.choice(["attack", "move", "defense"]): 2, "traits": [dice.choice([*TRAITS])]}
        effects = [
            {"join": whom | {"team": dice.choice(units)["team"]}},
            {"grant": whom | gift},
            {"orders": whom | {"to": dice.choice(["none", "hold"])}},
            {"leave": name()},
        ]
        when = dice.choice([entry, {"meets": [name(), name()]}, {"falls": name()}])
        return {"when": when, **dice.choice(effects)}

    document["events"] += [event() for _ in range(dice.choice(counts))]


def under_way(dice, battle):
    """The battle with some units snared, and a blow wound up by most of those that can."""
    for unit in battle.units:
        near = cells_to_strike_from(battle.field, unit.kind.reach, unit.at)
        cells = [cell for cell in near if cell in battle.field]
        if traits_of(unit).delayer and unit.kind.attack and cells and dice.random() < 0.8:
            is_done = unit.team == battle.team
            spent = dice.randint(0, unit.kind.move)
            unit = unit.changed(marked=dice.choice(cells), spent=spent, moved=is_done, done=is_done)
        if unit.team != battle.team and dice.random() < 0.15:
            unit = unit.changed(next_points=unit.kind.move // 2)
        battle = battle.with_unit(unit)
    return battle


def wins_by_brute_force(battle, seen=None):
    """Every order, by every route, in every sequence. It knows nothing but the rules."""
    seen = set() if seen is None else seen
    for command in every_order(battle):
        try:
            after, _ = perform(battle, command)
        except IllegalCommandError:
            continue
        if after.outcome:
            if after.is_won_by(battle.team):
                return True
        elif command != EndTurn():
            facts = [_all_but_its_class(unit) for unit in after.units]
            if (
                state := (*facts, after.field.rows, after.happened, after.achieved, after.rewards)
            ) not in seen:
                seen.add(state)
                if wins_by_brute_force(after, seen):
                    return True
    return False


def every_order(battle):
    yield EndTurn()
    for unit in battle.army(battle.team):
        if not unit.done:
            here = (unit.at,)
            routes = list(_routes(moves_of(battle, unit), here))
            # Without events, a walk and a blow in one order do the same as in two.
            for route in [here, *routes] if battle.pending else [here]:
                yield from (Act(unit.id, route, target.id) for target in battle.units)
            yield from (Move(unit.id, route) for route in routes)


def _routes(moves, route):
    for near in adjacent(moves.battle.field.shape, route[-1]):
        if moves.allows(longer := (*route, near)):
            yield longer
            yield from _routes(moves, longer)
