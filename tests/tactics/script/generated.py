"""Random scenarios that use every key."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

from game.files.maps import BadFileError, load_map
from game.tactics.units import TRAITS

WIDTH, HEIGHT = 9, 7


def scripted(seed):
    for attempt in range(200):
        with suppress(BadFileError):
            text = json.dumps(_document(Random(f"{seed}/{attempt}")))
            return load_map(Path("generated"), text.encode()).content
    raise ValueError(f"no scenario for seed {seed}")


def _document(dice):
    rows = [dice.choices(".fvs~X", [55, 10, 14, 9, 8, 4], k=WIDTH) for _ in range(HEIGHT)]
    cells = [[x, y] for y in range(HEIGHT) for x in range(WIDTH) if rows[y][x] in ".fvs"]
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
            "traits": dice.sample(TRAITS, dice.choice([0, 1, 1, 2, 5])),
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
