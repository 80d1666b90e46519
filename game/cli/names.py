"""Finding the maps and the units that arguments name."""

import glob
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.files.disk.names import LONGEST_NAME, is_plain_name, is_portable
from game.files.disk.places import real_path, typed_path, user_maps
from game.files.maps.catalog import (
    SUFFIXES,
    campaigns_in,
    find_campaign,
    find_map,
    is_shipped,
    kind_of,
    maps_called,
    maps_in,
    short_name,
    yaml_files_in,
)
from game.files.maps.checks.playability import lack_of
from game.files.maps.load import Content, MapFile, load_map
from game.files.yamltext import values
from game.files.yamltext.problems import BadFileError, file_error
from game.shipped import shipped
from game.tactics.model.names import class_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, plain_name
from game.text.phrases import phrase
from game.text.texts import Texts, printable

from .common import print_problems


def named_map(name: str, texts: Texts) -> Path:
    """The path of the named map. Prints a note if a shipped map hides one of the user's."""
    path = find_map(name)
    if path == typed_path(name):
        note_if_hidden(path, texts)
    elif is_shipped(path):
        for own in maps_called(name, user_maps()):
            _note(own, name, texts)
    return path


def named_campaign(name: str, texts: Texts) -> Path | None:
    """The named campaign's file. Prints a note if a shipped campaign hides one of the user's."""
    path = find_campaign(name)
    if path and is_shipped(path):
        for own in campaigns_in(user_maps()):
            if name.casefold() in (own.parent.name.casefold(), short_name(own.parent)):
                _note(own.parent, name, texts, "cli.hidden_campaign")
    return path


def playable_map(name: str, texts: Texts) -> Path:
    """The path of the named map or cat board. Raises ``BadFileError`` for shared rules."""
    path = named_map(name, texts)
    if kind_of(path) == "rules":
        raise file_error(path, phrase("campaign.rules_text", file=path.name))
    return path


def as_map_file(path: Path) -> Path:
    """The path to write a map to: with ``.yaml`` added, unless it has that or exists already."""
    is_whole = path.suffix.lower() in SUFFIXES or os.path.lexists(path)
    return checked_name(path if is_whole else Path(f"{path}.yaml"))


def checked_name(path: Path) -> Path:
    """The path, if the file and any folders still to be made have names that the editor allows."""
    folders = (folder for folder in path.parents if not os.path.lexists(folder))
    refused = [each.name for each in folders if each.name and not is_portable(each.name)]
    is_device = sys.platform == "win32" and not is_portable(path.name)  # which exists everywhere
    if is_device or not (os.path.lexists(path) or is_plain_name(path.stem)):
        refused.append(path.stem)
    if refused:
        raise file_error(path, phrase("cli.bad_name", name=refused[0], limit=LONGEST_NAME))
    return path


def as_typed(file: Path, campaign: Path) -> Path:
    """The file's path as the campaign's was typed, unless that is a link to another folder."""
    folder = real_path(campaign.parent)
    return campaign.parent / file.relative_to(folder) if file.is_relative_to(folder) else file


def loaded_as(file: MapFile[Scenario] | None, typed: Path) -> MapFile[Scenario] | None:
    """A battle that its campaign has loaded, as if that had been done by the path as typed."""
    if file is None:
        return None
    own = str(file.path)
    warnings = (replace(w, file=str(typed)) if w.file == own else w for w in file.warnings)
    return replace(file, path=typed, warnings=tuple(warnings))


def note_if_hidden(path: Path, texts: Texts) -> None:
    """Print a note if a shipped map has this one's name. A campaign finds its files by path."""
    is_own = real_path(path.parent).is_relative_to(real_path(user_maps()))
    if is_own and short_name(path) in _shipped_names() and os.path.lexists(path):
        from game.files.campaigns.load import campaign_of

        if not campaign_of(path):
            _note(path, short_name(path), texts)


@cache
def _shipped_names() -> set[str]:
    return set(map(short_name, maps_in(shipped("maps"))))


def _note(own: Path, name: str, texts: Texts, key: str = "cli.hidden") -> None:
    print(printable(texts(key, name=name, file=own)), file=sys.stderr)


def load_named(
    name: str, texts: Texts, load: Callable[[Path], MapFile[Content]]
) -> MapFile[Content]:
    file = load(named_map(name, texts))
    print_problems(file.warnings, texts)
    return file


def load_battle(name: str, texts: Texts) -> MapFile[Scenario]:
    """The named map, which must have two teams."""
    file = load_named(name, texts, load_map)
    if file.content.is_sandbox:
        raise file_error(file.path, phrase("cli.sandbox", lack=lack_of(file.content)))
    return file


def several_maps(name: str) -> list[Path] | None:
    """The maps in a folder, or under a wildcard, which Windows's shells leave to the program.

    None where the argument names one map. Raises ``BadFileError`` where it finds none.
    """
    path = typed_path(name)
    if name and os.path.isdir(path) and not _is_a_maps_name(name):
        found, lack = yaml_files_in(path), "cli.empty_folder"
    elif set(name) & set("*?[") and not os.path.lexists(path) and not _is_a_maps_name(name):
        matches = _matches(path)
        found = [p for at in matches for p in (yaml_files_in(at) if os.path.isdir(at) else [at])]
        lack = "cli.no_match"
    else:
        return None
    if not found:
        raise file_error(name, phrase(lack))
    return list(dict.fromkeys(found))


def _matches(pattern: Path) -> list[Path]:
    """The paths that match, reading brackets both as a choice of letters and as part of a name."""
    readings = (str(pattern), str(pattern).replace("[", "[[]"))
    found = {name for text in readings for name in glob.glob(text, recursive=True)}  # noqa: PTH207
    return sorted(map(Path, found))


def _is_a_maps_name(name: str) -> bool:
    """Whether a map goes by that name. A folder called the same must be given as ``./name``."""
    try:
        return find_map(name) != typed_path(name)
    except BadFileError:
        return False


def find_unit(texts: Texts, file: str, units: Sequence[Unit], name: str) -> Unit:
    """The unit with that name in any language; failing that, of that class or on cell ``X,Y``."""

    def other_names(unit: Unit) -> list[str]:
        return [unit.kind.key, texts.say(class_name(unit.kind)), "{},{}".format(*unit.at)]

    found = (
        [unit for unit in units if name in dict(unit.name.texts).values()]
        or [unit for unit in units if unit.is_called(name)]
        or [unit for unit in units if plain_name(name) in map(plain_name, other_names(unit))]
    )
    if len(found) == 1:
        return found[0]
    if found:
        places = values.listed("{},{}".format(*unit.at) for unit in found)
        cause = phrase("cli.many_units", count=len(found), name=name, places=places)
    elif units:
        known = dict.fromkeys(texts.say(unit.name) or unit.kind.key for unit in units)
        cause = phrase("cli.no_unit", name=name, advice=values.advice(name, known))
    else:
        cause = phrase("cli.no_units")
    raise file_error(file, cause)
