"""Saved battles, one for each map: the whole map, and every command so far.

Loading performs the commands again, which checks them and brings back the undo history. A change
to what a command does therefore needs a new ``VERSION``, and a way to replay the old one.
"""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, assert_never

from game.files.disk.places import user_folder
from game.files.maps.catalog import identity, locate, short_name
from game.files.maps.dump import as_document
from game.files.maps.load import load_map
from game.files.yamltext.quoting import as_yaml
from game.tactics.commands import Act, Command, EndTurn, Move, Wait
from game.tactics.history import History
from game.tactics.match import PLAYERS, Match, Player
from game.tactics.scenario import Scenario
from game.tactics.units import TEAMS, Team

from .slot import Slot, checked, one_of, read_stored

VERSION = 1


@dataclass(frozen=True)
class Save(Match):
    map_path: Path = field(kw_only=True)


def new_save(path: Path, scenario: Scenario) -> Save:
    players: dict[Team, Player] = {"blue": "person", "red": scenario.opponent}
    return Save(History.start(scenario), players, map_path=path)


def slot_for(map_path: Path) -> Slot[Save]:
    digest = hashlib.sha256(identity(map_path).encode("utf-8", "replace")).hexdigest()[:10]
    name = re.sub(r"\W+", "-", short_name(map_path))[:30]
    return Slot(user_folder() / "saves" / f"{name}-{digest}.json", VERSION, _parse)


def newest_first() -> list[Path]:
    try:
        paths = list((user_folder() / "saves").glob("*.json"))
        return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []


def read_save(path: Path) -> Save:
    """Raises ``StoreError``."""
    return read_stored(path, VERSION, _parse)


def as_content(save: Save) -> dict[str, object]:
    return {
        "map_file": identity(save.map_path),
        "players": dict(save.players),
        "seed": save.seed,
        "fair": save.is_fair,
        "at": save.history.at,
        "commands": [command_entry(command) for command in save.history.commands],
        "map": as_document(save.history.now.scenario),
    }


def command_entry(command: Command) -> dict[str, object]:
    match command:
        case Move(unit, route):
            return {"do": "move", "unit": unit, "route": route}
        case Act(unit, route, target):
            return {"do": "act", "unit": unit, "route": route, "target": target}
        case Wait(unit):
            return {"do": "wait", "unit": unit}
        case EndTurn():
            return {"do": "end"}
        case _:
            assert_never(command)


def parse_command(entry: Any) -> Command:
    if entry["do"] == "end":
        return EndTurn()
    unit = checked(entry["unit"], int)
    if entry["do"] == "wait":
        return Wait(unit)
    route = tuple([(checked(x, int), checked(y, int)) for x, y in entry["route"]])
    if one_of(entry["do"], ("move", "act")) == "move":
        return Move(unit, route)
    return Act(unit, route, checked(entry["target"], int))


def _parse(content: Any) -> Save:
    path = locate(checked(content["map_file"], str))
    history = History.start(load_map(path, as_yaml(content["map"]).encode()).content)
    for entry in checked(content["commands"], list):
        history, _ = history.then(parse_command(entry))
    return Save(
        history.turned_to(checked(content["at"], int)),
        {team: one_of(content["players"][team], PLAYERS) for team in TEAMS},
        checked(content["seed"], int),
        checked(content["fair"], bool),
        map_path=path,
    )
