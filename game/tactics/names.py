"""What terrain and units are called: by their own name, or else by their look."""

from game.text.label import Label
from game.text.phrases import Phrase, phrase

from .terrain import Terrain
from .units import Unit, UnitClass


def terrain_name(terrain: Terrain) -> Phrase | Label:
    return terrain.name or phrase(f"terrain.{terrain.look}")


def class_name(kind: UnitClass) -> Phrase | Label:
    return kind.name or phrase(f"class.{kind.look}")


def unit_name(unit: Unit) -> Phrase | Label:
    return unit.name or class_name(unit.kind)
