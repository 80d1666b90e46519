"""The shipped Win in one puzzles, and the daily one as a map that has no file."""

import re
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from game.shipped import shipped
from game.tactics.model.scenario import Scenario
from game.tactics.puzzles.daily import puzzle_of
from game.tactics.puzzles.odds import GRADES, grade_of
from game.text.phrases import phrase
from game.text.texts import in_every_language

from .load import MapFile, load_map

NAME = "win-in-one"  # of its folder, its shelf, and its daily in the records
FOLDER = shipped("maps") / NAME


@dataclass(frozen=True)
class Daily:
    file: MapFile[Scenario]
    grade: str


def daily(day: date) -> Daily:
    """Slow: a second or so."""
    path = FOLDER / f"#{day.isoformat()}"
    rules = load_map(path, b"include: rules.yaml\ntiles: .").content
    puzzle, odds = puzzle_of(day, rules)
    name = in_every_language(phrase("win_in_one.daily_name", day=day.isoformat()))
    description = in_every_language(phrase("win_in_one.daily_text", day=day.isoformat()))
    puzzle = replace(puzzle, name=name, description=description)
    return Daily(MapFile(path, puzzle, ()), grade_of(odds))


def day_of(path: Path) -> date | None:
    """Of a daily puzzle, whose path holds its date."""
    found = re.fullmatch(r"#(\d{4}-\d\d-\d\d)", path.name)
    return date.fromisoformat(found[1]) if found and path.parent == FOLDER else None


def shipped_grade(path: Path) -> str | None:
    """Measuring is slow, so the first digit of a shipped puzzle's number gives its grade."""
    by_digit = {str(number): grade for number, grade in enumerate(GRADES, 1)}
    return by_digit.get(path.name[0]) if path.parent == FOLDER else None
