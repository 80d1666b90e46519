"""Maps and campaigns that would be passed over because of their file's name.

Notepad saves ``campaign.yaml`` as ``campaign.yaml.txt``, and Windows then hides the ``.txt``.
"""

import os
import re
from pathlib import Path

from game.files.yamltext.problems import Problem
from game.text.phrases import phrase

from .catalog import CAMPAIGN_FILES, kind_of, top_level_keys

_WITH_TXT = re.compile(r"(?i)([^.].*\.ya?ml)\.txt")
_NEARLY_CAMPAIGN = re.compile(r"(?i)campaign(?:\.(?:txt|yam|ymal|yaml\.txt|yml\.txt))?")


def misnamed_in(folder: Path) -> list[Path]:
    """The misnamed files in a folder and below, but for spare copies beside rightly named ones."""
    found = []
    for inner, _, names in os.walk(folder):
        taken = {name.lower() for name in names}
        for name in names:
            if _NEARLY_CAMPAIGN.fullmatch(name):
                if taken.isdisjoint(CAMPAIGN_FILES) and _is_meant_as_campaign(Path(inner, name)):
                    found.append(Path(inner, name))
            elif (meant := _WITH_TXT.fullmatch(name)) and meant[1].lower() not in taken:
                found.append(Path(inner, name))
    return sorted(path for path in found if kind_of(path) == "map")


def misnamed_campaign(path: Path) -> Problem | None:
    """The complaint about a campaign's list under another name, given that file or its folder."""
    for file in _misnamed_directly_in(path) if os.path.isdir(path) else [path]:
        if file.name.lower() not in CAMPAIGN_FILES and _is_meant_as_campaign(file):
            return Problem(str(file), phrase("campaign.misnamed", name=file.name))
    return None


def misnamed_map(path: Path) -> Problem | None:
    """The warning about a map whose name ends in ``.yaml.txt``."""
    if not (meant := _WITH_TXT.fullmatch(path.name)):
        return None
    return Problem(str(path), phrase("file.txt", name=path.name, meant=meant[1]), is_warning=True)


def _misnamed_directly_in(folder: Path) -> list[Path]:
    _, _, names = next(os.walk(folder), ("", [], []))
    if any(name.lower() in CAMPAIGN_FILES for name in names):
        return []
    return [folder / name for name in sorted(names) if _NEARLY_CAMPAIGN.fullmatch(name)]


def _is_meant_as_campaign(path: Path) -> bool:
    """Whether its keys or its name show the file to be meant as a campaign's list."""
    keys = top_level_keys(path)
    is_named_so = path.name.lower().removesuffix(".txt") in CAMPAIGN_FILES
    return bool(keys) and "tiles" not in keys and ("battles" in keys or is_named_so)
