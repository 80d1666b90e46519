"""The format of a replay: a battle in one file that opens anywhere, and names no path.

Like a save, it holds the whole map and every command. Its checksum covers all of the file, so
damage is told apart from a change of rules. That is found by the digest, which covers every blow.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from game.files.disk.places import user_maps
from game.files.maps.catalog import campaign_of_save, identity, maps_in
from game.files.maps.dump import as_document
from game.files.maps.load import load_document
from game.shipped import shipped
from game.tactics.battle import Battle
from game.tactics.commands import GroundActed, Healed, Pushed, Struck, TurnBegan
from game.tactics.model.scenario import PLAYERS, Player, Scenario
from game.tactics.model.teams import TEAMS, Team
from game.tactics.session.history import History
from game.tactics.session.match import Match
from game.text.phrases import phrase

from .saves import checksum, digest, history_entries, read_history
from .stored import (
    SIGNS_OF_DAMAGE,
    Parser,
    StoreError,
    T,
    as_stored,
    checked,
    one_of,
    read_stored,
    using_disk,
)

VERSION = 2
_LAST_OF_OLD_RULE = 1  # see `saves`
SUFFIX = ".replay"
UNFINISHED = "unfinished"
_KIND = "farstep replay"
_MARK = re.compile(rb'"kind"\s*:\s*"farstep replay"')
_MARK_WITHIN = 1 << 20  # bytes; any other file is refused without being read whole

Moments = tuple[tuple[int, Team], ...]  # after how many commands, and for which team


@dataclass(frozen=True)
class Replay:
    match: Match  # at its end
    falls: Moments  # when each unit fell
    goes: Moments  # when each go began
    content: Mapping[str, Any]
    map_path: Path  # where the map's own pictures are looked for
    path: Path | None = None  # the file that it was read from

    @property
    def data(self) -> bytes:
        return as_stored(VERSION, self.content)

    @property
    def file_name(self) -> str:
        """The same for the same battle, so that it is never stored twice."""
        name = self.match.battle.scenario.name.get("en").casefold()
        words = re.sub(r"\W+", "-", name)[:30].strip("-") or "battle"
        return f"{words}-{int(self.content['checksum']):08x}{SUFFIX}"


class Summary(NamedTuple):
    """What a replay says of itself, without being played through."""

    scenario: Scenario
    map_path: Path
    players: Mapping[Team, Player]
    winner: Team | None
    how: str
    turns: int


class Result(TypedDict):
    winner: Team | None
    how: str
    turns: int


def outcome_of(battle: Battle) -> Result:
    outcome = battle.outcome
    winner, how = (outcome.winner, outcome.how) if outcome else (None, UNFINISHED)
    return {"winner": winner, "how": how, "turns": battle.turn}


def record(match: Match, map_path: Path) -> Replay:
    """The replay of a match, with all of its commands, undone or not."""
    history = match.history.turned_to(len(match.history.commands))
    if in_campaign := campaign_of_save(map_path):
        _, map_path = in_campaign
    course, falls, goes = _course_of(history)
    content = {
        "kind": _KIND,
        "players": dict(match.players),
        "seed": match.seed,
        "outcome": outcome_of(history.last),
        "source": _source(map_path),
        "digest": course,
        **history_entries(history),
        "map": as_document(history.last.scenario),
    }
    played = Match(history, match.players, match.seed, is_fair=False)
    return Replay(played, falls, goes, {**content, "checksum": _checksum(content)}, map_path)


def is_replay(path: Path) -> bool:
    """Whether the file is meant as a replay, by its name or its content."""
    return path.suffix.lower() == SUFFIX or has_mark(path)


def has_mark(path: Path) -> bool:
    try:
        return path.is_file() and _starts_as_replay(path)
    except OSError:
        return False


def read_replay(path: Path) -> Replay:
    """Raises ``StoreError``."""
    return _read(path, partial(_parse, path))


def read_summary(path: Path) -> Summary:
    """Raises ``StoreError``."""
    return _read(path, partial(_summarise, path))


def _read(path: Path, parse: Parser[T]) -> T:
    with using_disk(path, "store.unreadable"):
        if not path.is_file():
            raise StoreError(phrase("replay.missing", file=path))
        if not _starts_as_replay(path):
            raise StoreError(phrase("replay.foreign", file=path))

    def parse_if_whole(content: Any) -> T:
        if content["format"] < 1 or content["checksum"] != _checksum(content):
            raise ValueError("the checksum is wrong")
        try:
            return parse(content)
        except SIGNS_OF_DAMAGE:  # it is as it was written, so its writer's rules were not ours
            raise StoreError(phrase("replay.mismatch", file=path)) from None

    return read_stored(path, VERSION, parse_if_whole, damaged="replay.damaged")


def _starts_as_replay(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_MARK.search(file.read(_MARK_WITHIN).replace(b"\0", b"")))  # UTF-16 too


def _summarise(path: Path, content: Any) -> Summary:
    scenario, outcome = load_document(path, content["map"]), content["outcome"]
    return Summary(
        scenario,
        _find_source(checked(content["source"], str), scenario) or path,
        {team: one_of(content["players"][team], PLAYERS) for team in scenario.sides.order},
        one_of(outcome["winner"], (*TEAMS, None)),
        checked(outcome["how"], str),
        checked(outcome["turns"], int),
    )


def _parse(path: Path, content: Any) -> Replay:
    summary = _summarise(path, content)
    history = read_history(summary.scenario, content, content["format"] <= _LAST_OF_OLD_RULE)
    course, falls, goes = _course_of(history)
    if (course, outcome_of(history.last)) != (content["digest"], content["outcome"]):
        raise ValueError("the battle went another way")
    match = Match(history, summary.players, checked(content["seed"], int), is_fair=False)
    return Replay(match, falls, goes, content, summary.map_path, path)


def _checksum(content: Mapping[str, object]) -> int:
    """The checksum of what a replay says, however it is laid out."""
    said = {key: value for key, value in content.items() if key not in ("format", "checksum")}
    return checksum(json.dumps(said, sort_keys=True))


def _course_of(history: History) -> tuple[str, Moments, Moments]:
    """The digest of every blow, heal and push, and of the end; the falls; and the goes.

    A blow of another strength can lead to the same end, but would not be the same battle.
    """
    hashed, falls = hashlib.sha256(digest(history).encode()), list[tuple[int, Team]]()
    first = history.kept[0]
    goes, before = [(0, first.team)], len(first.fallen)
    for count, (events, fallen, _) in enumerate(history.steps, 1):
        falls += [(count, unit.team) for unit in history.last.fallen[before:fallen]]
        before = fallen
        goes += [(count, event.team) for event in events if isinstance(event, TurnBegan)]
        for event in events:
            if isinstance(event, Struck | Healed | Pushed | GroundActed):
                unit = event.target if isinstance(event, Struck | Healed) else event.unit
                hashed.update(json.dumps([count, unit.id, unit.at, unit.health]).encode())
    return hashed.hexdigest()[:16], tuple(falls), tuple(goes)


def _source(map_path: Path) -> str:
    """A digest by which to find a listed map again, for its pictures, without saying its name."""
    known_as = identity(map_path)
    is_listed = known_as.startswith(("shipped:", "user:"))
    return hashlib.sha256(known_as.encode("utf-8", "replace")).hexdigest()[:10] * is_listed


def _find_source(source: str, scenario: Scenario) -> Path | None:
    images = [terrain.image for terrain in scenario.field.legend.values()]
    if not (source and any(images + [unit.kind.image for unit in scenario.cast])):
        return None
    listed = (*maps_in(shipped("maps")), *maps_in(user_maps()))
    return next((path for path in listed if _source(path) == source), None)
