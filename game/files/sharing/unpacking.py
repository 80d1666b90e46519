"""Unpacks a zip: for a look at what it holds, or for good, into the user's maps."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.files.campaigns.load import load_campaign
from game.files.campaigns.shelf import on_shelf
from game.files.disk.places import real_path, user_maps
from game.files.disk.writing import holds, new_folder, system_reason
from game.files.maps.catalog import kind_of
from game.files.maps.editing.copies import free_stem
from game.files.maps.load import load_any
from game.files.yamltext.problems import BadFileError, Problem, file_error
from game.tactics.model.scenario import Scenario
from game.text.label import Label
from game.text.phrases import phrase

from .zips import Zip


class Unpacked(NamedTuple):
    """A zip's files in a temporary folder."""

    zip: Zip
    folder: Path
    listed: list[Path]  # the campaigns and maps that would each get a card

    def shown(self, file: str | Path) -> str:
        """What to call one of the files in a message: ``road.zip/1-ford.yaml``."""
        return str(file).replace(str(self.folder), str(self.zip.path), 1)

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        return [replace(problem, file=self.shown(problem.file)) for problem in problems]


class Contents(NamedTuple):
    """What a zip holds, as it is offered to the player."""

    zip: Zip
    name: Label
    description: Label
    only: Path | None = None  # its one campaign or map, from its folder; none if it has several
    scenario: Scenario | None = None  # to make a picture of
    problems: Iterable[Problem] = ()


@contextmanager
def unpacked(sent: Zip) -> Iterator[Unpacked]:
    """Unpack the zip for as long as the block lasts. Raises ``BadFileError`` if it has no map."""
    with ExitStack() as stack:
        with _writing(sent):
            temporary = stack.enter_context(TemporaryDirectory(prefix="farstep-"))
            folder = real_path(Path(temporary)) / sent.name
            stack.enter_context(new_folder(folder, sent.files))
        opened = Unpacked(sent, folder, list(on_shelf(folder.parent)))
        if not opened.listed:
            raise file_error(sent.path, phrase("zip.empty"))
        try:
            yield opened
        except BadFileError as error:
            raise BadFileError(opened.located(error.problems)) from None


def contents_of(sent: Zip) -> Contents:
    """Raises ``BadFileError`` if the zip holds one map or campaign, and that does not open."""
    with unpacked(sent) as opened:
        path, *others = opened.listed
        if others:
            return Contents(sent, Label.of(sent.name), Label())
        only = path.relative_to(opened.folder)
        if kind_of(path) == "campaign":
            campaign = load_campaign(path)
            first = next((stage.file.content for stage in campaign.stages if stage.file), None)
            problems = opened.located(campaign.problems)
            return Contents(sent, campaign.name, campaign.description, only, first, problems)
        file = load_any(path)
        content, problems = file.content, opened.located(file.warnings)
        scenario = content if isinstance(content, Scenario) else None
        return Contents(sent, content.name, content.description, only, scenario, problems)


def folder_holding(sent: Zip) -> Path | None:
    """The folder among the user's maps that has all of the zip's files already, unchanged."""
    for inner, _, _ in os.walk(user_maps()) if sent.files else ():
        if all(holds(Path(inner, name), data) for name, data in sent.files.items()):
            return Path(inner)
    return None


def add_to_maps(sent: Zip) -> Path:
    """Unpack the zip to a new folder among the user's maps. Raises ``BadFileError``."""
    folder = user_maps() / free_stem(sent.name)
    with _writing(sent), new_folder(folder, sent.files):
        return folder


@contextmanager
def _writing(sent: Zip) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise file_error(sent.path, phrase("zip.disk", reason=system_reason(error))) from None
