"""Win in one: battles that blue must win in its first turn.

- ``appraisal`` says what a puzzle is worth: ``solutions`` counts them, ``greed`` tries the obvious,
  and ``odds`` measures how hard the win is to find. All three ask one ``prover``.
- ``daily`` makes a puzzle from a date: it draws a board, ``lessons`` gives the day's rule and its
  armies, and ``compose`` places them.
"""

from game.tactics.model.goals import After
from game.tactics.model.scenario import Scenario


def is_puzzle(scenario: Scenario) -> bool:
    return After(1) in scenario.lose and not scenario.is_sandbox
