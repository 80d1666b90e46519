"""The format of a saved battle: the whole map, and every command so far.

Opening one performs the commands again, which brings back the undo history. Its digest shows
whether that led where it did when it was saved, so no change of the rules can pass unseen.
Version 1 had no digest. Up to version 2, events put units down by an older rule; the commands of
such a save keep that rule, under the key ``old_rule``, however often it is saved again.
"""

import hashlib
import json
import zlib
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from operator import is_
from pathlib import Path
from typing import Any, assert_never

from game.files.maps.catalog import identity, locate
from game.files.maps.dump import as_document
from game.files.maps.load import load_document
from game.tactics.commands import Act, Command, EndTurn, IllegalCommandError, Move, Wait
from game.tactics.model.scenario import PLAYERS, Scenario
from game.tactics.session.history import History
from game.tactics.session.match import Match, usual_players
from game.text.phrases import phrase

from .stored import Json, StoreError, as_json, as_stored, checked, one_of, read_stored

VERSION = 3
_LAST_OF_OLD_RULE = 2


@dataclass(frozen=True)
class Save(Match):
    map_path: Path = field(kw_only=True)


def new_save(path: Path, scenario: Scenario) -> Save:
    return Save(History.start(scenario), usual_players(scenario), map_path=path)


def read_save(path: Path) -> Save:
    """Raises ``StoreError``."""
    return read_stored(path, VERSION, partial(_parse, path))


def history_entries(history: History) -> dict[str, object]:
    """The entries of a save or a replay from which ``read_history`` makes this history again."""
    return _rule_mark(history) | {"commands": list(map(_stored_entry, history.commands))}


def _stored_entry(command: Command) -> dict[str, object]:
    return command_entry(command) | _rule_mark(command)


def _rule_mark(each: History | Command) -> dict[str, object]:
    return {"old_rule": True} if each.by_old_rule else {}


def read_history(scenario: Scenario, content: Any, is_old: bool) -> History:
    """The history, with every command performed. Raises ``IllegalCommandError``.

    ``is_old`` says that the file's version is one in which all went by the old rule.
    """

    def is_marked(entry: Any) -> bool:
        return checked(entry.get("old_rule", is_old and bool(scenario.events)), bool)

    entries = checked(content["commands"], list)
    commands = [parse_command(entry, is_marked(entry)) for entry in entries]
    return History.start(scenario, commands, is_marked(content))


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


def parse_command(entry: Any, by_old_rule: bool = False) -> Command:
    if entry["do"] == "end":
        return EndTurn(by_old_rule=by_old_rule)
    unit = checked(entry["unit"], int)
    if entry["do"] == "wait":
        return Wait(unit, by_old_rule=by_old_rule)
    route = tuple([(checked(x, int), checked(y, int)) for x, y in entry["route"]])
    if one_of(entry["do"], ("move", "act")) == "move":
        return Move(unit, route, by_old_rule=by_old_rule)
    return Act(unit, route, checked(entry["target"], int), by_old_rule=by_old_rule)


class SaveWriter:
    """Turns saves into bytes. It keeps the text of the map and of each command for the next."""

    def __init__(self) -> None:
        self._map: tuple[Scenario | None, Json] = None, Json()
        self._commands: tuple[Command, ...] = ()
        self._texts: list[str] = []

    def bytes_of(self, save: Save) -> bytes:
        history, scenario = save.history, save.battle.scenario
        if self._map[0] is not scenario:
            self._map = scenario, Json(json.dumps(as_document(scenario)))
        shared = sum(takewhile(bool, map(is_, self._commands, history.commands)))
        self._texts[shared:] = map(json.dumps, map(_stored_entry, history.commands[shared:]))
        self._commands, commands = history.commands, Json(f"[{', '.join(self._texts)}]")
        content = {
            "map_file": identity(save.map_path),
            "players": dict(save.players),
            "seed": save.seed,
            "fair": save.is_fair,
            "helped": save.is_helped or save.is_advised,
            "at": history.at,
            "turn": save.battle.turn,
            "over": save.battle.outcome is not None,
            "digest": digest(history),
            "checksum": checksum(commands),
            **_rule_mark(history),
            "commands": commands,
            "map": self._map[1],
        }
        return as_stored(VERSION, content)


def digest(history: History) -> str:
    """A digest of the state. It is stored, so no release may change it for today's battles."""
    now = json.dumps(history.now.stored_key())
    last = now if history.last is history.now else json.dumps(history.last.stored_key())
    return hashlib.sha256(f"[{now}, {last}]".encode()).hexdigest()[:16]


def checksum(commands: object) -> int:
    """A number that tells a damaged command from one that the rules no longer allow."""
    return zlib.crc32(as_json(commands).encode())


def _parse(file: Path, content: Any) -> Save:
    path = locate(checked(content["map_file"], str))
    scenario = load_document(path, content["map"])
    mismatch = StoreError(phrase("store.mismatch", file=file))
    try:
        history = read_history(scenario, content, content["format"] <= _LAST_OF_OLD_RULE)
    except IllegalCommandError:
        if content.get("checksum") == checksum(content["commands"]):
            raise mismatch from None
        raise
    history = history.turned_to(checked(content["at"], int))
    if content["format"] > 1 and checked(content["digest"], str) != digest(history):
        raise mismatch
    return Save(
        history,
        {team: one_of(content["players"][team], PLAYERS) for team in scenario.sides.order},
        checked(content["seed"], int),
        checked(content["fair"], bool),
        checked(content.get("helped", False), bool),
        map_path=path,
    )
