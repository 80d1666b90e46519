"""Finding maps and campaigns, by name and by folder, and telling them from shared rules."""

import os
import re
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain, pairwise
from pathlib import Path
from typing import Literal

from game.files.disk.places import real_path, typed_path, user_maps
from game.files.disk.watching import fingerprint
from game.files.yamltext import values
from game.files.yamltext.problems import BadFileError, file_error
from game.files.yamltext.tree import branch_in
from game.shipped import shipped
from game.text.phrases import phrase

from . import limits
from .keys import MAP_KEYS, RULES_KEYS
from .map_folder import ZIP_MARKS, read_bytes

SUFFIXES = (".yaml", ".yml")
CAMPAIGN_FILES = tuple(f"campaign{suffix}" for suffix in SUFFIXES)
Kind = Literal["map", "campaign", "rules"]
_CAMPAIGN_MARK = re.compile(r"#campaign(\d{1,2})$")
_KEY = re.compile(r"""^( *)["']?(\w[\w-]*)["']? *[:：]""", re.MULTILINE)
_IN_BRACES = re.compile(r"(?:\s|#.*|---)*+\{")


def yaml_files_in(folder: Path) -> list[Path]:
    return files_in(folder, SUFFIXES)


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """Such files in a folder and its subfolders, with 2 before 10. Bad entries are no bar."""
    found = (Path(inner, name) for inner, _, names in os.walk(folder) for name in names)
    # Editors keep their locks and backups in hidden files.
    visible = (p for p in found if p.suffix.lower() in suffixes and not p.name.startswith("."))
    return sorted(visible, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), str(path)))


def maps_in(folder: Path) -> list[Path]:
    """The maps and cat boards in a folder and its subfolders, a campaign's battles among them."""
    return [path for path in yaml_files_in(folder) if kind_of(path) == "map"]


def maps_called(name: str, folder: Path) -> list[Path]:
    """Those of ``maps_in`` that go by that name. No other file is read."""
    named = (path for path in yaml_files_in(folder) if name.casefold() in _names_of(path))
    return [path for path in named if kind_of(path) == "map"]


def _names_of(path: Path) -> tuple[str, ...]:
    return short_name(path), path.stem.casefold(), path.name.casefold()


def campaigns_in(folder: Path) -> list[Path]:
    named = (path for path in yaml_files_in(folder) if path.name.lower() in CAMPAIGN_FILES)
    return [path for path in named if kind_of(path) == "campaign"]


def kind_of(path: Path) -> Kind:
    """What a file is meant to be, whatever mistakes it has. In doubt, it is a map."""
    keys = _outline_of(path, fingerprint(path)).keys()
    if "tiles" in keys or not os.path.isfile(path):
        return "map"
    if path.name.lower() in CAMPAIGN_FILES:
        return "campaign"
    has_only_rules = keys <= RULES_KEYS.keys() and bool(keys - {"format"})
    return "rules" if has_only_rules or includers_of(path) else "map"


def includers_of(path: Path) -> list[Path]:
    """The files beside this one, or a folder up, whose ``include`` has its name."""
    real, found = real_path(path), []
    for folder in real.parents[:2]:
        name = re.escape(real.relative_to(folder).as_posix())
        named = re.compile(rf"(?<![\w./-])(?:\./)?{name}(?![\w.])")
        with suppress(OSError):
            for other in sorted(p for p in folder.iterdir() if p.suffix.lower() in SUFFIXES):
                includes = _outline_of(other, fingerprint(other)).get("include", "")
                if other != real and named.search(re.sub(r"\\+", "/", includes)):
                    found.append(other)
    return found


@lru_cache(maxsize=4096)
def _outline_of(path: Path, _fingerprint: object) -> dict[str, str]:
    """The keys of a map that a file has, however misspelt; and the text under ``include``."""
    found = {}
    for typed, under in list(top_level_keys(path).items())[:100]:
        key = typed if typed in MAP_KEYS else MAP_KEYS.meant.get(typed)
        if key := key or values.nearest(typed, MAP_KEYS):
            found[key] = re.sub(r"\s#.*", "", under) if key == "include" else ""
    return found


def top_level_keys(path: Path) -> dict[str, str]:
    """Each top-level key with the text under it. A file that cannot be read has none."""
    try:
        data = read_bytes(path)
    except BadFileError:
        return {}
    if data.startswith(ZIP_MARKS):  # which may hold its files' text as it is
        return {}
    # Only keys matter here, and they are ASCII in any encoding.
    text = data.replace(b"\0", b"").decode("utf-8-sig", "ignore").replace("\r", "\n")
    return _keys_in_braces(text) if _IN_BRACES.match(text) else _keys_at_margin(text)


def _keys_at_margin(text: str) -> dict[str, str]:
    """Find the keys without parsing, so that mistakes elsewhere in the file do no harm."""
    found = list(_KEY.finditer(text))
    margin = min((len(key[1]) for key in found), default=0)
    keys = [key for key in found if len(key[1]) == margin]
    ends = [*(key.start() for key in keys[1:]), len(text)]
    return {
        values.folded(key[2]): text[key.end() : end] for key, end in zip(keys, ends, strict=False)
    }


def _keys_in_braces(text: str) -> dict[str, str]:
    root = branch_in(text, limits.DIALECT)
    pairs = root.pairs if root else []
    return {values.folded(values.plain(key)): text[node.start : node.end] for key, node in pairs}


def campaign_at(path: Path) -> Path | None:
    """The campaign's file, given either that or its folder."""
    files = (path, *(path / name for name in CAMPAIGN_FILES))
    named = (file for file in files if file.name.lower() in CAMPAIGN_FILES)
    return next((file for file in named if kind_of(file) == "campaign"), None)


def saved_in_campaign(campaign: Path, battle: Path) -> Path:
    """What saves know a campaign's battle by, so that they never mix with the plain map's.

    No file has this name. It is the map's, with how many folders up the campaign is.
    """
    depth = len(battle.relative_to(campaign.parent).parts) - 1
    return battle.with_name(f"{battle.name}#campaign{depth}")


def campaign_of_save(map_path: Path) -> tuple[Path, Path] | None:
    """The campaign's folder and the battle's file, undoing ``saved_in_campaign``."""
    mark = _CAMPAIGN_MARK.search(map_path.name)
    if not (mark and mark.start() and int(mark[1]) < len(map_path.parents)):
        return None
    return map_path.parents[int(mark[1])], map_path.parent / map_path.name[: mark.start()]


def short_name(path: Path) -> str:
    """What a map is called on the command line: its file name, less any number that orders it."""
    return re.sub(r"^\d+-(?=\D)", "", path.stem).casefold()


def is_shipped(path: Path) -> bool:
    return real_path(path).is_relative_to(shipped("maps"))


def following_map(path: Path) -> Path | None:
    """The next of the shipped battles or puzzles."""
    real = real_path(path)
    if not is_shipped(path) or campaign_at(real.parent):
        return None
    series = [other for other in maps_in(real.parent) if other.parent == real.parent]
    return next((after for before, after in pairwise(series) if before == real), None)


def identity(path: Path) -> str:
    """What saves and records know a map by. It stays the same if the game or its folder moves."""
    real = real_path(path)
    if real.is_relative_to(shipped("maps")):
        mark = _CAMPAIGN_MARK.search(real.name)
        campaign = _shipped_campaign(real.parent)  # two may each have a battle of one name
        return f"shipped:{campaign}{short_name(path)}{mark[0] if mark else ''}"
    own = real_path(user_maps())
    return f"user:{real.relative_to(own).as_posix()}" if real.is_relative_to(own) else str(real)


@cache
def _shipped_campaign(folder: Path) -> str:
    """The name of the shipped campaign that a folder is part of, with a slash; or else nothing."""
    inside = (each for each in (folder, *folder.parents) if each.is_relative_to(shipped("maps")))
    return next((f"{short_name(each)}/" for each in inside if campaign_at(each)), "")


def locate(known_as: str) -> Path:
    """Where the map with that identity is now."""
    if known_as.startswith("user:"):
        return user_maps() / known_as.removeprefix("user:")
    if known_as.startswith("shipped:"):
        mark = found[0] if (found := _CAMPAIGN_MARK.search(known_as)) else ""
        name = known_as.removeprefix("shipped:").removesuffix(mark).rpartition("/")[2]
        alike = _shipped_by_name(shipped("maps")).get(name, ())
        marked = (path.with_name(path.name + mark) for path in alike)
        return next((path for path in marked if identity(path) == known_as), Path(known_as))
    # Release 1.0 knew the user's own maps by their full path, in a folder that may have moved.
    parts = re.split(r"[/\\]", known_as)
    for at in (at for at, part in enumerate(parts) if part == "maps"):
        then, now = Path("/".join(parts[:at])), user_maps().joinpath(*parts[at + 1 :])
        was_users = any(os.path.lexists(then / name) for name in ("saves", "records.json"))
        if os.path.isfile(now) and (was_users or not os.path.isfile(Path(known_as))):
            return now
    return Path(known_as)


@cache
def _shipped_by_name(folder: Path) -> dict[str, list[Path]]:
    by_name: dict[str, list[Path]] = {}
    for path in yaml_files_in(folder):
        by_name.setdefault(short_name(path), []).append(path)
    return by_name


def find_map(name: str) -> Path:
    """A path as given, or else the shipped or user's map of that name."""
    path = typed_path(name)
    if os.path.isfile(path) or path.name != name:
        return path
    folders = shipped("maps"), user_maps()
    listed = (other for folder in folders for other in maps_called(name, folder))
    for other in chain((Path(name + suffix) for suffix in SUFFIXES), listed):
        if name.casefold() in _names_of(other) and os.path.isfile(other):
            return other
    if path.suffix.lower() in SUFFIXES:
        return path
    campaigns = _campaigns_by_name()
    if name.casefold() in campaigns:
        raise file_error(name, phrase("campaign.not_a_map"))
    known = (other for folder in folders for other in maps_in(folder))
    advice = values.advice(name.casefold(), [*map(short_name, known), *campaigns])
    raise file_error(name, phrase("file.no_such_map", advice=advice))


def find_campaign(name: str) -> Path | None:
    """The file of the campaign at that path, or else of the shipped or user's one of that name."""
    path = typed_path(name)
    found = campaign_at(path) if name else None
    if os.path.isfile(path) or path.name != name:
        return found
    found = found or _campaigns_by_name().get(name.casefold())
    with suppress(BadFileError):
        # A map keeps its name, unless it is one of this very campaign's battles.
        other = find_map(name)
        if kind_of(other) == "campaign":
            return found or other
        if found and not real_path(other).is_relative_to(real_path(found).parent):
            return None
    return found


def _campaigns_by_name() -> dict[str, Path]:
    files = reversed(campaigns_in(shipped("maps")) + campaigns_in(user_maps()))
    return {
        name: file
        for file in files
        for name in (file.parent.name.casefold(), short_name(file.parent))
    }


def bestiary() -> Path:
    """The shipped bestiary. A user's map includes a copy of it, and never this file."""
    return shipped("maps") / "campaign" / "bestiary.yaml"


def starter_map(language: str, is_cat: bool = False) -> bytes:
    return (shipped("assets") / "starter" / f"{'cat-' * is_cat}{language}.yaml").read_bytes()
