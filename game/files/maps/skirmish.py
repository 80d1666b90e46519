"""A skirmish as a map: the scenario that is played, and the file that an author can take over."""

import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.files.disk.places import user_maps
from game.files.disk.writing import path_for, write_new
from game.tactics.model.goals import After, All, Seize, Seized, Survive
from game.tactics.model.scenario import Player, Scenario
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.tactics.skirmish.army import PRICES
from game.tactics.skirmish.muster import Muster
from game.tactics.skirmish.setup import SCALES, SIZES, SWEEP_TURN, Setup
from game.text.phrases import phrase
from game.text.texts import in_every_language

from .catalog import bestiary
from .dump import as_map_text
from .load import load_map

_RULES = """
include: bestiary.yaml
terrain:
  "~": {deadly: true}
  X: {blocks_shots: true}
  v: {name: {en: Village, zh: 村庄}, look: village, cost: 1, defense: 1, heal: 4}
  w: {name: {en: Ford, zh: 浅滩}, look: water, color: "#9fd8dd", cost: {foot: 2, horse: 3, wing: 1}}
  m: {name: {en: Marsh, zh: 沼泽}, look: marsh, cost: {foot: 3, horse: 4, wing: 1}}
  s: {name: {en: Beach, zh: 沙滩}, look: sand, cost: 1}
  p: {name: {en: Paving, zh: 石板地}, look: floor, cost: 1}
tiles: [.]
"""


def skirmish_path() -> Path:
    """What saves and replays know every skirmish by. No file has this name."""
    return user_maps() / "skirmish.generated"


def new_muster(setup: Setup) -> Muster:
    """The suggested armies for a setup, with the bestiary on sale."""
    classes = {kind.key: kind for kind in _rules().classes}
    return Muster(setup, [classes[key] for key in PRICES])


def scenario_of(muster: Muster) -> Scenario:
    """The battle. Of its three flags and two turns, a side needs four parts to win.

    So at first no flags win, then three do, and at last two. Blue has the first chance of three,
    which makes up for red's last word on two.
    """
    setup, land, armies, rules = muster.setup, muster.land, muster.armies, _rules()
    placed = [(team, kind, at) for team in TWO_TEAMS for at, kind in armies[team].items()]
    sweep, last = SWEEP_TURN, SCALES[setup.size].last_turn
    return replace(
        rules,
        name=land.name,
        description=in_every_language(phrase("skirmish.description", seed=setup.seed)),
        theme=setup.theme,
        opponent=rules.opponent if setup.opponent == "person" else setup.opponent,
        field=Field(land.shape, land.rows, rules.field.legend),
        units=tuple(Unit(number, *unit) for number, unit in enumerate(placed)),
        goal=All((*map(Seize, land.flags), Survive(sweep - 1), Survive(last)), count=4),
        lose=(All((*map(Seized, land.flags), After(sweep), After(last)), count=4),),
    )


def setup_of(scenario: Scenario, seed: int, opponent: Player) -> Setup:
    """The choices that led to a skirmish which has been saved."""
    size = min(SIZES, key=lambda size: abs(SCALES[size].height - scenario.field.height))
    return Setup(seed, size, scenario.field.shape, scenario.theme, opponent)


def save_as_map(scenario: Scenario) -> Path:
    """Write it to the user's maps, unless it is there, and return its path. Raises ``OSError``."""
    name = re.sub(r"\W+", "-", scenario.name.get("en").lower())
    data = as_map_text(scenario).encode()
    path = path_for(data, user_maps() / f"{name}.yaml")
    if not os.path.lexists(path):
        write_new(path, data)
    return path


@cache
def _rules() -> Scenario:
    """The ground and the classes, read as if from a map that lies beside the shipped bestiary."""
    return load_map(bestiary().with_name("skirmish.yaml"), _RULES.encode()).content
