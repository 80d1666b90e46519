"""What ``check`` says of a map that must be won in one turn."""

from collections.abc import Iterator

from game.files.user.saves import command_entry
from game.tactics.puzzles.appraisal import Appraisal
from game.tactics.puzzles.odds import grade_of
from game.text.phrases import phrase
from game.text.texts import Texts

from .solve import numbered

_ANSWERS = {True: "yes", False: "no", None: "unknown"}


def lines_about(found: Appraisal, texts: Texts) -> Iterator[str]:
    """None for a puzzle with no known win. The only solution is never given away."""
    if not found.verdict.orders:
        return
    yield texts(f"appraisal.solutions_{_ANSWERS[found.is_only]}")
    if found.solution and found.second:
        for key, solution in (("first", found.solution), ("second", found.second)):
            yield f"  {texts(f'appraisal.{key}')}"
            yield from (f"    {line}" for line in numbered(found.battle, solution.orders, texts))
    yield texts(f"appraisal.greed_{_ANSWERS[found.falls_to_greed]}")
    if found.odds:
        grade = phrase(f"win_in_one.grade_{grade_of(found.odds)}")
        yield texts("appraisal.grade", grade=grade, n=found.odds)
    else:
        yield texts("appraisal.grade_unknown")


def as_json(found: Appraisal) -> dict[str, object]:
    solutions = filter(None, (found.solution, found.second))
    return {
        "winnable": found.verdict.is_winnable,
        "unique": found.is_only,
        "greedy": found.falls_to_greed,
        "odds": found.odds,
        "grade": grade_of(found.odds) if found.odds else None,
        "solutions": [[*map(command_entry, each.orders)] for each in solutions],
    }
