"""Checks a file of shared rules by itself."""

from collections.abc import Iterator
from pathlib import Path

from game.files.disk.places import real_path
from game.files.maps import limits
from game.files.maps.built_in import built_in
from game.files.maps.catalog import includers_of, kind_of
from game.files.maps.load import load_any
from game.files.maps.map_folder import MapFolder, as_source, read_named
from game.files.maps.map_report import MapContext, MapReport
from game.files.maps.sections.rulebook import read_rulebook, rules_file
from game.files.yamltext.problems import BadFileError, Problem, file_error
from game.text.phrases import ExplainedError


def check_rules(path: Path) -> tuple[Problem, ...]:
    """The file's warnings. Raises ``BadFileError`` for its errors, or for its map's."""
    try:
        return _check_alone(path)
    except BadFileError as own:
        error = own
    # It may lean on a map for a movement, a class or a folder, so only its maps can tell.
    for other in _maps_including(path, {real_path(path)}):
        try:
            if real_path(path) in map(real_path, load_any(other, decodes_pictures=True).uses):
                return ()
        except BadFileError as with_map:
            error = with_map
    raise error


def _check_alone(path: Path) -> tuple[Problem, ...]:
    context = MapContext(MapFolder(path, decodes_pictures=True))
    try:
        report = MapReport(as_source(path, read_named(path, path.parent)), context)
    except ExplainedError as error:
        raise file_error(path, error.cause) from None
    if top := rules_file(report):
        read_rulebook(top, built_in(limits.FORMAT))
    if report.errors:
        raise report.refusal()
    return report.problems


def _maps_including(path: Path, seen: set[Path]) -> Iterator[Path]:
    for other in (other for other in includers_of(path) if other not in seen):
        seen.add(other)
        yield from _maps_including(other, seen) if kind_of(other) == "rules" else [other]
