"""Random scenarios that use every key."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

from game.files.maps import BadFileError, limits, load_map
from game.files.maps.keys import MAP_KEYS, NUMBER_KEYS, TERRAIN_KEYS
from game.files.yamltext.value_types import Number
from game.tactics.model.teams import TEAMS
from game.tactics.traits import TRAITS, combined
from tests.tactics.solver.positions import with_new_rules

WIDTH, HEIGHT = 9, 7


def scripted(seed):
    return _loaded(seed, _document_with_effects if seed % 2 else _document)


def with_any_numbers(seed):
    """A scenario whose numbers come from the whole of their legal ranges."""
    return _loaded(seed, _document_with_any_numbers)


def _loaded(seed, make):
    for attempt in range(200):
        with suppress(BadFileError):
            text = json.dumps(make(Random(f"{seed}/{attempt}")))
            return load_map(Path("generated"), text.encode()).content
    raise ValueError(f"no scenario for seed {seed}")


def _document_with_effects(dice):
    document = _document(dice)
    with_new_rules(dice, document, counts=[3, 5])
    return document


def _document_with_any_numbers(dice):
    def number(least, most):
        """The ends, and zero, are as likely as anything ordinary."""
        ordinary = dice.randint(max(least, -12), min(most, 12))
        return dice.choice([least, max(least, 0), ordinary, dice.randint(least, most), most])

    def numbers(keys):
        ranges = {key.name: key.type for key in keys.values() if isinstance(key.type, Number)}
        return {name: number(r.least, r.most) for name, r in ranges.items() if dice.random() < odds}

    document, odds = _document(dice, *dice.choice([(5, 4), (WIDTH, HEIGHT)])), dice.random() / 2
    sizes = dice.randint(1, 4), dice.randint(1, 4)  # a lone unit has no ally to fall back on
    document["units"] = document["units"][: sizes[0]] + document["units"][4:][: sizes[1]]
    of_all = {team: numbers(NUMBER_KEYS) for team in TEAMS}  # such as an army that cannot move
    for unit in [*document["units"], *(u for e in document["events"] for u in e["arrive"])]:
        unit |= numbers(NUMBER_KEYS) | of_all[unit["team"]]
        if dice.random() < odds:
            unit["reach"] = sorted(number(1, limits.REACH) for _ in range(2))
            unit["bonus"] = {"foot": number(0, limits.NUMBER)}
    for symbol in "fvs":
        document["terrain"][symbol] = {"cost": number(1, limits.COST), **numbers(TERRAIN_KEYS)}
    return document | numbers(MAP_KEYS)


def _document(dice, width=WIDTH, height=HEIGHT):
    rows = [dice.choices(".fvs~X", [55, 10, 14, 9, 8, 4], k=width) for _ in range(height)]
    cells = [[x, y] for y in range(height) for x in range(width) if rows[y][x] in ".fvs"]
    dice.shuffle(cells)

    def cell():
        return dice.choice(cells)

    def unit(team, at):
        orders = ["none"] * 4 + [
            "hold",
            "wait",
            "wait",
            "charge",
            {"guard": cell()},
            {"reach": cell()},
        ]
        return {
            "team": team,
            "at": at,
            "class": dice.choice(
                ["soldier", "archer", "guard", "healer", "rider", "flyer", "otter"]
            ),
            "traits": combined(dice.sample(list(TRAITS), dice.choice([0, 1, 1, 2, len(TRAITS)]))),
            "orders": dice.choice(orders if team == "red" else orders + ["none"] * 20),
            "group": dice.choice(["", "a", "b"]),
        }

    def some(options):
        return dice.sample(options, dice.randint(0, 2))

    def event():
        triggers = [
            {"turn": dice.randint(1, 4)},
            {"enters": cell()},
            {"falls": dice.choice("ABEF")},
        ]
        return {
            "when": dice.choice(triggers),
            "say": [{"A": "So."}],
            "arrive": [
                unit(dice.choice(["blue", "red"]), cell()) for _ in range(dice.randint(0, 2))
            ],
            "change": [
                {"at": cell(), "to": dice.choice("~Xv.")} for _ in range(dice.randint(0, 4))
            ],
        }

    units = [
        unit("blue" if name < "E" else "red", cells.pop()) | {"name": name} for name in "ABCDEFGH"
    ]
    goals = [
        {"seize": cell(), "by": "A"},
        {"defeat": "E"},
        {"survive": dice.randint(2, 7)},
        "rout",
        "rout",
    ]
    return {
        "grid": dice.choice(["square", "hex"]),
        "zone_of_control": dice.random() < 0.5,
        "draw_after": dice.choice([1, 5]),
        "movements": {"swim": "foot"},
        "terrain": {
            "~": {"cost": {"swim": 1}},
            "v": {"cost": 1, "heal": dice.choice([3, 99])},
            "s": {"cost": 2, "damage": 3, "defense": -2},
        },
        "classes": {"otter": {"movement": "swim", "bonus": {"archer": 3, "swim": 1}}},
        "tiles": ["".join(row) for row in rows],
        "units": units,
        "goal": some(goals) or "rout",
        "lose": some([{"falls": "A"}, {"after": dice.randint(3, 8)}, {"seized": cell()}])[
            : dice.randint(0, 2)
        ],
        "medals": some([{"within": 3}, "no_losses", {"visit": cell()}]),
        "events": [event() for _ in range(dice.randint(0, 4))],
    }
