"""The words that people see, from ``assets/lang``."""

import string
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

import yaml

from game.shipped import shipped
from game.tactics.terrain import Terrain
from game.tactics.units import Unit, UnitClass

from .label import Label

LANGUAGES = ("en", "zh")
# The base loader leaves every value as the text that was typed.
TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Phrase:
    """Something to say, in whichever language is chosen when it is shown."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(key, values)


class ExplainedError(Exception):
    """``cause`` is for the player to read."""

    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause)
        self.cause = cause


@cache
def templates(language: str) -> dict[str, str]:
    """One language file, flattened to ``section.key``."""
    text = (shipped("assets") / "lang" / f"{language}.yaml").read_text(encoding="utf-8")
    sections = yaml.load(text, TextLoader)
    return {f"{name}.{key}": words for name in sections for key, words in sections[name].items()}


class Texts(string.Formatter):
    """``texts("cat.moves", n=3)``. In a template, ``{n:move|moves}`` picks by number."""

    def __init__(self, language: str = "en") -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        return self.vformat(templates(self.language)[key], (), values)

    def has(self, key: str) -> bool:
        return key in templates(self.language)

    def say(self, what: Phrase | Label) -> str:
        return what.get(self.language) if isinstance(what, Label) else self(what.key, **what.values)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Phrase | Label):
            return self.say(value)
        if "|" in format_spec:
            return format_spec.split("|")[0 if value == 1 else 1]
        return format(value, format_spec)


def terrain_name(terrain: Terrain) -> Phrase | Label:
    return terrain.name or phrase(f"terrain.{terrain.look}")


def class_name(kind: UnitClass) -> Phrase | Label:
    return kind.name or phrase(f"class.{kind.look}")


def unit_name(unit: Unit) -> Phrase | Label:
    return unit.name or class_name(unit.kind)
