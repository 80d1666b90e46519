"""The rules that the daily puzzles turn on, one a day in turn, and the armies that each takes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.tactics.dice import Dice
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.tactics.model.terrain import Field
from game.tactics.model.units import Unit

_BLUE = "soldier", "archer", "rider", "flyer", "scout", "mage", "crossbow"
_RED = "soldier", "soldier", "archer", "guard", "rider", "flyer", "mage"
_BARRIERS = ("~", "="), ("~", "="), ("#", "."), ("^", "."), ("~", "m")  # and what its gaps are


class Lesson(NamedTuple):
    rule: str | None  # without which the solution must fail
    blue: tuple[str, ...]  # the classes that are sure to be there
    red: tuple[str, ...] = ()
    barriers: Sequence[tuple[str, str]] = _BARRIERS
    pit: str = ""  # one cell of the barrier; a whole river of it would make the proofs too slow
    enemies: int = 3


LESSONS = (
    Lesson("pierce", ("crossbow",), ("guard",)),
    Lesson("pull", ("hook",)),
    # Sight only forbids, so no solution fails without it.
    Lesson(None, ("archer", "mage"), barriers=[("#", ".")]),
    Lesson("deadly", ("hook",), barriers=[("^", ".")], pit="!", enemies=4),
    Lesson("shove", ("bruiser",)),
    Lesson("splash", ("catapult",), enemies=4),
    Lesson("relay", ("drummer", "guard")),
)


def lesson_of(day: date) -> Lesson:
    return LESSONS[day.toordinal() % len(LESSONS)]


def cast(dice: Dice, lesson: Lesson, rules: Scenario, field: Field) -> Scenario:
    """A scenario on that field with the lesson's two armies, which have yet to be placed."""
    kinds, units = {kind.key: kind for kind in rules.classes}, list[Unit]()
    armies: dict[Team, list[str]] = {
        "blue": _army(dice, 5, lesson.blue, _BLUE),
        "red": _army(dice, lesson.enemies, lesson.red, _RED),
    }
    for team, keys in armies.items():
        for key in keys:
            units.append(Unit(len(units), team, kinds[key], (0, 0)))
    return replace(rules, field=field, units=tuple(units), zone_of_control=dice.chance(0.3))


def _army(dice: Dice, count: int, sure: Sequence[str], classes: Sequence[str]) -> list[str]:
    others = dice.shuffled(key for key in classes if key not in sure)
    at = dice.below(2)  # early, so that later blows can build on theirs
    return [*others[:at], *sure, *others[at:]][:count]


def without(puzzle: Scenario, rule: str) -> Scenario:
    """The puzzle with that trait taken from every unit; or, for ``deadly``, from the ground."""
    if rule == "deadly":
        legend = {key: replace(each, deadly=False) for key, each in puzzle.field.legend.items()}
        return replace(puzzle, field=replace(puzzle.field, legend=legend))

    def plainer(unit: Unit) -> Unit:
        traits = tuple(trait for trait in unit.kind.traits if trait != rule)
        return unit.changed(kind=replace(unit.kind, traits=traits))

    return replace(puzzle, units=tuple(map(plainer, puzzle.units)))
