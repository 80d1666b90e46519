"""Makes a zip of a map or a campaign, with just the files that it needs."""

import unicodedata
from pathlib import Path

from game.files.campaigns.load import load_campaign
from game.files.disk.names import as_plain_name
from game.files.disk.places import real_path
from game.files.maps.catalog import kind_of
from game.files.maps.editing.copies import companions_of
from game.files.maps.load import load_any
from game.files.yamltext.problems import BadFileError, file_error
from game.text.phrases import ExplainedError, phrase

from .unpacking import unpacked
from .zips import as_zip, read_zip


def packed(path: Path) -> bytes:
    """The zip, which has been seen to open as a friend would open it. Raises ``BadFileError``."""
    real = real_path(path)
    files = companions_of(real, [real, *_needed_by(path)])
    top = Path(name_for_zip(path))
    try:
        data = as_zip({top / name: content for name, content in files.items()})
    except ExplainedError as error:
        raise file_error(path, error.cause) from None
    with unpacked(read_zip(path, data)) as opened:
        copy = opened.folder / unicodedata.normalize("NFC", real.name)
        # A link in the folder can lead to other files than a copy in its place does.
        if len({copy, *_needed_by(copy)}) != len(files):
            raise file_error(path, phrase("zip.differs"))
    return data


def name_for_zip(path: Path) -> str:
    """The map's name, or that of the campaign's folder, as every system allows it."""
    real = real_path(path)
    return as_plain_name(real.parent.name if kind_of(path) == "campaign" else real.stem)


def _needed_by(path: Path) -> list[Path]:
    """Every other file that a map or a campaign needs. Raises for all that ``check`` refuses."""
    if kind_of(path) != "campaign":
        return list(load_any(path, decodes_pictures=True).uses)
    campaign = load_campaign(path, decodes_pictures=True)
    if errors := [problem for problem in campaign.problems if not problem.is_warning]:
        raise BadFileError(errors)
    return campaign.uses
