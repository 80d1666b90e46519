"""The battles that some arguments name: files, folders, campaigns and wildcards."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.files.campaigns.load import listed_files, load_campaign
from game.files.disk.places import real_path
from game.files.maps.catalog import find_campaign, kind_of
from game.files.maps.load import MapFile, load_any
from game.files.yamltext.problems import BadFileError, Problem
from game.tactics.model.scenario import Scenario
from game.text.texts import Texts, printable

from .common import print_problems
from .names import named_map, several_maps


def several_named(name: str) -> list[Path] | None:
    """The files that a campaign, a folder or a wildcard stands for; None for one map."""
    campaign = find_campaign(name)
    return [campaign] if campaign else several_maps(name)


class BattleList:
    """Loads each battle once. A file that cannot be used is told of, and spoils no other."""

    def __init__(self, names: Sequence[str], texts: Texts) -> None:
        self.files: list[MapFile[Scenario]] = []
        self.failed: list[str] = []
        self._texts, self._told = texts, set[Problem]()
        paths = []
        for name in names:
            with self._trying(name):
                paths += several_named(name) or [named_map(name, texts)]
        for path in _each_once(list(self._maps_among(paths))):
            with self._trying(path):
                self._load(path)

    def _maps_among(self, paths: Sequence[Path]) -> Iterator[Path]:
        """Yield the maps. A campaign's battles come in its order, and stand for all its files."""
        campaigns = [path for path in paths if kind_of(path) == "campaign"]
        owners = {real_path(f): c for c in campaigns for f in listed_files(c, with_journey=True)}
        for path in _each_once([owners.get(real_path(path), path) for path in paths]):
            if kind_of(path) == "map":
                yield path
            elif path in campaigns:
                yield from self._battles_of(path)

    def _battles_of(self, campaign: Path) -> Iterator[Path]:
        with self._trying(campaign):
            stages = load_campaign(campaign).stages
            if errors := [error for stage in stages if not stage.path for error in stage.errors]:
                raise BadFileError(errors)
        for battle in listed_files(campaign):
            # As the campaign's path was typed, unless that is a link to another folder.
            typed = campaign.parent / battle.relative_to(real_path(campaign).parent)
            yield typed if real_path(typed) == real_path(battle) else battle

    def _load(self, path: Path) -> None:
        file = load_any(path)
        self._tell(file.warnings)
        if isinstance(file.content, Scenario) and not file.content.is_sandbox:
            self.files.append(MapFile(path, file.content, ()))
        else:
            print(printable(self._texts("cli.no_battle", file=path)), file=sys.stderr)

    @contextmanager
    def _trying(self, name: Path | str) -> Iterator[None]:
        try:
            yield
        except BadFileError as error:
            self.failed.append(str(name))
            self._tell(error.problems)

    def _tell(self, problems: Sequence[Problem]) -> None:
        """Print those that are new: every map that includes shared rules has their problems."""
        print_problems([problem for problem in problems if problem not in self._told], self._texts)
        self._told.update(problems)


def _each_once(paths: Sequence[Path]) -> list[Path]:
    return list({real_path(path): path for path in paths}.values())
