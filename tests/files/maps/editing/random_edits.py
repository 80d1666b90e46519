"""Every edit that concerns a scenario's script, terrain or frame, with values picked at random."""

from dataclasses import fields, replace

from game.files.maps import limits
from game.files.maps.keys import FIGURES, LOOKS
from game.tactics.editing.conditions import SECTIONS, conditions_in, with_conditions
from game.tactics.editing.ground import free_symbol
from game.tactics.editing.units import unique_names
from game.tactics.model.frozen_map import FrozenMap
from game.tactics.model.orders import ORDERS
from game.tactics.model.terrain import Terrain
from game.tactics.traits import TRAITS, combined

AXES = ["across", "down"]


def map_edits(tools, dice, cells, name):
    scenario, field = tools.scenario, tools.scenario.field

    def drag(tool):
        tools.use(tool)
        for cell in cells[:2]:
            tools.stroke([cell])
        tools.release()

    def paste():
        drag("copy")
        tools.mirror_clip(dice.choice(AXES))
        tools.click(cells[2])

    def move_edge():
        edge = dice.choice(["left", "top", "right", "bottom"])
        if move := tools.edge_move(edge, dice.choice([-1, 1])):
            move()

    def edit_condition():
        section = dice.choice(list(SECTIONS))
        listed, kinds = conditions_in(scenario, section), SECTIONS[section]
        names = [each for _, each in unique_names(scenario, dice.choice(["en", "zh"]))]
        who = dice.choice(names or [""])
        values = {"cell": cells[0], "turns": dice.randint(1, 9), "who": who, "by": who}
        kind = dice.choice([k for k in kinds.values() if who or "who" not in k.__match_args__])
        new = kind(*(values[each.name] for each in fields(kind)))
        if listed and (dice.random() < 0.5 or len(listed) == limits.CONDITIONS):
            index = dice.randrange(len(listed))
            changed = *listed[:index], *dice.choice([[new], []]), *listed[index + 1 :]
        else:
            changed = *listed, new
        tools.change(with_conditions(scenario, section, changed))

    def edit_terrain():
        costs = FrozenMap(dict.fromkeys(scenario.all_movements, 2))
        fresh = Terrain(free_symbol(scenario, name), "sand", costs)
        own = [terrain for terrain in field.legend.values() if terrain.name] or [fresh]
        old = dice.choice([fresh, dice.choice(own), field.legend[tools.symbol]])
        cost = {dice.choice(scenario.all_movements): dice.choice([None, 1, 7])}
        changes = {
            "name": old.name.reworded("en", dice.choice([name, "lake", "farm"])),
            "look": dice.choice(LOOKS),
            "cost_by_movement": dice.choice([costs, FrozenMap({**old.cost_by_movement, **cost})]),
            "defense": dice.randint(-2, 2),
            "heal": dice.randrange(2),
            "damage": dice.randrange(2),
            "blocks_shots": not old.blocks_shots,
            "deadly": not old.deadly,
        }
        tools.set_terrain(replace(old, **dict(dice.sample(list(changes.items()), 2))))

    description = scenario.description.reworded("en", dice.choice([name, ""]))
    return [
        lambda: drag("rectangle"),
        lambda: tools.mirror(dice.choice(AXES)),
        lambda: tools.change(replace(scenario, description=description)),
        paste,
        *[move_edge, edit_condition, edit_terrain] * 2,
    ]


def unit_edits(tools, dice, cells, name, unit):
    scenario = tools.scenario
    against = dice.choice([*scenario.all_movements, *(kind.key for kind in scenario.classes)])
    bonuses = {**unit.kind.bonuses, against: dice.randrange(3)}
    numbers = {
        **{key: dice.randint(1, 30) for key in ("health", "attack", "defense", "heal", "remedies")},
        "reach": (dice.randint(1, 2), dice.randint(2, 3)),
        "bonuses": FrozenMap({key: bonus for key, bonus in bonuses.items() if bonus}),
        "movement": dice.choice(scenario.all_movements),
        "look": dice.choice(FIGURES),
        "traits": combined(trait for trait in TRAITS if dice.random() < 0.3),
    }
    orders = [None, *(kind(*cells[: len(fields(kind))]) for kind in ORDERS.values())]
    new_name = unit.name.reworded("en", dice.choice([name, "", "Text", "en", "Gorm"]))
    return [
        lambda: tools.set_numbers(unit, **dict(dice.sample(list(numbers.items()), 3))),
        lambda: tools.put(replace(unit, orders=dice.choice(orders))),
        lambda: tools.put(replace(unit, group=dice.choice([name, ""]), boss=not unit.boss)),
        lambda: tools.put(replace(unit, name=new_name)),
        lambda: tools.put(replace(unit, wounds=dice.randrange(25))),
    ]
