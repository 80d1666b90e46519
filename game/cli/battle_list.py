"""The battles that some arguments name: files, folders, campaigns, zips and wildcards."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.balance.trial import Trial
from game.files.campaigns.load import Campaign, listed_files, load_campaign
from game.files.disk.places import real_path, typed_path
from game.files.maps.catalog import find_campaign, kind_of, yaml_files_in
from game.files.maps.load import MapFile, load_any
from game.files.maps.map_folder import not_yet_told
from game.files.sharing.unpacking import unpacked
from game.files.sharing.zips import is_zip, read_zip
from game.files.yamltext.problems import BadFileError, Problem
from game.tactics.model.scenario import Scenario
from game.text.texts import Texts, printable

from .common import print_problems
from .names import as_typed, loaded_as, named_map, several_maps


class _Loaded(NamedTuple):
    path: Path
    problems: Sequence[Problem]
    content: object = None  # none: the file cannot be used
    unpacked_at: Path | None = None  # a zip's file is there until the next is asked for
    campaign: Campaign | None = None  # that it has been loaded with


def several_named(name: str) -> list[Path] | None:
    """The files that a campaign, a zip, a folder or a wildcard stands for; None for one map."""
    if is_zip(path := typed_path(name)):
        return [path]
    campaign = find_campaign(name)
    return [campaign] if campaign else several_maps(name)


def load_trials(
    names: Sequence[str],
    texts: Texts,
    trial_of: Callable[[MapFile[Scenario], Path, Campaign | None], Trial],
) -> tuple[list[Trial], list[str]]:
    """A trial of each battle, and the names of the files that cannot be used, which are explained.

    ``trial_of`` is also told where the file is on the disk, which differs for one in a zip,
    and its campaign if that has been loaded.
    """
    paths, unfound = [], []
    for name in names:
        try:
            paths += several_named(name) or [named_map(name, texts)]
        except BadFileError as error:
            unfound.append(_Loaded(Path(name), error.problems))
    trials, failed, told = [], [], dict[object, Problem]()
    for path, problems, content, unpacked_at, campaign in chain(unfound, _load_all(paths)):
        print_problems(not_yet_told(problems, told), texts)
        if content is None:
            failed.append(str(path))
        elif isinstance(content, Scenario) and not content.is_sandbox:
            trials.append(trial_of(MapFile(path, content, ()), unpacked_at or path, campaign))
        else:
            print(printable(texts("cli.no_battle", file=path)), file=sys.stderr)
    return trials, failed


def _load_all(paths: Sequence[Path]) -> Iterator[_Loaded]:
    """Load all but shared rules. A campaign's battles come in its order, without its landscape."""
    campaigns = [path for path in paths if kind_of(path) == "campaign"]
    owners = {real_path(f): c for c in campaigns for f in listed_files(c, with_journey=True)}
    for path in _each_once(owners.get(real_path(path), path) for path in paths):
        if is_zip(path):
            yield from _load_zip(path)
        elif path in campaigns:
            yield from _load_campaign(path)
        elif kind_of(path) == "map":
            yield _load_map(path)


def _load_zip(path: Path) -> Iterator[_Loaded]:
    try:
        with unpacked(read_zip(path)) as opened:
            for each in _load_all(yaml_files_in(opened.folder)):
                shown, problems = Path(opened.shown(each.path)), opened.located(each.problems)
                yield each._replace(path=shown, problems=problems, unpacked_at=each.path)
    except BadFileError as error:
        yield _Loaded(path, error.problems)


def _load_campaign(path: Path) -> Iterator[_Loaded]:
    """Yield the campaign's own errors, if it has any, and each battle that it names."""
    campaign, files = None, {}
    try:
        campaign = load_campaign(path)
        files = {stage.path: stage.file for stage in campaign.stages}
        if errors := [e for stage in campaign.stages if not stage.path for e in stage.errors]:
            yield _Loaded(path, errors)
    except BadFileError as error:
        yield _Loaded(path, error.problems)
    for battle in listed_files(path):
        typed = as_typed(battle, path)
        yield _load_map(typed, loaded_as(files.get(battle), typed))._replace(campaign=campaign)


def _load_map(path: Path, loaded: MapFile[Scenario] | None = None) -> _Loaded:
    try:
        file = loaded or load_any(path)
    except BadFileError as error:
        return _Loaded(path, error.problems)
    return _Loaded(path, file.warnings, file.content)


def _each_once(paths: Iterable[Path]) -> list[Path]:
    return list({real_path(path): path for path in paths}.values())
