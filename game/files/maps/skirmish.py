"""A skirmish as a map: the scenario that is played, and the file that an author can take over."""

import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.files.disk.places import user_maps
from game.files.disk.writing import path_for, write_new
from game.files.yamltext.quoting import in_line
from game.tactics.model.goals import Seize, Seized
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import TWO_TEAMS
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit
from game.tactics.session.match import Player
from game.tactics.skirmish.muster import Muster
from game.tactics.skirmish.setup import SCALES, SIZES, Setup
from game.text.phrases import phrase
from game.text.texts import in_every_language

from .load import load_map

_OWN_TERRAIN = {
    "v": "{name: {en: Village, zh: 村庄}, look: village, cost: 1, defense: 1, heal: 4}",
    "w": (
        "{name: {en: Ford, zh: 浅滩}, look: water, "
        'color: "#9fd8dd", cost: {foot: 2, horse: 3, wing: 1}}'
    ),
    "m": "{name: {en: Marsh, zh: 沼泽}, look: marsh, cost: {foot: 3, horse: 4, wing: 1}}",
    "s": "{name: {en: Beach, zh: 沙滩}, look: sand, cost: 1}",
    "p": "{name: {en: Paving, zh: 石板地}, look: floor, cost: 1}",
}


def skirmish_path() -> Path:
    """What saves and replays know every skirmish by. No file has this name."""
    return user_maps() / "skirmish.generated"


def scenario_of(muster: Muster) -> Scenario:
    setup, land, armies, rules = muster.setup, muster.land, muster.armies, _rules()
    classes = {kind.key: kind for kind in rules.classes}
    placed = [(team, classes[kind], at) for team in TWO_TEAMS for at, kind in armies[team].items()]
    return replace(
        rules,
        name=land.name,
        description=in_every_language(phrase("skirmish.description", seed=setup.seed)),
        theme=setup.theme,
        opponent=rules.opponent if setup.opponent == "person" else setup.opponent,
        field=Field(land.shape, land.rows, rules.field.legend),
        units=tuple(Unit(number, *unit) for number, unit in enumerate(placed)),
        goal=Seize(land.keeps["red"]),
        lose=(Seized(land.keeps["blue"]),),
    )


def setup_of(scenario: Scenario, seed: int, opponent: Player) -> Setup:
    """The choices that led to a skirmish which has been saved."""
    size = min(SIZES, key=lambda size: abs(SCALES[size].width - scenario.field.width))
    return Setup(seed, size, scenario.field.shape, scenario.theme, opponent)


def skirmish_text(scenario: Scenario) -> str:
    """The skirmish as a map file, laid out as the shipped battles are."""
    field, (goal,), (loss,) = scenario.field, scenario.goals, scenario.lose
    own = [symbol for symbol in _OWN_TERRAIN if symbol in "".join(field.rows)]
    is_hex = field.shape == "hex"
    rows = [" " * (y % 2) + " ".join(row) if is_hex else row for y, row in enumerate(field.rows)]
    parts = [
        [
            "format: 1",
            "name: {" + ", ".join(f"{each}: {text}" for each, text in scenario.name.texts) + "}",
            "description:",
            *(f"  {language}: {in_line(text)}" for language, text in scenario.description.texts),
            f"grid: {field.shape}",
            f"theme: {scenario.theme}",
            f"opponent: {scenario.opponent}",
        ],
        ["terrain:", *(f"  {symbol}: {_OWN_TERRAIN[symbol]}" for symbol in own)] if own else [],
        ["tiles: |", *(f"  {row}" for row in rows)],
        ["units:", *(f"  - {in_line(_entry(unit))}" for unit in scenario.units)],
        [f"goal: {{seize: {list(goal.flag or ())}}}", f"lose: {{seized: {list(loss.flag or ())}}}"],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def save_as_map(scenario: Scenario) -> Path:
    """Write it to the user's maps, unless it is there, and return its path. Raises ``OSError``."""
    name = re.sub(r"\W+", "-", scenario.name.get("en").lower())
    data = skirmish_text(scenario).encode()
    path = path_for(data, user_maps() / f"{name}.yaml")
    if not os.path.lexists(path):
        write_new(path, data)
    return path


def _entry(unit: Unit) -> dict[str, object]:
    team = {"team": "red"} if unit.team == "red" else {}
    return {"class": unit.kind.key, **team, "at": list(unit.at)}


@cache
def _rules() -> Scenario:
    terrain = "".join(f"  {symbol}: {entry}\n" for symbol, entry in _OWN_TERRAIN.items())
    return load_map(Path("skirmish.yaml"), f"terrain:\n{terrain}tiles: [.]\n".encode()).content
