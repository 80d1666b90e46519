"""Saved battles, one for each map: the whole map, and every command so far.

Loading performs the commands again, which checks them and brings back the undo history. A change
to what a command does therefore needs a new ``VERSION``, and a way to replay the old one.
"""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from game.files.disk.places import user_folder
from game.files.maps.catalog import identity, locate, short_name
from game.files.maps.dump import as_document
from game.files.maps.load import load_map
from game.files.yamltext.quoting import as_yaml
from game.tactics.commands import Act, Command, EndTurn, Move, Wait
from game.tactics.history import History
from game.tactics.scenario import LEVELS, Level
from game.tactics.units import TEAMS, Team

from .slot import Slot, checked, one_of, read_stored

VERSION = 1

Player = Level | Literal["person"]
PLAYERS: tuple[Player, ...] = ("person", *LEVELS)
_KINDS: dict[str, type[Command]] = {"move": Move, "act": Act, "wait": Wait, "end": EndTurn}


@dataclass(frozen=True)
class Save:
    map_path: Path
    history: History
    players: Mapping[Team, Player]
    seed: int = 0
    is_fair: bool = True  # blue has been a person, and red the map's opponent or better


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
    return {
        "do": next(name for name, kind in _KINDS.items() if type(command) is kind),
        **vars(command),
    }


def parse_command(entry: Any) -> Command:
    details: dict[str, Any] = {
        key: checked(entry[key], int) for key in ("unit", "target") if key in entry
    }
    if "route" in entry:
        details["route"] = tuple((checked(x, int), checked(y, int)) for x, y in entry["route"])
    return _KINDS[entry["do"]](**details)


def _parse(content: Any) -> Save:
    path = locate(checked(content["map_file"], str))
    history = History.start(load_map(path, as_yaml(content["map"]).encode()).content)
    for entry in checked(content["commands"], list):
        history, _ = history.then(parse_command(entry))
    return Save(
        path,
        history.turned_to(checked(content["at"], int)),
        {team: one_of(content["players"][team], PLAYERS) for team in TEAMS},
        checked(content["seed"], int),
        checked(content["fair"], bool),
    )
