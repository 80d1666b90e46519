"""Finding maps: by name, and by folder."""

import os
import re
from itertools import pairwise
from pathlib import Path

from game.files.disk.places import real_path, typed_path, user_maps
from game.files.yamltext import values
from game.files.yamltext.problems import BadFileError, Problem
from game.shipped import shipped
from game.text.phrases import phrase

SUFFIXES = (".yaml", ".yml")


def maps_in(folder: Path) -> list[Path]:
    """The map files in a folder and its subfolders, with 2 before 10. Bad entries are no bar."""
    found = (Path(inner, name) for inner, _, names in os.walk(folder) for name in names)
    # Editors keep their locks and backups in hidden files.
    visible = (p for p in found if p.suffix.lower() in SUFFIXES and not p.name.startswith("."))
    return sorted(visible, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), str(path)))


def short_name(path: Path) -> str:
    """What a map is called on the command line: its file name, less any number that orders it."""
    return re.sub(r"^\d+-(?=\D)", "", path.stem).casefold()


def is_shipped(path: Path) -> bool:
    return real_path(path).is_relative_to(shipped("maps"))


def following_map(path: Path) -> Path | None:
    """The next of the shipped battles or puzzles."""
    series = maps_in(real_path(path).parent) if is_shipped(path) else []
    return next((after for before, after in pairwise(series) if before == real_path(path)), None)


def identity(path: Path) -> str:
    """What saves and records know a map by. It stays the same if the game or its folder moves."""
    real, own = real_path(path), real_path(user_maps())
    if is_shipped(path):
        return f"shipped:{short_name(path)}"
    return f"user:{real.relative_to(own).as_posix()}" if real.is_relative_to(own) else str(real)


def locate(known_as: str) -> Path:
    """Where the map with that identity is now."""
    if known_as.startswith("user:"):
        return user_maps() / known_as.removeprefix("user:")
    if known_as.startswith("shipped:"):
        matches = (path for path in maps_in(shipped("maps")) if identity(path) == known_as)
        return next(matches, Path(known_as))
    # Release 1.0 knew the user's own maps by their full path, in a folder that may have moved.
    parts = re.split(r"[/\\]", known_as)
    for at in (at for at, part in enumerate(parts) if part == "maps"):
        then, now = Path("/".join(parts[:at])), user_maps().joinpath(*parts[at + 1 :])
        was_users = any(os.path.lexists(then / name) for name in ("saves", "records.json"))
        if _is_file(now) and (was_users or not _is_file(Path(known_as))):
            return now
    return Path(known_as)


def find_map(name: str) -> Path:
    """A path as given, or else the shipped or user's map of that name."""
    path = typed_path(name)
    if _is_file(path) or path.name != name:
        return path
    known = maps_in(shipped("maps")) + maps_in(user_maps())
    for other in [*(Path(name + suffix) for suffix in SUFFIXES), *known]:
        names = (short_name(other), other.stem.casefold(), other.name.casefold())
        if name.casefold() in names and _is_file(other):
            return other
    if path.suffix.lower() in SUFFIXES:
        return path
    advice = values.advice(name.casefold(), [short_name(other) for other in known])
    raise BadFileError([Problem(name, phrase("file.no_such_map", advice=advice))])


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def starter_map(language: str) -> bytes:
    return (shipped("assets") / "starter" / f"{language}.yaml").read_bytes()
