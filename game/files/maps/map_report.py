"""A report on a map's file, with all that reading one value needs to know of the rest."""

from dataclasses import dataclass, field

from game.files.yamltext.report import Report
from game.files.yamltext.source import Source
from game.files.yamltext.tree import Node
from game.tactics.model.terrain import MOVEMENTS, Movement

from .map_folder import MapFolder


@dataclass
class MapContext:
    """What is known while reading a map, and is shared with the files that it includes."""

    folder: MapFolder
    movements: list[Movement] = field(default_factory=lambda: list(MOVEMENTS))
    class_keys: set[str] = field(default_factory=set)
    included: list[Report] = field(default_factory=list)  # their warnings are the map's too
    # Goals, orders and the like, whose cells and names can be checked only at the end.
    mentions: list[tuple[object, Node]] = field(default_factory=list)


class MapReport(Report):
    def __init__(self, source: Source, context: MapContext) -> None:
        super().__init__(source)
        self.context = context


def context_of(report: Report) -> MapContext:
    assert isinstance(report, MapReport)
    return report.context
