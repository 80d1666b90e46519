"""The built-in terrain, classes and numbers, from ``assets/format-1.yaml``."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import yaml

from game.files.yamltext.fields import Fields
from game.files.yamltext.report import Report
from game.files.yamltext.source import decode, read_bytes
from game.files.yamltext.typos import parse_explaining
from game.shipped import shipped
from game.tactics.terrain import Terrain
from game.tactics.units import UnitClass
from game.text.texts import TextLoader

from . import limits
from .terrain import Looks, read_legend
from .units import read_classes


@dataclass(frozen=True)
class BuiltIn:
    terrain: Mapping[str, Terrain]
    classes: Mapping[str, UnitClass]
    looks: Looks
    draw_after: int


@cache
def built_in() -> BuiltIn:
    """Read as a map's own sections are, so a typo in the file is explained the same way."""
    path = shipped("assets") / "format-1.yaml"
    report = Report(decode(str(path), read_bytes(path)))
    root = parse_explaining(report).root
    assert root is not None
    top = Fields(report, root, ("terrain", "classes", "looks", "draw_after"))
    looks = yaml.load(report.text, TextLoader)["looks"]
    rules = BuiltIn(
        read_legend(report, top, {}, looks),
        read_classes(report, top.section("classes"), {}),
        looks,
        top.number("draw_after", 1, limits.NUMBER, 1),
    )
    if report.errors:
        raise report.refusal()
    return rules
