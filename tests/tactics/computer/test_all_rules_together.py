"""Seeded games on random maps that mix every trait, ground, team, goal and event."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from game.files.maps import BadFileError, load_map
from game.tactics.battle import Battle
from game.tactics.computer import play_out
from game.tactics.model.scenario import LEVELS
from game.tactics.model.teams import TEAMS
from game.tactics.traits import TRAITS, combined
from tests.sizes import seeds

CLASSES = ["soldier", "archer", "archer", "guard", "healer", "rider", "flyer"]
ALLIES = [[["blue", "green"]], [["blue", "green"], ["red", "yellow"]], [["green", "red"]], []]


def document(dice, shape):
    rows = [dice.choices(".fs~X", [60, 8, 5, 15, 12], k=8) for _ in range(6)]
    cells = [[x, y] for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "."]
    dice.shuffle(cells)

    def traits():
        return combined(dice.sample(list(TRAITS), dice.randint(0, 3)))

    def orders():
        sent = {dice.choice(["guard", "reach"]): dice.choice(cells)}
        return dice.choice(["none"] * 8 + ["hold", "wait", "charge", sent])

    def unit(name, team):
        kind = dice.choice(CLASSES)
        return {
            "name": name,
            "team": team,
            "at": cells.pop(),
            "class": kind,
            "wounds": dice.randint(0, 8),
            "traits": [] if kind == "healer" else traits(),
            "orders": orders(),
        }

    def event():
        name = dice.choice(names)
        trigger = dice.choice(
            [
                {"turn": dice.randint(2, 4)},
                {"meets": dice.sample(names, 2)},
                {"enters": dice.sample(cells, 4), "team": dice.choice(teams)},
                {"falls": dice.choice(names)},
            ]
        )
        effects = [
            {"join": {"unit": name, "team": dice.choice(teams)}},
            {"grant": {"unit": name, "move": 2, "attack": 2, "traits": traits()}},
            {"orders": {"unit": name, "to": orders()}},
            {"leave": name},
        ]
        return {"when": trigger, **dice.choice(effects)}

    def several(kind, other):
        parts = [{kind: cell} for cell in dice.sample(cells, 3)] + [other] * dice.randint(0, 1)
        return {"all": parts, "count": dice.randint(2, 3)}

    teams = ["blue", "red", "blue", "red", *dice.choices(TEAMS, k=dice.randint(1, 4))]
    names = list("ABCDEFGH"[: len(teams)])
    units = list(map(unit, names, teams))
    return {
        "grid": shape,
        "zone_of_control": dice.random() < 0.5,
        "draw_after": 5,
        "allies": dice.choice(ALLIES),
        "terrain": {
            "~": {"deadly": True},
            "X": {"blocks_shots": True},
            "s": {"cost": 1, "damage": 3},
        },
        "tiles": ["".join(row) for row in rows],
        "units": units,
        "goal": dice.choice(
            ["rout", {"seize": cells[0]}, *[several("seize", {"defeat": "B"})] * 3]
        ),
        "lose": dice.choice([[], [], [{"falls": "A"}], [several("seized", {"falls": "C"})]]),
        "rout_wins": dice.random() < 0.5,
        "events": [event() for _ in range(dice.randint(1, 4))],
    }


def generated(seed):
    for attempt in range(50):
        with suppress(BadFileError):
            text = json.dumps(document(Random(f"{seed}/{attempt}"), ("square", "hex")[seed % 2]))
            return load_map(Path("generated"), text.encode()).content
    raise ValueError(f"no scenario for seed {seed}")


@pytest.mark.parametrize("seed", seeds(6, 90))
def test_every_order_is_legal_and_the_battle_ends(seed):
    """An illegal order would raise."""
    levels = {team: LEVELS[(seed + place) % 3] for place, team in enumerate(TEAMS)}
    for _, battle in play_out(Battle.start(generated(seed)), levels, seed):
        assert len({unit.at for unit in battle.units}) == len(battle.units)
        assert battle.turn < 60
    assert battle.outcome
