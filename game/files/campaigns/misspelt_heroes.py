"""Warns where a hero's name differs by a letter between battles, as its gains would not follow."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.files.maps.load import MapFile, load_any
from game.files.yamltext.near_misses import NearMisses
from game.files.yamltext.problems import BadFileError, Problem
from game.files.yamltext.report import MOST_PROBLEMS, Report
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, plain_name
from game.tactics.session.heroes import names_of
from game.text.phrases import Phrase, phrase

_NUMBERING = re.compile(r"(?:\d+| [a-z]| [ivx]+|[甲乙丙丁])$")  # Guard 2, Guard B, Guard II


def misspelt_heroes(battles: Sequence[MapFile[Scenario]]) -> list[Problem]:
    """The warnings, each placed at the name in the later of the two battles."""
    found = islice(_suspects(battles), MOST_PROBLEMS)
    return [_at_name(path, unit, cause) for path, unit, cause in found]


def _suspects(battles: Sequence[MapFile[Scenario]]) -> Iterator[tuple[Path, Unit, Phrase]]:
    fought_in: dict[str, set[Path]] = {}
    for file in battles:
        for name in (name for unit in file.content.cast for name in names_of(unit)):
            fought_in.setdefault(name, set()).add(file.path)
    met, near = dict[str, tuple[Path, Unit]](), NearMisses()
    for file in battles:
        heroes = [unit for unit in file.content.cast if names_of(unit)]
        for unit in (unit for unit in heroes if met.keys().isdisjoint(names_of(unit))):
            pairs = ((name, other) for name in sorted(names_of(unit)) for other in near.of(name))
            for name, other in pairs:
                path, earlier = met[other]
                # Two names in one battle are two heroes, or one hero in two languages.
                are_apart = fought_in[name].isdisjoint(fought_in[other])
                if are_apart and _could_be_typo(name, other) and _look_alike(unit, earlier):
                    typed = {"name": _as_typed(unit, name), "other": _as_typed(earlier, other)}
                    yield file.path, unit, phrase("campaign.hero_misspelt", file=path.name, **typed)
                    break
        for unit in heroes:
            for name in sorted(names_of(unit) - met.keys()):
                met[name] = file.path, unit
                near.add(name)


def _could_be_typo(name: str, other: str) -> bool:
    is_long_enough = max(len(name), len(other)) >= (3 if name.isascii() else 2)
    return is_long_enough and _NUMBERING.sub("", name) != _NUMBERING.sub("", other)


def _look_alike(one: Unit, other: Unit) -> bool:
    return (one.kind.key, one.kind.color) == (other.kind.key, other.kind.color)


def _as_typed(unit: Unit, name: str) -> str:
    return next(text for _, text in unit.name.texts if plain_name(text) == name)


def _at_name(path: Path, unit: Unit, cause: Phrase) -> Problem:
    """A warning at the unit's name. A campaign keeps no layouts, so this reads the file again."""
    with suppress(BadFileError):
        if layout := load_any(path, with_layout=True).layout:
            arrivals = (arrival for event in layout.events for arrival in event.arrivals)
            for placed in (*layout.units, *arrivals):
                if (placed.unit.name, placed.unit.team) == (unit.name, unit.team):
                    report = Report(layout.source)
                    report.add_warning(placed.fields["name"].start, cause)
                    return report.problems[0]
    return Problem(str(path), cause, is_warning=True)  # it has just been changed
